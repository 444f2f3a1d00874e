const ready = new Promise(function executor(resolve) {
  console.log('executor');
  resolve();
});

ready
  .then(() => console.log('A1'))
  .then(() => console.log('A2'));

ready
  .then(() => console.log('B1'))
  .then(() => console.log('B2'));

console.log('end');
