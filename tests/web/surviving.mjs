import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  editor,
  eventually,
  firstRun,
  load,
  newPage,
  openSite,
  read,
  siteUrl,
  write,
} from './support.mjs';

describe('the page survives', () => {
  it('an endless loop, which stays viewable and in the editor', async (t) => {
    const code = 'console.log("before"); while (true) { try { throw 1; } catch {} }';
    const page = await openSite(t, { program: { code } });
    assert.deepEqual(await read(page, 'output'), ['before']);
    assert.match(await page.locator('.banner').textContent(), /loop on line 1 never ends/);
    assert.equal(await editor(page).textContent(), code);
  });

  it('a program that never finishes, and runs it further', async (t) => {
    const page = await openSite(t, {
      program: { code: 'let n = 0; setInterval(() => { if (++n % 6000 === 0) console.log(n); }, 5);' },
    });
    assert.deepEqual(await read(page, 'output'), ['6000']);
    await button(page, 'Run further').click();
    await eventually(() => read(page, 'output'), ['6000', '12000', '18000']);
  });

  it('a long run, shows its progress, and gives it up on Stop', async (t) => {
    const page = await openSite(t, { program: { code: '' } });
    await write(page, 'for (let n = 0; n < 1e15; ) n += String(Math.random()).length;');
    await page.getByText(/^[1-9].* simulated so far/).waitFor();
    await button(page, 'Stop').click();
    await page.getByText('You stopped this run').waitFor();
    await write(page, 'console.log("next")');
    await eventually(() => read(page, 'output'), ['next']);
  });

  it('source that is too long or too deep', async (t) => {
    const page = await openSite(t, { program: { code: '['.repeat(50_000) } });
    assert.match(await page.locator('.banner').textContent(), /nested/);
    await load(page, { code: 'x = 1;\n'.repeat(1_500_000) });
    assert.match(await page.locator('.banner').textContent(), /KB/);
  });

  it('an edit in the middle of a long run, and shows only the later one', async (t) => {
    const page = await openSite(t, { program: { code: '' } });
    await page.evaluate(() => {
      void document
        .querySelector('loop-scope')
        .load({ code: 'console.log("old"); for (let n = 0; n < 1e15; ) n += Math.random();' });
    });
    await write(page, 'console.log("new")');
    await eventually(() => read(page, 'output'), ['new']);
  });

  it("the death of the engine's worker", async (t) => {
    const page = await openSite(t, { program: { code: 'console.log(1)' } });
    await page.workers()[0].evaluate(() => {
      self.onmessage = () => {
        throw new Error('out of order');
      };
    });
    await write(page, 'console.log(2)');
    await page
      .getByRole('alert')
      .getByText(/The engine stopped unexpectedly/)
      .waitFor();
    assert.equal(await editor(page).textContent(), 'console.log(2)');
    await button(page, 'Run again').click();
    await eventually(() => read(page, 'output'), ['2']);
    assert.equal(await page.locator('.notice').textContent(), '');
  });

  it('a missing file of its own, and names it', async (t) => {
    const page = await newPage(t);
    await page.route('**/engine.wasm', (route) => route.fulfill({ status: 404 }));
    await page.goto(await siteUrl());
    assert.match(await page.getByRole('alert').textContent(), /engine\.wasm could not be loaded/);
  });

  it('storage that is blocked, and says that drafts are not kept', async (t) => {
    const page = await newPage(t);
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    });
    await page.goto(await siteUrl());
    await firstRun(page);
    await write(page, 'console.log("unsaved")');
    await eventually(() => read(page, 'output'), ['unsaved']);
    assert.match(await page.locator('.notice').textContent(), /cannot keep your draft/);
  });
});
