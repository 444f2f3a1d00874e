// What the tests of practice, progress and courses share.

import { button, predict, read } from './support.mjs';

/** Gives these lines to the open question, whether it takes tiles or typing. */
export async function answer(scope, lines) {
  await scope.locator('.exercise .pool, .exercise .typed').waitFor();
  if ((await scope.locator('.exercise .pool').count()) > 0)
    return predict(scope, lines, (locator) => locator.first().click());
  await scope.locator('.exercise .typed').fill(lines.join('\n'));
  await button(scope, 'Check').click();
}

export const progressOf = (page) => read(page, 'progress');

export const setProgress = (page, fields) =>
  page.evaluate((given) => {
    document.querySelector('loop-scope').progress = { format: 'loopscope-progress', version: 1, ...given };
  }, fields);

/** The titles that the menu ticks. It is left closed. */
export async function ticked(scope) {
  await button(scope, 'Lessons').click();
  await scope.locator('.course').waitFor();
  const titles = await scope.locator('.entry:has(.tick:not([hidden])) .number + span').allTextContents();
  await button(scope.locator('dialog'), 'Close').click();
  return titles;
}
