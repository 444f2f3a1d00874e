function work(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}

function doChunk(n) {
  work(200);
  console.log('chunk', n, 'done');
  if (n < 3) setTimeout(() => doChunk(n + 1), 0);
}

setTimeout(() => console.log('other work'), 0);
doChunk(1);
