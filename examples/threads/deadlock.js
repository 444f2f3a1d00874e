const cells = new Int32Array(new SharedArrayBuffer(8));
let running = 2;

function start(first, second) {
  const worker = new Worker('both.js');
  worker.onmessage = function done() {
    if (--running === 0) console.log('both are done');
  };
  worker.postMessage({ cells, first, second });
}

start(0, 1);
start(1, 0);
