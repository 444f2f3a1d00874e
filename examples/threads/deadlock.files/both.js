function lock(cells, at) {
  while (Atomics.exchange(cells, at, 1) === 1) {
    Atomics.wait(cells, at, 1);
  }
}

function unlock(cells, at) {
  Atomics.store(cells, at, 0);
  Atomics.notify(cells, at);
}

onmessage = function work({ data }) {
  const { cells, first, second } = data;
  lock(cells, first);
  lock(cells, second);
  unlock(cells, second);
  unlock(cells, first);
  postMessage('done');
};
