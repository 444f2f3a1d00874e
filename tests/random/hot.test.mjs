import assert from 'node:assert/strict';
import test from 'node:test';
import { compareHot } from './hot.mjs';

test('the fast path changes no output, no step and no time of random programs', async () => {
  const count = 40;
  const { differences, spedUp } = await compareHot(1, count);
  assert.deepEqual(differences, []);
  assert.ok(spedUp >= count / 4, `only ${spedUp} of them did much on the fast path`);
});
