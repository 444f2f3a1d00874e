// host: node
// request: GET /report-1 @ 100
// request: GET /report-2 @ 500
// request: GET /hello @ 700
const { createServer } = require('node:http');
const { Worker } = require('node:worker_threads');

createServer(function handle({ url }, response) {
  function answer(text) {
    response.end(text);
    console.log('answered', url);
  }
  if (url === '/hello') return answer('hello');
  const worker = new Worker('./report.js');
  worker.on('message', answer);
}).listen(3000, '127.0.0.1');
