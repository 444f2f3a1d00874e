import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  breakpointLines,
  button,
  editorText,
  eventually,
  fillStorage,
  firstRun,
  openSite,
  read,
  siteUrl,
  toggleBreakpoint,
  write,
  writePrinting,
} from './support.mjs';

const hash = (page) => new URL(page.url()).hash;
const pager = (page) => page.locator('.pager').textContent();

async function reload(page) {
  await page.reload();
  await firstRun(page);
}

describe('the site keeps', () => {
  it('a rename alone, with the breakpoints of its file', async (t) => {
    const page = await openSite(t, { program: { code: 'console.log(1);\nconsole.log(2);' } });
    await button(page, 'Rename or remove this file').click();
    await page.keyboard.type('first.mjs\n');
    await reload(page);
    await toggleBreakpoint(page, 2);
    await button(page, 'Rename or remove this file').click();
    await page.keyboard.type('second.js\n');
    await reload(page);
    await button(page, 'second.js').waitFor();
    assert.deepEqual(await breakpointLines(page), ['2']);
    await button(page, 'Run to the next breakpoint').click();
    assert.equal((await read(page, 'state')).line, 2);
  });

  it('a click that was given to a lesson, which stays that lesson', async (t) => {
    const page = await openSite(t, { place: '#lesson=real-click' });
    const before = await read(page, 'output');
    await button(page, 'Inputs').click();
    await page.keyboard.press('End');
    await button(page, /^Click /)
      .last()
      .click();
    await eventually(async () => (await read(page, 'output')).length > before.length, true);
    const clicked = await read(page, 'output');
    await reload(page);
    assert.deepEqual(await read(page, 'output'), clicked);
    await page.locator('.noted-line').first().waitFor();
  });

  it("an edited lesson's text and pager, after a reload and Back", async (t) => {
    const page = await openSite(t, { place: '#lesson=nested-calls' });
    const title = await page.locator('.lesson-head h2').textContent();
    await writePrinting(page, 'mine');
    await reload(page);
    await button(page, 'Next lesson').click();
    await eventually(async () => (await pager(page))[0], '2');
    // The pager turns before the run arrives, and until then the output below would be the old one.
    await eventually(async () => (await read(page, 'output'))[0], 'before');
    await page.goBack();
    await eventually(() => read(page, 'output'), ['mine']);
    assert.equal(await page.locator('.lesson-head h2').textContent(), title);
    assert.match(await pager(page), /^1 \//);
    assert.equal(await page.locator('.noted-line').count(), 0);
  });

  it('what the bare address showed, for Back', async (t) => {
    const page = await openSite(t, { place: '#new' });
    await writePrinting(page, 'mine');
    await page.goto(await siteUrl());
    await eventually(() => read(page, 'output'), ['mine']);
    await button(page, 'Lessons').click();
    await page.locator('.chapter .entry').nth(2).click();
    await eventually(async () => (await pager(page))[0], '3');
    await page.goBack();
    await eventually(() => editorText(page), 'console.log("mine")');
    assert.equal(hash(page), '');
  });

  it('the settings of two tabs, each by itself', async (t) => {
    const page = await openSite(t);
    const other = await page.context().newPage();
    await other.goto(await siteUrl());
    await firstRun(other);
    await button(page, 'Switch to the dark theme').click();
    await button(page, 'Settings').click();
    await page.getByLabel('Show the run as text').check();
    await eventually(
      () => other.evaluate(() => localStorage['loopscope.settings'].includes('textView')),
      true,
    );
    await other.getByRole('combobox', { name: 'Speed' }).selectOption('4');
    await reload(other);
    assert.equal(await other.locator('.app').getAttribute('data-theme'), 'dark');
    assert.equal(await other.getByRole('combobox', { name: 'Speed' }).inputValue(), '4');
    assert.equal(await other.locator('canvas:visible').count(), 0);
  });

  it('a draft as soon as there is room, and then takes its warning back', async (t) => {
    const page = await openSite(t, { place: '#new' });
    await write(page, `// ${'long '.repeat(200)}`);
    await button(page, 'Lessons').click();
    await button(page.getByRole('dialog'), 'New program').click();
    await eventually(() => editorText(page), '');
    await fillStorage(page);
    await writePrinting(page, 'mine');
    await page
      .getByRole('alert')
      .getByText(/cannot keep your draft/)
      .waitFor();
    await button(page, 'Lessons').click();
    await button(page, /^Delete the draft/).click();
    await eventually(() => page.locator('.notice').textContent(), '');
    await reload(page);
    assert.deepEqual(await read(page, 'output'), ['mine']);
  });
});
