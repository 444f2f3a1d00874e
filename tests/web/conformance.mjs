// Every conformance case through the wasm build in Chromium: the recorded output, and the native build's steps.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { findCases, programOf } from '../conformance/cases.mjs';
import { stepsOf } from '../support/cli.mjs';
import { openSite } from './support.mjs';

/** Runs in the page. The steps cross as one text, which is many times quicker than as objects. */
async function replay(program) {
  const element = document.querySelector('loop-scope');
  await element.load(program);
  const steps = Array.from({ length: element.stepCount }, (_, step) => {
    element.step = step;
    return element.state;
  });
  return { output: element.output, steps: JSON.stringify(steps) };
}

it('the page runs each conformance case as the native build does', async (t) => {
  const page = await openSite(t);
  for (const testCase of findCases()) {
    await t.test(testCase.name, async () => {
      const [inPage, nativeSteps] = await Promise.all([
        page.evaluate(replay, programOf(testCase)),
        stepsOf(testCase.file),
      ]);
      assert.equal(inPage.output.map((line) => `${line}\n`).join(''), testCase.expected);
      const steps = JSON.parse(inPage.steps);
      for (const [index, step] of nativeSteps.entries()) assert.deepEqual(steps[index], step);
      assert.equal(steps.length, nativeSteps.length);
    });
  }
});
