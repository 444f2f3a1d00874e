setTimeout(function ring() {
  console.log('the 100 ms timer rings');
}, 100);

console.log('working for 500 ms');
const end = Date.now() + 500;
while (Date.now() < end) {}
console.log('work done');
