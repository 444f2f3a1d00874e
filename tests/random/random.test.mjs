import assert from 'node:assert/strict';
import test from 'node:test';
import { findDifferences } from './compare.mjs';

test('random programs print what they print in V8', async () => {
  assert.deepEqual(await findDifferences(1, 300), []);
});
