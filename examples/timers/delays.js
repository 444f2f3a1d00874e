setTimeout(function bread() {
  console.log('bread');
}, 900);

setTimeout(function egg() {
  console.log('egg');
}, 300);

setTimeout(function tea() {
  console.log('tea');
}, 600);

console.log('all three are on');
