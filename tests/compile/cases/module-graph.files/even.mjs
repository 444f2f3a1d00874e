import { odd } from './odd.mjs';
export const late = 1;
export function even(n) {
  return n === 0 || odd(n - 1);
}
