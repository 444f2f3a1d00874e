function countDown(n) {
  return countDown(n - 1);
}

console.log('before');
try {
  countDown(3);
  console.log('lift-off');
} catch (error) {
  console.log(error.name + ': ' + error.message);
}
console.log('after');
