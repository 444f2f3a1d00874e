// The page's fast path generates WebAssembly, where the native one generates machine code.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { runBatch } from '../compile/batch.mjs';
import { findCases, HEAVY_CASES, programOf } from '../conformance/cases.mjs';
import { hotProgram, isSameTrace } from '../random/hot.mjs';
import { load, openSite, read } from './support.mjs';
import { openKeepingTraces, traceOf } from './traces.mjs';

it('the page records random hot programs byte for byte as the native build does', async (t) => {
  const page = await openKeepingTraces(t);
  const programs = Array.from({ length: 30 }, (_, index) => ({ code: hotProgram(index + 1).code }));
  for (const [index, native] of (await runBatch(programs)).entries()) {
    assert.ok(isSameTrace(await traceOf(page, programs[index]), native), `seed ${index + 1}`);
  }
});

it('the page finishes each heavy case under the default limits', { timeout: 300_000 }, async (t) => {
  const page = await openSite(t);
  for (const testCase of findCases(HEAVY_CASES)) {
    await load(page, programOf(testCase));
    assert.equal(`${(await read(page, 'output')).join('\n')}\n`, testCase.expected, testCase.name);
  }
});
