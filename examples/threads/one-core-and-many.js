// cores: 1
// cost: work 20
let running = 2;

function start() {
  const worker = new Worker('job.js');
  worker.onmessage = function done() {
    if (--running === 0) console.log('both done');
  };
}

start();
start();
