// What the page draws of the application. tests/model has the rules themselves.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  breakpointLines,
  button,
  consoleLines,
  editor,
  editorText,
  eventually,
  firstRun,
  load,
  newPage,
  ORDER_PROGRAM,
  openCoursePage,
  openSite,
  paste,
  predict,
  read,
  SCRIPT_TAG,
  seek,
  shareTexts,
  toggleBreakpoint,
  write,
  writePrinting,
} from './support.mjs';

const LAPTOP = { viewport: { width: 1366, height: 657 } };
const FOLDED = `let hit = 0;
for (let i = 0; i < 1000; i++) {
  if (i === 70)
    hit = i;
}
function never() {
  console.log('never');
}
console.log(hit);`;
const filler = (count) => 'void 0;\n'.repeat(count);

const focusedText = (page) =>
  page.evaluate(() => document.querySelector('loop-scope').shadowRoot.activeElement?.textContent);

/** Whether the element's first line lies within the box that scrolls it. */
const isInView = (locator, scroller) =>
  locator.evaluate((element, selector) => {
    const [own, box] = [element, element.closest(selector)].map((each) => each.getBoundingClientRect());
    return own.top >= box.top - 1 && own.top + Math.min(own.height, 16) <= box.bottom + 1;
  }, scroller);

describe('a lesson', () => {
  const answer = (page) => page.getByRole('heading', { name: 'Answer' });

  it('puts its answer away once the program is edited, and offers the way back', async (t) => {
    const page = await openSite(t, { place: '#lesson=microtasks', ...LAPTOP });
    await seek(page, 1e9);
    await answer(page).waitFor();
    await write(page, "console.log('mine');");
    await eventually(() => consoleLines(page), ['mine']);
    assert.equal(await answer(page).count(), 0);
    await page.reload();
    await firstRun(page);
    await seek(page, 1e9);
    assert.equal(await answer(page).count(), 0);
    await button(page, "Open the lesson's own program").click();
    await button(page, 'Show the answer').waitFor();
    assert.ok(await focusedText(page));
    await button(page, 'Show the answer').click();
    await answer(page).waitFor();
  });

  it('gives the focus to the exercise, and keeps the answer back after a wrong prediction', async (t) => {
    const page = await openSite(t, { place: '#lesson=microtasks', ...LAPTOP });
    const output = await read(page, 'output');
    await button(page, 'Order the output').click();
    await page.locator('.pool button:focus').waitFor();
    await predict(page, output.toReversed());
    await button(page, 'Try again').waitFor();
    assert.equal(await answer(page).count(), 0);
  });
});

describe('the focus', () => {
  it('goes to the editor of a new program, and follows a pasted page to its tab', async (t) => {
    const page = await openSite(t);
    await button(page, 'Lessons').click();
    await button(page.getByRole('dialog'), 'New program').click();
    await eventually(() => editorText(page), '');
    await page.keyboard.type('let a');
    assert.equal(await editorText(page), 'let a');
    await page.keyboard.press('ControlOrMeta+a');
    await paste(page, '<!doctype html><p>Hello</p>');
    await eventually(() => focusedText(page), '<!doctype html><p>Hello</p>');
  });
});

describe('Why?', () => {
  it('has a way back from Why that?, and keeps the focus', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await seek(page, 1e9);
    await button(page, 'Why? timer').click();
    const subject = page.locator('.why .subject');
    const first = await subject.textContent();
    await button(page, 'Why that?').first().click();
    assert.notEqual(await subject.textContent(), first);
    await eventually(async () => (await focusedText(page))?.includes('Back'), true);
    await button(page, 'Back').click();
    assert.equal(await subject.textContent(), first);
  });
});

describe('the orders', () => {
  it('stand side by side with their differences marked, and the replayed one stays named', async (t) => {
    const code =
      "setTimeout(() => console.log('timer'));\nrequestAnimationFrame(() => console.log('frame'));";
    const page = await openSite(t, { program: { code }, ...LAPTOP });
    await button(page, /2 possible orders/).click();
    const [left, right] = await page
      .locator('.excerpt')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    assert.equal(left.top, right.top);
    assert.ok(left.right <= right.left);
    assert.ok((await page.locator('.excerpt mark').count()) >= 2);
    await button(page, 'Replay').last().click();
    await button(page, 'Showing order 2 of 2').waitFor();
  });
});

describe('a breakpoint', () => {
  const valueOfHit = async (page) => {
    const { line, stack, globals } = await read(page, 'state');
    return [
      line,
      [...(stack[0]?.variables ?? []), ...(globals ?? [])].find(({ name }) => name === 'i')?.value,
    ];
  };

  it('stops inside a folded loop, and that step can be shared', async (t) => {
    const page = await openSite(t, { program: { code: FOLDED } });
    await toggleBreakpoint(page, 4);
    await button(page, 'Run to the next breakpoint').click();
    await eventually(() => valueOfHit(page), [4, '70']);

    const { link, element } = await shareTexts(page);
    const other = await newPage(t);
    await other.goto(link);
    for (const opened of [other, await openCoursePage(t, element)]) {
      await firstRun(opened);
      assert.deepEqual(await valueOfHit(opened), [4, '70']);
    }
  });

  it('comes back with undo', async (t) => {
    const page = await openSite(t, { program: { code: FOLDED } });
    for (const line of [2, 7]) await toggleBreakpoint(page, line);
    await write(page, 'gone');
    await page.keyboard.press('ControlOrMeta+z');
    await eventually(() => breakpointLines(page), ['2', '7']);
  });

  it('is grey where the run never stops', async (t) => {
    const page = await openSite(t, { program: { code: FOLDED } });
    await toggleBreakpoint(page, 7);
    await toggleBreakpoint(page, 1);
    await eventually(() => page.locator('.breakpoint.unreached').allTextContents(), ['7']);
  });

  it('turns the editor to its file, also right after an edit', async (t) => {
    const program = { code: "import './util.js';", files: { 'util.js': 'debugger;' }, module: true };
    const page = await openSite(t, { program });
    await write(page, "import './util.js'; // edited");
    await button(page, 'Run to the next breakpoint').click();
    await eventually(() => page.locator('.code .tab[aria-pressed=true]').textContent(), 'util.js');
  });
});

describe('the banner', () => {
  it('names a missing file, and its link scrolls to the line', async (t) => {
    const page = await openSite(t, { program: { code: `${filler(80)}new Worker('gone.js');` }, ...LAPTOP });
    assert.match(await page.locator('.banner').textContent(), /gone\.js/);
    await button(page, 'line 81').click();
    await eventually(() => isInView(page.locator('.error-text').first(), '.cm-scroller'), true);
  });

  it('leaves the line that is being typed in view, however the run ends', async (t) => {
    const page = await openSite(t, {
      program: { code: `let spins = false;\nwhile (spins);\n${filler(80)}` },
      ...LAPTOP,
    });
    await seek(page, 1e9);
    await editor(page).focus();
    await page.keyboard.press('ControlOrMeta+End');
    const lastLine = page.locator('.cm-line', { hasText: 'mine' });
    await page.keyboard.insertText('let mine, spins;');
    await page.locator('.banner').waitFor();
    await eventually(() => isInView(lastLine, '.cm-scroller'), true);
  });

  it('offers the browser to a program that needs it', async (t) => {
    const page = await openSite(t, { program: { code: 'console.log(document.title.length)', host: 'node' } });
    await button(page, 'Switch to Browser').click();
    await eventually(() => read(page, 'output'), ['0']);
  });
});

describe('an embed', () => {
  it("shows a page's own main.js, beside the empty program", async (t) => {
    const files = { 'page.html': '<script src="main.js"></script>', 'main.js': "console.log('real');" };
    const page = await openCoursePage(
      t,
      `${SCRIPT_TAG}<loop-scope src="page.html" files="main.js"></loop-scope>`,
      { files },
    );
    await eventually(() => read(page, 'output'), ['real']);
    await button(page, 'main.js').click();
    assert.equal(await editorText(page), files['main.js']);
  });

  it('is not busy when its program cannot be loaded', async (t) => {
    const page = await openCoursePage(t, `${SCRIPT_TAG}<loop-scope src="gone.js"></loop-scope>`);
    await page.locator('.notice p').waitFor();
    assert.equal(await page.locator('[aria-busy=true]').count(), 0);
  });

  it('loses nothing to an Undo that is pressed much later', async (t) => {
    const page = await openCoursePage(
      t,
      `${SCRIPT_TAG}<loop-scope><pre>console.log('given')</pre></loop-scope>`,
    );
    await firstRun(page);
    await writePrinting(page, 'first');
    await button(page, 'Reset').click();
    await eventually(() => read(page, 'output'), ['given']);
    await writePrinting(page, 'second');
    for (const word of ['first', 'second']) {
      await button(page, 'Undo').click();
      await eventually(() => read(page, 'output'), [word]);
    }
  });
});

describe('the toolbar and the console', () => {
  it('show the pool that the run really had', async (t) => {
    const work = "require('crypto').pbkdf2('a', 'b', 1, 8, 'sha256', () => {});";
    const page = await openSite(t, { program: { code: work, host: 'node' } });
    const menu = page.getByRole('combobox', { name: 'Threads in the pool' });
    assert.equal(await menu.inputValue(), '4');
    await load(page, { code: `process.env.UV_THREADPOOL_SIZE = 2;\n${work}`, host: 'node' });
    assert.deepEqual([await menu.inputValue(), await menu.isDisabled()], ['2', true]);
  });

  it("keep a stack overflow's message in view", async (t) => {
    const page = await openSite(t, {
      program: { code: 'console.log(1);\n(function down() { down(); })();' },
      ...LAPTOP,
    });
    await seek(page, 1e9);
    await eventually(() => isInView(page.locator('.console li').last(), '.drawer-body'), true);
  });

  it('survive half of a surrogate pair in the source', async (t) => {
    const page = await openSite(t);
    await page.evaluate(() =>
      document.querySelector('loop-scope').load({ code: "// \ud83d\nconsole.log('\\\\ud83d')" }),
    );
    assert.deepEqual(await read(page, 'output'), ['\\ud83d']);
  });
});
