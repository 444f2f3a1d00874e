function work(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}

setTimeout(() => console.log('tea'), 1000);
setTimeout(function egg() {
  console.log('egg');
}, 100);

work(300);
console.log('work done');

setTimeout(function toast() {
  console.log('toast');
}, 0);
