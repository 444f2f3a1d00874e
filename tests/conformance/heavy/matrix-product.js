const size = 400;
const matrix = (cell) => Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => cell(i, j)));
const left = matrix((i, j) => (i * j) % 7);
const right = matrix((i, j) => i - j);
const product = matrix(() => 0);
for (let i = 0; i < size; i++) {
  for (let j = 0; j < size; j++) {
    let cell = 0;
    for (let k = 0; k < size; k++) cell += left[i][k] * right[k][j];
    product[i][j] = cell;
  }
}
console.log(product[123][321]);
