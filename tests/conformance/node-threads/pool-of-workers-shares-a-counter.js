// host: node
const { Worker, isMainThread, parentPort, workerData, threadId } = require('worker_threads');
if (isMainThread) {
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const workers = [1, 2].map(() => new Worker(__filename, { workerData: counter }));
  const ask = (worker, times) => new Promise((resolve) => worker.once('message', resolve).postMessage(times));
  (async () => {
    console.log(await Promise.all(workers.map((worker) => ask(worker, 3))));
    console.log(await ask(workers[0], 5), Atomics.load(counter, 0));
    console.log(await Promise.all(workers.map((worker) => worker.terminate())));
  })();
} else {
  parentPort.on('message', (times) => {
    for (let i = 0; i < times; i++) Atomics.add(workerData, 0, 1);
    parentPort.postMessage(threadId);
  });
}
