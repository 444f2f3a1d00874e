// A worker that prints programs' output as V8 gives it. It is a worker so that it can ignore rejections.

import { setImmediate as drainMicrotasks } from 'node:timers/promises';
import vm from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';

process.on('unhandledRejection', () => {});

/** Timers take no real time. A program's delays are far enough apart for every host to agree on their order. */
async function outputOf(code) {
  const output = [];
  const timers = [];
  vm.runInNewContext(code, {
    console: { log: (...parts) => output.push(parts.join(' ')) },
    queueMicrotask,
    setTimeout: (callback, delay = 0, ...args) => timers.push({ delay, run: () => callback(...args) }),
  });
  for (await drainMicrotasks(); timers.length > 0; await drainMicrotasks()) {
    timers.sort((first, second) => first.delay - second.delay);
    timers.shift().run();
  }
  return output;
}

const outputs = [];
for (const code of workerData) outputs.push(await outputOf(code));
parentPort.postMessage(outputs);
