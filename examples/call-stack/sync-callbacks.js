console.log('before');

['red', 'green'].forEach(function paint(colour) {
  console.log('painting', colour);
});

console.log('after');
