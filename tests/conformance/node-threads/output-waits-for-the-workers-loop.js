// host: node
const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (text) => console.log('main got', text));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  console.log('first line');
  console.log('second line');
  const spin = () => { for (const until = Date.now() + 60; Date.now() < until; ); };
  spin();
  parentPort.postMessage('a message');
  spin();
  process.exitCode = 3;
}
