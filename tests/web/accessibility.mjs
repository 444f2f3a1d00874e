import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import {
  button,
  editor,
  eventually,
  firstRun,
  load,
  ORDER_PROGRAM,
  openCoursePage,
  openSite,
  picture,
  predict,
  read,
  SCRIPT_TAG,
  seek,
} from './support.mjs';

async function assertAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
}

/** The controls that stick out of the window's sides. */
const stickingOut = (page) =>
  page
    .locator('button:visible, select:visible, canvas')
    .evaluateAll((elements) =>
      elements
        .filter(
          (element) =>
            element.getBoundingClientRect().left < 0 || element.getBoundingClientRect().right > innerWidth,
        )
        .map((element) => element.outerHTML),
    );

describe('for everyone', () => {
  for (const colorScheme of ['light', 'dark']) {
    it(`axe-core finds nothing on the site, in ${colorScheme}`, async (t) => {
      const page = await openSite(t, { colorScheme, viewport: { width: 1440, height: 900 } });
      await assertAccessible(page);
      await button(page, 'Start the course').click();
      await page.locator('.goal').waitFor();
      await seek(page, 3);
      await assertAccessible(page);
      for (const name of ['Lessons', 'Share', 'Settings']) {
        await button(page, name).click();
        await page.getByRole('dialog').waitFor();
        await assertAccessible(page);
        await page.keyboard.press('Escape');
      }
      await load(page, { code: ORDER_PROGRAM });
      await button(page, 'Predict').click();
      await page.locator('.pool').waitFor();
      await assertAccessible(page);
      await predict(page, ['start', 'timer', 'end', 'promise']);
      await page.locator('.verdict').waitFor();
      await assertAccessible(page);
      await load(page, { code: 'console.warn("careful"); console.error("wrong"); process.exit();' });
      await seek(page, 1e9);
      await assertAccessible(page);
    });
  }

  it('axe-core finds nothing in two embeds and a frame', async (t) => {
    const embed = `<loop-scope step="end"><pre>${ORDER_PROGRAM}</pre></loop-scope>`;
    const page = await openCoursePage(t, SCRIPT_TAG + embed + embed, {
      viewport: { width: 736, height: 1200 },
    });
    await eventually(() => page.locator('.console li').count(), 8);
    await assertAccessible(page);
    const framed = await openSite(t, { place: `embed.html?code=${encodeURIComponent(btoa(ORDER_PROGRAM))}` });
    await assertAccessible(framed);
  });

  it('a screen reader gets the narration, the stack and the queues', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    while ((await read(page, 'state')).log !== 'end') await page.keyboard.press('ArrowRight');
    const { say } = await read(page, 'state');
    assert.ok((await page.getByRole('status').allTextContents()).includes(say.replaceAll('`', '')));
    // It is written once the player rests.
    const mirror = page.getByRole('group', { name: 'Text view' });
    const expected = /Call stack.*console\.log.*\(script\).*Microtasks.*soon.*Timers.*late/s;
    await eventually(async () => expected.test(await mirror.ariaSnapshot()), true);
  });

  it('Tab goes through every control and out again', async (t) => {
    const page = await openCoursePage(
      t,
      `${SCRIPT_TAG}<loop-scope><pre>${ORDER_PROGRAM}</pre></loop-scope><a href="#after">After</a>`,
    );
    await firstRun(page);
    const visited = [];
    const focused = () => {
      const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return element.ariaLabel ?? element.textContent;
    };
    while (visited.at(-1) !== 'After' && visited.length < 50) {
      await page.keyboard.press('Tab');
      visited.push(await page.evaluate(focused));
    }
    for (const name of ['Node', 'Share', 'Code of main.js', 'Play', 'Step', 'Speed', 'After'])
      assert.ok(visited.includes(name), name);
  });

  it('Chinese and Persian reach the controls, the narration and the canvas, and code stays left to right', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await seek(page, 4);
    const pictures = new Set([await picture(page)]);
    await button(page, 'Settings').click();
    for (const [language, script, direction] of [
      ['zh-Hant', /\p{sc=Han}/u, 'ltr'],
      ['fa', /\p{sc=Arabic}/u, 'rtl'],
    ]) {
      await page.locator('dialog select').first().selectOption(language);
      await eventually(async () => script.test(await page.locator('.narration').textContent()), true);
      assert.match(await page.locator('.play').textContent(), script);
      assert.equal(await page.locator('.app').evaluate((app) => getComputedStyle(app).direction), direction);
      pictures.add(await picture(page));
    }
    assert.equal(pictures.size, 3);
    assert.equal(await editor(page).evaluate((element) => getComputedStyle(element).direction), 'ltr');
    assert.equal(await read(page, 'step'), 4);
  });

  it('nothing sticks out at any size, in projector mode either', async (t) => {
    const page = await openSite(t);
    const typeSize = () =>
      editor(page).evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    for (const [width, height] of [
      [390, 800],
      [720, 520],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await eventually(() => stickingOut(page), []);
    }
    const usual = await typeSize();
    await button(page, 'Settings').click();
    await page.getByRole('checkbox', { name: /Projector/ }).check();
    assert.ok((await typeSize()) > 1.3 * usual);
    await eventually(() => stickingOut(page), []);
  });
});
