// What opened values list is tested in tests/model. This is what the page adds to it.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, eventually, openSite, read, seek } from './support.mjs';

const program = {
  code: "const o = { inner: { '<i>': '<b>1</b>' } };\nconsole.log(o);\no.inner['<i>'] = 2;\nconsole.log('end');",
};

const lastRow = (region) => region.locator('.value-row code').last().textContent();

describe('a value', () => {
  it('opens in the console by key, as it was when it was printed, and as text', async (t) => {
    const page = await openSite(t, { program });
    await seek(page, 1e9);
    const pane = page.locator('.console');
    const opener = pane.getByRole('button', { name: /^Inside/, expanded: false });
    assert.equal(await opener.count(), 1);
    await opener.press('Enter');
    await pane.getByRole('button', { name: /^inner/ }).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Space');
    await eventually(() => lastRow(pane), '"<b>1</b>"');
    assert.equal(await pane.locator('b, i').count(), 0);
    await page.keyboard.press('Enter');
    assert.equal(await pane.locator('.value-row').count(), 1);
  });

  it('opens in the text view, and follows the step', async (t) => {
    const page = await openSite(t, { program });
    await button(page, 'Settings').click();
    await page.getByLabel('Show the run as text').check();
    await page.keyboard.press('Escape');
    await seek(page, 1e9);
    const globals = page.locator('.text-view [data-section="globals"]');
    await globals.getByRole('button', { name: /^Inside o/ }).click();
    await globals.getByRole('button', { name: /^inner/ }).press('Enter');
    await eventually(() => lastRow(globals), '2');
    while (!(await read(page, 'state')).log?.includes('inner')) await page.keyboard.press('ArrowLeft');
    await eventually(() => lastRow(globals), '"<b>1</b>"');
    assert.match(await globals.locator(':focus').innerText(), /^inner/);
  });
});
