// host: node
// Node's main thread may block.
const a = new Int32Array(new SharedArrayBuffer(4));
setTimeout(() => console.log('timer'), 10);
const start = Date.now();
console.log(Atomics.wait(a, 0, 1), Atomics.wait(a, 0, 0, 0), Atomics.wait(a, 0, 0, 60), Date.now() - start >= 59);
console.log(a.buffer, a);
Atomics.waitAsync(a, 0, 0, 5000).value.then(() => console.log('this keeps no process alive'));
