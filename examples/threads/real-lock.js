// cost: think 100
const cells = new Int32Array(new SharedArrayBuffer(8));
let running = 2;

function start() {
  const worker = new Worker('add.js');
  worker.onmessage = function done() {
    if (--running === 0) console.log('total', cells[0]);
  };
  worker.postMessage(cells);
}

start();
start();
