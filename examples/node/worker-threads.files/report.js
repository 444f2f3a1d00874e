const threads = require('node:worker_threads');

const end = Date.now() + 1000;
while (Date.now() < end) {}
threads.parentPort.postMessage('the report');
