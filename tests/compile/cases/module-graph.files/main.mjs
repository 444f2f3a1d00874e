import './slow.mjs';
import greet, { count, increment } from './counter.mjs';
import * as all from './everything.mjs';
import { even } from './even.mjs';

console.log('main', this, greet.name, count);
increment();
console.log(count, all.count, all.renamed, Object.keys(all).join(), all[Symbol.toStringTag], even(10));
try {
  count = 5;
} catch (error) {
  console.log(error.message);
}

const again = await import('./counter.mjs');
console.log(again.count, again === all.counter);
for (let attempt = 0; attempt < 2; attempt++) {
  await import('./throws.mjs').catch((error) => console.log(error.message));
}
await import('./asks-too-much.mjs').catch((error) => console.log(error.name, error.message));
