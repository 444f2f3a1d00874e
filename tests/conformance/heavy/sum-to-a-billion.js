// The sum passes 2^53, so only adding term by term gives these digits.
function sumBelow(limit) {
  let sum = 0;
  for (let term = 0; term < limit; term++) sum += term;
  return sum;
}
console.log(sumBelow(1e9));
