// host: node
const fail = (name) => () => {
  process.nextTick(() => console.log('tick of', name));
  queueMicrotask(() => console.log('microtask of', name));
  throw new Error(name);
};
process.on('uncaughtException', (error) => console.log('caught', error.message));
const later = (ms, run) => setTimeout(run, ms);

later(200, () => {
  setImmediate(() => {
    setImmediate(() => console.log('an immediate that was set by the last'));
    fail('the last immediate')();
  });
});
later(400, () => {
  process.nextTick(fail('tick 1'));
  process.nextTick(fail('tick 2'));
  process.nextTick(fail('tick 3'));
  setImmediate(() => console.log('immediate'));
});
later(600, () => {
  queueMicrotask(fail('a microtask'));
  queueMicrotask(() => console.log('the next microtask'));
});
later(800, () =>
  require('node:fs').stat('.', () => {
    setImmediate(() => console.log('immediate after stat'));
    fail('stat')();
  }),
);
later(1000, () => {
  let left = 2;
  const interval = setInterval(() => {
    if (--left === 0) clearInterval(interval);
    fail('an interval')();
  }, 100);
});
fail('the script')();
