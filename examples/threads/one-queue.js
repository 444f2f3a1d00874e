let total = 0;
let running = 2;

function add({ data: amount }) {
  const seen = total;
  total = seen + amount;
  if (--running === 0) console.log('total', total);
}

function start() {
  const worker = new Worker('ask.js');
  worker.onmessage = add;
}

start();
start();
