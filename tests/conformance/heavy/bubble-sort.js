const values = Int32Array.from({ length: 1e4 }, (_, at) => (at * 7919) % 10007);
for (let end = values.length; end > 1; end--) {
  for (let at = 1; at < end; at++) {
    if (values[at - 1] > values[at]) [values[at - 1], values[at]] = [values[at], values[at - 1]];
  }
}
console.log('median', values[5000]);
