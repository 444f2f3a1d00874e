// What is measured on the site itself, as a visitor uses it.

import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';

const SETTLE_MS = 1500;

function countFrames() {
  const request = requestAnimationFrame;
  globalThis.framesRequested = 0;
  globalThis.requestAnimationFrame = (callback) => {
    globalThis.framesRequested++;
    return request(callback);
  };
}

/** Runs in the page. Each run's text differs, as it does while one types. */
async function editAndRun([code, from, to]) {
  const element = document.querySelector('loop-scope');
  const times = [];
  for (let edit = from; edit < to; edit++) {
    const start = performance.now();
    await element.load({ code: `${code}\nconsole.log('edit ${edit}');` });
    times.push(performance.now() - start);
    if (!element.output.includes(`edit ${edit}`)) throw new Error('the edit did not run');
  }
  return times;
}

export async function visitSite(browser, server) {
  // The service worker fetches the rest of the site for offline use, but only after the first run.
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
  await page.addInitScript(countFrames);
  server.sent.clear();
  await page.goto(`${server.url}site/`);
  await page.waitForFunction(() => document.querySelector('loop-scope')?.stepCount > 0, null, {
    polling: 20,
  });
  const downloads = [...server.sent];

  return {
    downloads: downloads.map(([name, body]) => ({ name, bytes: brotliCompressSync(body).length })),
    edit: (code, from, to) => page.evaluate(editAndRun, [code, from, to]),
    /** Of the page and its worker: JavaScript, the DOM and both wasm heaps, after a collection. */
    memoryBytes: () => page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes),
    async framesInAnIdleSecond() {
      await sleep(SETTLE_MS);
      const before = await page.evaluate(() => framesRequested);
      await sleep(1000);
      return (await page.evaluate(() => framesRequested)) - before;
    },
  };
}
