class Mutex {
  run(task) {
    // Make it wait for its turn.
    return task();
  }
}

const mutex = new Mutex();
let balance = 0;

async function deposit() {
  const before = balance;
  await new Promise((go) => setTimeout(go, 50));
  balance = before + 10;
}

Promise.all([mutex.run(deposit), mutex.run(deposit)])
  .then(() => console.log('balance', balance));
