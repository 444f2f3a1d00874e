const darts = 3e7;
let inside = 0;
for (let dart = 0; dart < darts; dart++) {
  const x = Math.random();
  const y = Math.random();
  if (x * x + y * y < 1) inside++;
}
console.log(((4 * inside) / darts).toFixed(1));
