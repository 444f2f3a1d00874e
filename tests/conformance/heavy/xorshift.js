function shuffle(bits, rounds) {
  while (rounds-- > 0) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
  }
  return bits;
}
console.log(shuffle(1, 1e8));
