// host: node
setTimeout(() => console.log('timer'), 0);

queueMicrotask(function first() {
  console.log('microtask A');
  process.nextTick(() => console.log('tick B'));
  queueMicrotask(() => console.log('microtask B'));
});

process.nextTick(() => console.log('tick A'));
console.log('rAF', typeof requestAnimationFrame);
