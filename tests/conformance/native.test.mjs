import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { describe, it } from 'node:test';
import { loopscope } from '../support/cli.mjs';
import { findCases } from './cases.mjs';

describe('the native build prints what the real engine printed', {
  concurrency: availableParallelism(),
}, () => {
  for (const { name, file, expected } of findCases()) {
    it(name, async () => {
      const { status, stdout, stderr } = await loopscope(['run', file]);
      assert.equal(stdout, expected);
      // Some cases are about an uncaught error. None is refused or stopped.
      assert.ok(status === 0 || status === 1, `exit status ${status}: ${stderr}`);
    });
  }
});
