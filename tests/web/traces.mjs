// The bytes of the traces that the page's engine records.

import { openSite } from './support.mjs';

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

export async function openKeepingTraces(t) {
  const page = await openSite(t);
  await page.addInitScript(keepTraces);
  await page.reload();
  await page.waitForFunction(() => document.querySelector('loop-scope')?.stepCount > 0);
  return page;
}

export async function traceOf(page, program) {
  const trace = await page.evaluate(async (given) => {
    await document.querySelector('loop-scope').load(given);
    return globalThis.lastTrace;
  }, program);
  return Buffer.from(trace, 'base64');
}
