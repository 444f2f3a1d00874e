// Lays out the same pages here and in Chromium, and finds the boxes that differ by more than a pixel.

import { launchChromium } from '../support/chromium.mjs';
import { loopscope } from '../support/cli.mjs';

/** It runs in both. The page is measured, then two boxes swap sizes, so that what a layout keeps is tested too. */
function measure(markup) {
  document.body.innerHTML = markup;
  const boxes = Array.from(document.body.querySelectorAll('*'));
  const rects = () =>
    boxes.map((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return [x, y, width, height];
    });
  const before = rects();
  const leaves = boxes.filter((box) => !box.firstChild);
  const [first, last] = [leaves[0].style, leaves.at(-1).style];
  for (const name of ['width', 'height', 'margin-top', 'padding-left']) {
    const value = first.getPropertyValue(name);
    first.setProperty(name, last.getPropertyValue(name));
    last.setProperty(name, value);
  }
  return before.concat(rects());
}

async function measureHere(pages) {
  const input = `for (const page of ${JSON.stringify(pages)}) console.log(JSON.stringify((${measure})(page)));`;
  const { stdout, stderr, status } = await loopscope(['run', '-'], { input });
  if (status !== 0) throw new Error(stderr);
  return stdout.trim().split('\n').map(JSON.parse);
}

/** Gives `{ differencesIn(pages), close() }`. */
export async function openComparison() {
  const browser = await launchChromium();
  const tab = await browser.newPage({ viewport: { width: 400, height: 300 } });
  await tab.setContent('<!doctype html><body>');
  const measureThere = (pages) => tab.evaluate(`${JSON.stringify(pages)}.map(${measure})`);

  async function differencesIn(pages) {
    const [ours, real] = await Promise.all([measureHere(pages), measureThere(pages)]);
    return pages.flatMap((markup, page) => {
      const isOff = (rect, index) =>
        rect.some((length, at) => !(Math.abs(length - ours[page][index][at]) <= 1));
      const box = real[page].findIndex(isOff);
      return box < 0 ? [] : [{ markup, box, ours: ours[page][box], real: real[page][box] }];
    });
  }
  return { differencesIn, close: () => browser.close() };
}
