console.log('start');

setTimeout(function task() {
  console.log('timer');
}, 0);

Promise.resolve().then(function microtask() {
  console.log('promise');
});

console.log('end');
