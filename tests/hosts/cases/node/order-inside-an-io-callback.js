// host: node
require('fs').stat('.', () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => {
    console.log('immediate');
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
  });
  queueMicrotask(() => console.log('microtask'));
  process.nextTick((...args) => console.log('tick with', args), 1, 2);
});
