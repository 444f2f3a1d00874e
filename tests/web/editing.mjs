import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  breakpointLines,
  button,
  editor,
  editorText,
  eventually,
  firstRun,
  fixture,
  load,
  openSite,
  paste,
  read,
  siteUrl,
  toggleBreakpoint,
  write,
  writePrinting,
} from './support.mjs';

const tabs = (page) => page.locator('.code .tab').allTextContents();
const hash = (page) => new URL(page.url()).hash;
const isFocused = (locator) => locator.evaluate((element) => element.matches(':focus'));

async function undoAll(page) {
  await editor(page).focus();
  for (let time = 0; time < 4; time++) await page.keyboard.press('ControlOrMeta+z');
}

const drop = (page, name, text) =>
  editor(page).evaluate(
    (element, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );

describe('undo', () => {
  it('stops at a draft as it was reloaded', async (t) => {
    const page = await openSite(t, { place: '#new' });
    await writePrinting(page, 'mine');
    await page.reload();
    await firstRun(page);
    await write(page, 'other');
    await undoAll(page);
    assert.equal(await editorText(page), 'console.log("mine")');
  });

  it('stops at what was opened, in every tab, even if the text was the same before', async (t) => {
    const textsOf = (mark) => ({ 'main.js': `// ${mark}`, HTML: `<p>${mark}`, 'a.txt': mark });
    const programOf = (texts) => ({
      code: texts['main.js'],
      html: texts.HTML,
      files: { 'a.txt': texts['a.txt'] },
    });
    const page = await openSite(t, { program: programOf(textsOf('A')) });
    for (const opened of [textsOf('B'), textsOf('C')]) {
      for (const [tab, text] of Object.entries(textsOf('B'))) {
        await button(page, tab).click();
        await write(page, text);
      }
      await load(page, programOf(opened));
      for (const [tab, text] of Object.entries(opened)) {
        await button(page, tab).click();
        await write(page, 'typed');
        await undoAll(page);
        assert.equal(await editorText(page), text);
      }
    }
  });

  it('brings removed files back in their places, with their breakpoints, and keeps later edits', async (t) => {
    const files = { 'a.js': 'a;\nb;', 'b.txt': 'b', 'c.txt': 'c' };
    const page = await openSite(t, { program: { code: '', files } });
    const before = await tabs(page);
    await button(page, 'a.js').click();
    await toggleBreakpoint(page, 2);
    for (const name of ['a.js', 'b.txt']) {
      await button(page, name).click();
      await button(page, 'Rename or remove this file').click();
      await button(page, 'Remove').click();
    }
    await write(page, 'console.log("later")');
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    assert.deepEqual(await tabs(page), before);
    assert.deepEqual([await editorText(page), await breakpointLines(page)], ['a;\nb;', ['2']]);
    await eventually(() => read(page, 'output'), ['later']);
  });
});

describe('what is pasted or dropped', () => {
  it("is plain text, if it is another site's address or lands in a string or a comment", async (t) => {
    const page = await openSite(t, { place: '#new' });
    const link = (await siteUrl()) + fixture('link-v1.txt');
    const api = 'https://api.example.com/country?code=US';
    const cases = [
      ["fetch('", api, "')"],
      ['', api, ''],
      ['open("', link, '")'],
      ['open(`', link, '`)'],
      ['// See ', link, ''],
      ['a = `', '<!doctype html><p>', '`'],
      ['a;', '<html><p>', ''],
    ];
    for (const [before, text, after] of cases) {
      await editor(page).focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('Delete');
      await page.keyboard.insertText(before + after);
      for (const _ of after) await page.keyboard.press('ArrowLeft');
      await paste(page, text);
      assert.equal(await editorText(page), before + text + after);
    }
  });

  it('opens, if it is a link to a program, under an address of its own and with a way back', async (t) => {
    const page = await openSite(t, { place: '#new' });
    await writePrinting(page, 'mine');
    const mine = hash(page);
    await paste(page, `${await siteUrl()}${fixture('link-v1.txt')}).`);
    await eventually(async () => (await read(page, 'output'))[1], 'tick');
    assert.notEqual(hash(page), mine);
    await button(page, 'Undo').click();
    await eventually(() => read(page, 'output'), ['mine']);
    assert.equal(hash(page), mine);
    await page.goBack();
    await page.reload();
    await eventually(async () => (await read(page, 'output'))?.[1], 'tick');
  });

  it('stays in the same draft, if it is one of its files or its page', async (t) => {
    const files = { 'lib/util.js': 'console.log("old")' };
    const page = await openSite(t, { program: { code: '', module: true, files } });
    await write(page, 'import "./lib/util.js";');
    await eventually(() => read(page, 'output'), ['old']);
    const draft = hash(page);
    await button(page, 'lib/util.js').click();
    await drop(page, 'util.js', 'console.log("new")\r\n');
    await eventually(() => read(page, 'output'), ['new']);
    await button(page, 'Undo').click();
    await eventually(() => read(page, 'output'), ['old']);
    await drop(page, 'data.json', '[]');
    await eventually(() => tabs(page), ['main.mjs', 'HTML', 'lib/util.js', 'data.json']);

    await button(page, 'main.mjs').click();
    await editor(page).press('ControlOrMeta+a');
    await paste(page, '<html><script>console.log("page")</script>');
    await eventually(() => read(page, 'output'), ['page']);
    await button(page, 'Undo').click();
    await eventually(() => read(page, 'output'), ['old']);
    assert.equal(hash(page), draft);

    await drop(page, 'other.js', 'console.log("other")');
    await page.getByText('other.js was opened in place of your program.').waitFor();
    assert.notEqual(hash(page), draft);
  });
});

describe('the focus', () => {
  it("selects a new file's name, and then goes to its editor, or to the tab that was renamed", async (t) => {
    const page = await openSite(t, { place: '#new' });
    await button(page, 'Add a file').click();
    await page.keyboard.type('util.js\ntyped');
    assert.deepEqual([(await tabs(page)).at(-1), await editorText(page)], ['util.js', 'typed']);
    await button(page, 'Rename or remove this file').click();
    await page.keyboard.type('tools.js\n');
    assert.ok(await isFocused(button(page, 'tools.js')));
  });

  it("stays on the pager's button, also at the end of the course", async (t) => {
    const page = await openSite(t, { place: '#lesson=nested-calls' });
    for (const [name, number] of [
      ['Next lesson', '2'],
      ['Previous lesson', '1'],
    ]) {
      await button(page, name).press('Enter');
      await eventually(async () => (await page.locator('.pager').textContent())[0], number);
      assert.ok(await isFocused(button(page, name)));
    }
  });
});
