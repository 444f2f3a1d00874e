// host: node
// request: GET /nap @ 100
// request: GET /report @ 300
// request: GET /hello @ 500
const { createServer } = require('node:http');

createServer(function handle({ url }, response) {
  function answer() {
    response.end('ok');
    console.log('answered', url);
  }
  if (url === '/nap') {
    return setTimeout(answer, 1200);
  }
  if (url === '/report') {
    const end = Date.now() + 600;
    while (Date.now() < end) {}
  }
  answer();
}).listen(3000, '127.0.0.1');
