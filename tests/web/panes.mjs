// Dividers, filling, tabs, and what a phone shows.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  eventually,
  firstRun,
  LAPTOP,
  load,
  ORDER_OUTPUT,
  ORDER_PROGRAM,
  openCoursePage,
  openSite,
  PHONE,
  predict,
  read,
  SCRIPT_TAG,
  seek,
  seenWhole,
  siteUrl,
  storageOf,
} from './support.mjs';

const widthOf = (page, selector) => page.locator(selector).evaluate((element) => element.offsetWidth);
const shownPanes = (page) =>
  page.locator('.cell:visible').evaluateAll((cells) => cells.map((cell) => cell.dataset.pane));

async function reload(page) {
  await page.reload();
  await firstRun(page);
}

describe('the panes', () => {
  for (const [locale, rightward] of [
    ['en', 1],
    ['fa', -1],
  ]) {
    it(`are resized by pointer and by key, and stay so, in "${locale}"`, async (t) => {
      const page = await openSite(t, { ...LAPTOP, locale });
      await page.locator(`.app[lang=${locale}]`).waitFor();
      const divider = page.locator('.divider[aria-orientation=vertical]:visible');
      const fitted = await widthOf(page, '.code');
      const { x, y } = await divider.boundingBox();
      await page.mouse.move(x + 4, y + 100);
      await page.mouse.down();
      await page.mouse.move(x + 4 + 100 * rightward, y + 130, { steps: 2 });
      await page.mouse.up();
      await eventually(() => widthOf(page, '.code'), fitted + 100);
      await divider.press(rightward > 0 ? 'ArrowRight' : 'ArrowLeft');
      assert.equal(await read(page, 'step'), 0);
      await reload(page);
      await page.locator(`.app[lang=${locale}]`).waitFor();
      await eventually(() => widthOf(page, '.code'), fitted + 124);

      await divider.press('End');
      assert.ok((await widthOf(page, '.stage')) >= 300);
      await divider.dblclick();
      await eventually(() => widthOf(page, '.code'), fitted);
    });
  }

  it('can each have all the room, with the others as tabs', async (t) => {
    const page = await openSite(t, { ...LAPTOP, place: '#lesson=microtasks' });
    const every = ['lesson', 'code', 'drawer', 'stage'];
    for (const [index, name] of ['lesson', 'code', 'console', 'diagram'].entries()) {
      await button(page, `Enlarge the ${name}`).click();
      assert.deepEqual(await shownPanes(page), [every[index]]);
      await button(page, 'Show all panes').click();
      assert.deepEqual(await shownPanes(page), every);
    }
    await button(page, 'Enlarge the diagram').click();
    await button(page, 'Code').click();
    await reload(page);
    assert.deepEqual(await shownPanes(page), ['code']);

    await button(page, 'Predict').click();
    await predict(page, ORDER_OUTPUT);
    await seenWhole(page.locator('.verdict'));
  });

  it('open as they were stored, and as usual if that is damaged', async (t) => {
    const storageState = storageOf('settings-v2-panes.json', await siteUrl());
    const page = await openSite(t, { ...LAPTOP, storageState, place: '#lesson=microtasks' });
    assert.deepEqual(await shownPanes(page), ['code', 'drawer', 'stage']);
    assert.equal(await widthOf(page, '.code'), 671);
    await page.evaluate(() => {
      const panes = '{"shares":{"codeWidth":"wide","lessonWidth":7},"filling":"nothing"}';
      localStorage.setItem('loopscope.settings', JSON.stringify({ version: 2, panes }));
    });
    await reload(page);
    assert.deepEqual(await shownPanes(page), ['lesson', 'code', 'drawer', 'stage']);
    assert.ok((await widthOf(page, '.stage')) >= 620);
  });

  it("keep the running file's tab in view, and scroll a wide table", async (t) => {
    const names = Array.from({ length: 8 }, (_, index) => `a-rather-long-name-${index}.js`);
    const files = Object.fromEntries(names.map((name) => [name, '']));
    files[names.at(-1)] = 'console.table([Array(30).fill("cell")]);';
    const code = names.map((name) => `import './${name}';`).join('\n');
    const page = await openSite(t, {
      viewport: { width: 768, height: 950 },
      program: { code, files, module: true },
    });
    while ((await read(page, 'state')).log === undefined) await button(page, 'Step forward').click();
    await seenWhole(button(page, names.at(-1)));
    await seenWhole(page.getByRole('group', { name: 'Debugger' }).getByText('Step over'));
    const table = page.locator('.console .logged');
    await table.press('ArrowRight');
    await eventually(() => table.evaluate((element) => element.scrollLeft > 0), true);
  });
});

describe('a phone', () => {
  async function showsTheAction(page) {
    await seek(page, (await read(page, 'stepCount')) - 1);
    while ((await read(page, 'state')).log !== 'timer') await button(page, 'Step back').click();
    for (const part of ['.running-line', 'canvas', '.console li:last-child', '.narration p'])
      await seenWhole(page.locator(part));
  }

  it("shows a lesson's text until the run begins, then the action, and then what is tapped", async (t) => {
    const page = await openSite(t, { ...PHONE, place: '#lesson=microtasks' });
    await seenWhole(page.locator('.goal'));
    await showsTheAction(page);
    await button(page, /^Why.*timer/).tap();
    await seenWhole(page.locator('.cause').first());
    await seenWhole(page.locator('canvas'));
    await button(page, 'microtasks.js').tap();
    await seenWhole(page.locator('.running-line'));
    await button(page, /earlier line/).tap();
    await seenWhole(page.locator('.console li').first());
    await page.keyboard.press('Escape');
    await button(page, 'Microtask against task').tap();
    await seenWhole(page.locator('.goal'));
    await button(page, 'Diagram').tap();
    await seenWhole(page.locator('canvas'));
  });

  it('gives the code back when a run plays under Why?', async (t) => {
    const page = await openSite(t, { ...PHONE, place: '#lesson=microtasks' });
    await showsTheAction(page);
    await button(page, /^Why.*timer/).tap();
    await seenWhole(page.locator('.cause').first());
    await button(page, 'Play').tap();
    await seenWhole(page.locator('.editor:visible'));
  });

  it('shows the action in a frame of the usual height', async (t) => {
    const frame = `<iframe title="loopscope" width="100%" height="520" frameborder="0"
      src="SITE/embed.html?code=${encodeURIComponent(btoa(ORDER_PROGRAM))}"></iframe>`;
    const page = await openCoursePage(t, frame, { viewport: PHONE.viewport });
    await firstRun(page.frames()[1]);
    await showsTheAction(page.frames()[1]);
  });

  it('scrolls to the exercise and to its verdict when the element is half out of the window', async (t) => {
    const gap = '<div style="height: 500px"></div>';
    const page = await openCoursePage(t, `${SCRIPT_TAG}${gap}<loop-scope></loop-scope>${gap}`, {
      viewport: PHONE.viewport,
    });
    await page.evaluate(() => customElements.whenDefined('loop-scope'));
    await load(page, { code: ORDER_PROGRAM });
    await button(page, 'Predict').click();
    await seenWhole(button(page, 'Check'));
    await predict(page, ORDER_OUTPUT, async (line) => {
      await line.evaluate((element) => element.scrollIntoView());
      await line.click();
    });
    await seenWhole(page.locator('.verdict'));
  });
});
