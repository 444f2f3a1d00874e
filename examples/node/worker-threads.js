// host: node
// request: GET /report @ 100
// request: GET /hello @ 400
// request: GET /bye @ 1600
const { createServer } = require('node:http');
const { Worker } = require('node:worker_threads');

createServer(function handle({ url }, response) {
  function answer(text) {
    response.end(text);
    console.log('answered', url);
  }
  if (url !== '/report') return answer('ok');
  const worker = new Worker('./report.js');
  worker.on('message', answer);
}).listen(3000, '127.0.0.1');
