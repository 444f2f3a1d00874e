import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ordersOf } from './hosts/compare.mjs';
import { checkRaces } from './races.mjs';

const PAGE = `const a = new Int32Array(new SharedArrayBuffer(8));
  let done = 0;
  for (const id of [0, 1]) {
    const worker = new Worker('w.js');
    worker.onmessage = () => { if (++done === 2) console.log(a[0]); };
    worker.postMessage(a);
  }`;
const CLAIM = 'while (Atomics.compareExchange(a, 1, 0, 1) !== 0)';

describe('two workers that each add 1', { concurrency: 2 }, () => {
  for (const [body, totals] of [
    ['a[0]++', [2, 1]],
    ['Atomics.store(a, 0, Atomics.load(a, 0) + 1)', [2, 1]],
    ['while (a[1]) {} a[1] = 1; a[0]++; a[1] = 0', [2, 1]],
    ['Atomics.add(a, 0, 1)', [2]],
    [`${CLAIM} {} a[0]++; Atomics.store(a, 1, 0)`, [2]],
    [`${CLAIM} Atomics.wait(a, 1, 1); a[0]++; Atomics.store(a, 1, 0); Atomics.notify(a, 1)`, [2]],
  ]) {
    it(`give ${totals.join(' or ')} with ${body}`, async () => {
      const files = { 'w.js': `onmessage = ({ data: a }) => { ${body}; postMessage(0); };` };
      const { outputs, complete } = await ordersOf({ code: PAGE, files });
      assert.deepEqual(
        { outputs, complete },
        { outputs: totals.map((total) => `${total}\n`), complete: true },
      );
    });
  }
});

it('a search finds the results of every interleaving, and no others', async () => {
  // One of them has more results than a search lists.
  assert.deepEqual(await checkRaces(6), { complete: 5, wrong: [] });
});
