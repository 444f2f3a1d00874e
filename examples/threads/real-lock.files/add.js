function think() {}

onmessage = function add({ data: cells }) {
  setTimeout(() => postMessage('done'), 10);
  while (Atomics.exchange(cells, 1, 1) === 1) {
    Atomics.wait(cells, 1, 1);
  }
  const seen = cells[0];
  think();
  cells[0] = seen + 1;
  Atomics.store(cells, 1, 0);
  Atomics.notify(cells, 1);
};
