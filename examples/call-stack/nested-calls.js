function multiply(a, b) {
  return a * b;
}

function square(n) {
  console.log('squaring', n);
  return multiply(n, n);
}

console.log('start');
const result = square(4);
console.log('result is', result);
