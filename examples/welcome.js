console.log('start');
setTimeout(() => console.log('timer'), 0);

Promise.resolve()
  .then(() => console.log('promise'));

async function pause() {
  await null;
  console.log('after await');
}
pause();
console.log('end');
