// host: node
// request: GET /a @ 100
// request: GET /hello-a @ 400
// request: GET /b @ 1500
// request: GET /hello-b @ 1800
const { createServer } = require('node:http');

async function report(later) {
  for (let slice = 0; slice < 5; slice++) {
    const end = Date.now() + 200;
    while (Date.now() < end) {}
    await new Promise((go) => later(go));
  }
}

createServer(async function handle({ url }, res) {
  if (url === '/a') await report(queueMicrotask);
  if (url === '/b') await report(setImmediate);
  res.end('ok');
  console.log('answered', url);
}).listen(3000, '127.0.0.1');
