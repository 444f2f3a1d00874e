// host: node
const http = require('http');
const block = Buffer.alloc(1 << 20);
const server = http.createServer((request, response) => {
  let left = 12;
  let waits = 0;
  (function pump() {
    while (left-- > 0) if (!response.write(block)) return void (waits++, response.once('drain', pump));
    response.end(() => console.log('sent, after waiting:', waits > 0));
  })();
});
server.listen(0, '127.0.0.1', () =>
  http.get(`http://127.0.0.1:${server.address().port}/`, { agent: false }, (response) => {
    console.log(response.headers['transfer-encoding']);
    let size = 0;
    setTimeout(() => response.on('data', (chunk) => (size += chunk.length)), 30);
    response.on('end', () => server.close(() => console.log(size)));
  }),
);
