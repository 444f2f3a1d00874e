import { even, late } from './even.mjs';
export const odd = (n) => n !== 0 && even(n - 1);
try {
  late;
} catch (error) {
  console.log(even(2), error.message);
}
