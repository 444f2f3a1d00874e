// Every lesson on every screen that people have.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { openSite, SITE } from './support.mjs';

const LESSONS = readdirSync(path.join(SITE, 'lessons'))
  .filter((name) => name.endsWith('.json') && !name.startsWith('translations.'))
  .map((name) => path.basename(name, '.json'));

/** `stage` is the least that the picture must get. */
const SCREENS = [
  { width: 1366, height: 657, showsText: true, stage: [530, 485] },
  { width: 1280, height: 800, showsText: true, stage: [440, 625] },
  { width: 1024, height: 768, isProjector: true, stage: [460, 320] },
  { width: 690, height: 520, stage: [340, 240] },
  { width: 390, height: 664, mayWrap: true, stage: [380, 255] },
];

/** Runs in the page, and gives what is wrong. The layout follows the element's size, so only that changes. */
async function walkLesson({ id, screens }) {
  const element = document.querySelector('loop-scope');
  const one = (selector) => element.shadowRoot.querySelector(selector);
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const next = (type) => new Promise((resolve) => element.addEventListener(type, resolve, { once: true }));
  const faults = [];
  let screen;
  let found;
  const expect = (isSo, fault) => isSo || found.push(`${id} at ${screen.width}: ${fault}`);

  /** Neither hidden, nor cut by anything around it. */
  const expectSeen = (selector) => {
    const box = one(selector)?.getBoundingClientRect();
    let isSeen = box?.height > 0;
    for (let around = one(selector)?.parentElement; isSeen && around; around = around.parentElement) {
      if (getComputedStyle(around).overflow === 'visible') continue;
      const { left, top, right, bottom } = around.getBoundingClientRect();
      isSeen = box.left > left - 1 && box.top > top - 1 && box.right < right + 1 && box.bottom < bottom + 1;
    }
    expect(isSeen, `${selector} is not in view`);
  };
  const expectWholeLines = () => {
    const scroller = one('.editor:not([hidden]) .cm-scroller');
    expectSeen('.editor:not([hidden]) .cm-scroller');
    expect(scroller.scrollWidth <= scroller.clientWidth, 'the code is cut');
    const rowHeight = Number.parseFloat(getComputedStyle(scroller).lineHeight);
    for (const line of scroller.querySelectorAll('.cm-line:not(:has(.cm-placeholder))'))
      expect(line.offsetHeight < 1.5 * rowHeight, `wraps: ${line.textContent}`);
  };
  const onEachScreen = async (check, prepare) => {
    for (screen of screens) {
      element.style.cssText = `width: ${screen.width}px; height: ${screen.height}px`;
      element.toggleAttribute('projector', Boolean(screen.isProjector));
      prepare?.();
      await frame();
      // The editor scrolls a frame or two after the panes have moved.
      for (let tries = 0; tries === 0 || (found.length > 0 && tries < 10); tries++) {
        await frame();
        found = [];
        check();
      }
      faults.push(...found);
    }
  };

  location.hash = `#lesson=${id}`;
  await next('loopscope-run');
  let lastPrint = element.stepCount;
  do element.step = --lastPrint;
  while (lastPrint > 1 && element.state.log === undefined);
  const showLastPrint = () => {
    element.step = 0;
    element.step = lastPrint;
  };

  await onEachScreen(() => {
    const { clientWidth, clientHeight } = one('.stage');
    const [width, height] = screen.stage;
    expect(clientWidth >= width && clientHeight >= height, `the stage is ${clientWidth}×${clientHeight}`);
    for (const part of ['.stage', '.narration p', '.play', '.code .tab[aria-pressed=true]']) expectSeen(part);
    if (screen.showsText) expectSeen('.lesson-text');
    if (one('.console li:last-child')?.offsetHeight < one('.drawer-body').clientHeight)
      expectSeen('.console li:last-child');
    if (one('.running-line')) expectSeen('.running-line');
    if (screen.mayWrap) return;
    expectSeen('.debugger');
    if (found.length > 0) return;
    for (const tab of all('.code .tab')) {
      tab.click();
      // The plan and the editor change at once, so there is no frame to wait for.
      expectWholeLines();
    }
  }, showLastPrint);

  if (!one('.tool-predict').hidden) {
    one('.tool-predict').click();
    while (!one('.answer-form > *, .refusal:not(:empty)')) await frame();
    if (one('.refusal:not(:empty)')) return [...faults, `${id}: ${one('.refusal').textContent}`];
    while (one('.pool button')) one('.pool button').click();
    one('.choice input')?.click();
    if (one('.typed')) Object.assign(one('.typed'), { value: '?' }).dispatchEvent(new Event('input'));
    one('.exercise .primary').click();
    await next('loopscope-score');
    await onEachScreen(() => expectSeen('.verdict'));
  }
  return faults;
}

describe('every lesson', () => {
  it('shows whole lines of code, the action and the verdict, from a laptop to a phone', {
    timeout: 300_000,
  }, async (t) => {
    const page = await openSite(t, { viewport: { width: 1366, height: 800 } });
    await page.locator('.app').evaluate((app) => {
      const sheet = new CSSStyleSheet();
      // A headless browser has no scrollbars, so a border stands for one. Not drawing saves most of the time.
      sheet.replaceSync('.cm-scroller { border-right: 11px solid } canvas { display: none }');
      app.getRootNode().adoptedStyleSheets.push(sheet);
    });
    assert.ok(LESSONS.length >= 36);
    const faults = [];
    for (const id of LESSONS) faults.push(...(await page.evaluate(walkLesson, { id, screens: SCREENS })));
    assert.ok(faults.length === 0, faults.join('\n'));
  });
});
