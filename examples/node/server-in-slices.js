// host: node
// request: GET /report @ 100
// request: GET /hello @ 400
// request: GET /bye @ 1600
const { createServer } = require('node:http');
const timers = require('node:timers/promises');

async function report() {
  for (let slice = 0; slice < 5; slice++) {
    const end = Date.now() + 200;
    while (Date.now() < end) {}
    await timers.setImmediate();
  }
}

createServer(async function handle({ url }, res) {
  if (url === '/report') await report();
  res.end('ok');
  console.log('answered', url);
}).listen(3000, '127.0.0.1');
