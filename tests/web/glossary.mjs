// The panels' names and marks are tested in tests/ui, and the desktop's glossary in tests/desktop.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../support/cli.mjs';
import {
  button,
  download,
  eventually,
  LAPTOP,
  openFromDisk,
  openSite,
  picture,
  seenWhole,
} from './support.mjs';

const readJson = (file) => JSON.parse(readFileSync(path.join(ROOT, file), 'utf8'));
const current = (page) => page.locator('.glossary [aria-current]');
const hasFocus = (locator) => locator.evaluate((element) => element.matches(':focus'));

describe('the glossary', () => {
  it("finds the same terms as the desktop's", async () => {
    const entryPoints = [path.join(ROOT, 'web/src/glossary/terms.ts')];
    const { outputFiles } = await build({ entryPoints, format: 'esm', write: false });
    const { readTerms, termNamed, filterTerms } = await import(
      `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
    );
    const textsOf = (language) => readJson(`engine/teach/strings/glossary.${language}.json`);
    for (const { language, text, named, found } of readJson('tests/teach/fixtures/glossary-cases.json')) {
      const terms = readTerms(textsOf(language), textsOf('en'));
      const ids = filterTerms(terms, text).map(({ id }) => id);
      assert.deepEqual([termNamed(terms, text)?.id ?? '', ids], [named, found], text);
    }
  });

  it('opens at a term and at a panel, gives the focus back, and leads to a lesson', async (t) => {
    const page = await openSite(t, { place: '#lesson=nested-calls', ...LAPTOP });
    const term = button(page.locator('.lesson'), 'call stack').first();
    await term.press('Enter');
    assert.equal(await current(page).getAttribute('data-term'), 'stack');
    await page.keyboard.press('Escape');
    await eventually(() => hasFocus(term), true);

    // The first panel's title, and then its mark.
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) {
      await picture(page);
      await page.locator('canvas').press(key);
    }
    await seenWhole(current(page).getByRole('heading', { name: 'Web APIs' }));
    await page.getByRole('textbox', { name: /Find a term/ }).fill('macrotask');
    await page.locator('.glossary li').first().getByRole('button').press('Enter');
    await eventually(async () => new URL(page.url()).hash.includes('lesson=zero-delay'), true);
  });

  it("opens from an exported page's text view, in Chinese and with no network", async (t) => {
    const site = await openSite(t, { program: { code: 'console.log(1);' } });
    await button(site, 'Share').click();
    const page = await openFromDisk(t, await download(site, 'Offline page (HTML)'));
    await button(page, 'Settings').click();
    await page.getByLabel('Show the run as text').check();
    await page.getByLabel('Language').selectOption('zh-Hant');
    await page.keyboard.press('Escape');
    await page.getByRole('heading', { name: '呼叫堆疊 Call stack' }).waitFor();
    const mark = button(page, '術語表: 呼叫堆疊');
    await mark.click();
    assert.match(await current(page).innerText(), /呼叫堆疊 Call stack.*調用棧/s);
    assert.equal(await page.locator('.glossary .link').count(), 0);
    await page.keyboard.press('Escape');
    await eventually(() => hasFocus(mark), true);
  });
});
