// The page's fast path generates WebAssembly, where the native one generates machine code.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { runBatch } from '../compile/batch.mjs';
import { findCases, HEAVY_CASES, programOf } from '../conformance/cases.mjs';
import { hotProgram, isSameTrace } from '../random/hot.mjs';
import { load, openSite, read } from './support.mjs';

/** Runs before the page does, and keeps the last trace that a worker has sent. */
function keepTraces() {
  globalThis.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener('message', ({ data }) => {
        // The answers about other orders are JSON.
        if (data.result && data.result[0] !== '{'.charCodeAt(0))
          globalThis.lastTrace = data.result.toBase64();
      });
    }
  };
}

it('the page records random hot programs byte for byte as the native build does', async (t) => {
  const page = await openSite(t);
  await page.addInitScript(keepTraces);
  await page.reload();
  await page.waitForFunction(() => document.querySelector('loop-scope')?.stepCount > 0);
  const programs = Array.from({ length: 30 }, (_, index) => ({ code: hotProgram(index + 1).code }));
  for (const [index, native] of (await runBatch(programs)).entries()) {
    const trace = await page.evaluate(async (program) => {
      await document.querySelector('loop-scope').load(program);
      return globalThis.lastTrace;
    }, programs[index]);
    assert.ok(isSameTrace(Buffer.from(trace, 'base64'), native), `seed ${index + 1}`);
  }
});

it('the page finishes each heavy case under the default limits', { timeout: 300_000 }, async (t) => {
  const page = await openSite(t);
  for (const testCase of findCases(HEAVY_CASES)) {
    await load(page, programOf(testCase));
    assert.equal(`${(await read(page, 'output')).join('\n')}\n`, testCase.expected, testCase.name);
  }
});
