setTimeout(function first() {
  Promise.resolve().then(function followUp() {
    console.log('follow-up');
  });
  console.log('first timer');
}, 0);

setTimeout(function second() {
  console.log('second timer');
}, 0);
