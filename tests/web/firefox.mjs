// Playwright drives only its own build of Firefox. Puppeteer drives the system's.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../support/chromium.mjs';
import {
  eventually,
  firstRun,
  load,
  ORDER_OUTPUT,
  ORDER_PROGRAM,
  PATIENCE_MS,
  read,
  siteUrl,
} from './support.mjs';

const RECURSIONS = {
  calls: 'function f() { f(); } f();',
  getters: 'const o = { get x() { return this.x; } }; o.x;',
  callbacks: 'function f() { [1].forEach(f); } f();',
  conversions: 'const o = { toString() { return `${o}`; } }; `${o}`;',
  generators: 'function* g() { yield* g(); } [...g()];',
  'async functions': 'async function f() { await f(); } await f();',
  JSON: 'let o = {}; for (let i = 0; i < 1e5; i++) o = { o }; JSON.stringify(o);',
};

const RACE = {
  code: `const a = new Int32Array(new SharedArrayBuffer(4));
    let left = 2;
    for (let i = 0; i < 2; i++) {
      const worker = new Worker('w.js');
      worker.onmessage = () => --left || console.log('lost some', a[0] < 400000);
      worker.postMessage(a);
    }`,
  files: {
    'w.js': 'onmessage = ({ data: a }) => { for (let i = 0; i < 2e5; i++) a[0]++; postMessage(0); };',
  },
};

it('Firefox runs and plays a program, suspends threads, and meets the limits of recursion as errors', async (t) => {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    timeout: 2 * PATIENCE_MS,
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(await siteUrl(), { timeout: PATIENCE_MS });
  await firstRun(page);
  await load(page, { code: ORDER_PROGRAM });
  assert.deepEqual(await read(page, 'output'), ORDER_OUTPUT);
  await page.click('loop-scope >>> .play');
  await eventually(async () => (await read(page, 'step')) > 1, true);

  for (const [name, code] of Object.entries(RECURSIONS)) {
    await load(page, {
      code: `(async () => { try { ${code} } catch (error) { console.log(error.name); } })();`,
    });
    assert.deepEqual(await read(page, 'output'), ['RangeError'], name);
  }
  await load(page, { code: `console.log(${'('.repeat(190)}1${')'.repeat(190)})` });
  assert.deepEqual(await read(page, 'output'), ['1']);

  await load(page, RACE);
  assert.deepEqual(await read(page, 'output'), ['lost some true']);
});
