// host: node
let count = 0;
const clock = setInterval(function tick() {
  console.log('tick', ++count);
}, 400);
clock.unref();

const never = new Promise(() => {});
never.then(() => console.log('promise'));

setTimeout(function bake() {
  console.log('bread');
}, 1000);

process.on('exit', () => console.log('exit'));
