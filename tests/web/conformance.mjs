// Every conformance case through the wasm build in Chromium: the recorded output, and the native build's trace.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { runBatch } from '../compile/batch.mjs';
import { findCases, programOf } from '../conformance/cases.mjs';
import { isSameTrace } from '../random/hot.mjs';
import { stepsOf } from '../support/cli.mjs';
import { read } from './support.mjs';
import { openKeepingTraces, traceOf } from './traces.mjs';

/** Equal traces give equal steps, so a few cases are enough to check the viewer, which is slow to ask. */
const CASES_FOR_EACH_REPLAY = 25;

/** Runs in the page. The steps cross as one text, which is many times quicker than as objects. */
function replay() {
  const element = document.querySelector('loop-scope');
  const steps = Array.from({ length: element.stepCount }, (_, step) => {
    element.step = step;
    return element.state;
  });
  return JSON.stringify(steps);
}

it('the page runs each conformance case as the native build does', { timeout: 600_000 }, async (t) => {
  const cases = findCases();
  const [page, natives] = await Promise.all([openKeepingTraces(t), runBatch(cases.map(programOf))]);
  for (const [index, testCase] of cases.entries()) {
    await t.test(testCase.name, async () => {
      const trace = await traceOf(page, programOf(testCase));
      assert.equal((await read(page, 'output')).map((line) => `${line}\n`).join(''), testCase.expected);
      assert.ok(isSameTrace(trace, natives[index]), 'the traces differ');
      if (index % CASES_FOR_EACH_REPLAY === 0)
        assert.deepEqual(JSON.parse(await page.evaluate(replay)), await stepsOf(testCase.file));
    });
  }
});
