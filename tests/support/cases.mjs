// Tests a folder of programs against the outputs that real engines recorded for them.

import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { describe, it } from 'node:test';
import { findCases } from '../conformance/cases.mjs';
import { loopscope, ROOT } from './cli.mjs';

/** Some cases are about an uncaught error. None is refused, and none is stopped unless `mayStop`. */
export function describeCases(folder, { mayStop = false } = {}) {
  describe(`${folder} prints what the real engine printed`, { concurrency: availableParallelism() }, () => {
    const cases = findCases(path.join(ROOT, folder));
    assert.notEqual(cases.length, 0);
    for (const { file, expected } of cases) {
      it(path.relative(ROOT, file), async () => {
        const { status, stdout, stderr } = await loopscope(['run', file]);
        assert.equal(stdout, expected);
        assert.ok([0, 1, ...(mayStop ? [3] : [])].includes(status), `exit status ${status}: ${stderr}`);
      });
    }
  });
}
