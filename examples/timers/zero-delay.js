console.log('start');

setTimeout(function later() {
  console.log('timer');
}, 0);

console.log('end');
