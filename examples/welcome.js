console.log('start');

setTimeout(function onTimer() {
  console.log('timer');
}, 0);

Promise.resolve().then(function onPromise() {
  console.log('promise');
});

async function pause() {
  await null;
  console.log('after await');
}
pause();

console.log('end');
