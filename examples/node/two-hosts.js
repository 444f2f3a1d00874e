setTimeout(function one() {
  console.log('1 ms timer');
}, 1);

setTimeout(function zero() {
  console.log('0 ms timer');
}, 0);

console.log('script');
