// host: node
let rounds = 0;
process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  if (++rounds < 3) setImmediate(() => console.log('more work'));
});
process.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('never'), 0);
  process.nextTick(() => console.log('never either'));
});
