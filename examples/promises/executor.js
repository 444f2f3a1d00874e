console.log('before');

const ticket = new Promise(function executor(resolve) {
  console.log('in the executor');
  resolve('seat 7');
  console.log('after resolve');
});

ticket.then(function show(seat) {
  console.log('got', seat);
});

console.log('after');
