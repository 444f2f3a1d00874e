import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, eventually, load, openSite, read, seek } from './support.mjs';

const section = (page, id) => page.locator(`.text-view [data-section="${id}"]`);

async function openAtLog(t, program) {
  const page = await openSite(t);
  await button(page, 'Settings').click();
  await page.getByLabel('Show the run as text').check();
  await page.keyboard.press('Escape');
  await load(page, program);
  await page.evaluate(() => {
    const element = document.querySelector('loop-scope');
    for (element.step = 0; element.state.log === undefined; ) element.step++;
  });
  return page;
}

describe('the text view', () => {
  it("has the variables and the page's text, as text", async (t) => {
    const page = await openAtLog(t, {
      code: "setTimeout(function tick() { const tag = '<b>x</b>'; console.log(tag); }, 100);",
      html: '<h1>&lt;i&gt;Shop</h1><button>Buy</button>',
    });
    assert.match(await section(page, 'stack').innerText(), /tick.*tag = .<b>x<\/b>/s);
    assert.match(await section(page, 'page').innerText(), /<i>Shop.*button “Buy”/s);
    await section(page, 'timeline')
      .getByRole('button', { name: /script/ })
      .click();
    await eventually(async () => (await read(page, 'state')).time < 1, true);
  });

  it('is there for a screen reader while the picture is shown', async (t) => {
    const page = await openSite(t, { program: { code: 'let answer = 42; console.log(answer);' } });
    await seek(page, 1e9);
    const view = page.getByRole('group', { name: 'Text view' });
    await eventually(async () => (await view.textContent()).includes('answer = 42'), true);
  });

  it('opens a fold by key, and keeps the focus', async (t) => {
    const page = await openAtLog(t, {
      code: 'for (let i = 0; i < 25; i++) queueMicrotask(() => {}); console.log(1);',
    });
    const items = section(page, 'queue.microtask').locator('li');
    assert.equal(await items.count(), 20);
    await section(page, 'queue.microtask').getByRole('button', { name: 'Show more' }).press('Enter');
    assert.equal(await items.count(), 25);
    await page.keyboard.press('Enter');
    assert.equal(await items.count(), 20);
  });
});
