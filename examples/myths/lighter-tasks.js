function work(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}

function run(name, later) {
  let done = 0;
  later(function piece() {
    work(100);
    if (++done < 3) later(piece);
  });
  setTimeout(function user() {
    console.log(name, done);
  }, 0);
}

run('microtasks', queueMicrotask);
setTimeout(() => run('tasks', setTimeout), 2000);
