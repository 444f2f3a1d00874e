import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { findCases } from '../conformance/cases.mjs';
import { loopscope } from '../support/cli.mjs';

describe('Node, workers and messaging print what the real engine printed', () => {
  for (const { name, file, expected } of findCases(fileURLToPath(new URL('cases', import.meta.url)))) {
    it(name, async () => {
      assert.deepEqual(await loopscope(['run', file]), { status: 0, stdout: expected, stderr: '' });
    });
  }
});
