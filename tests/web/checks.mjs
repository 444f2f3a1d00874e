import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../support/cli.mjs';
import {
  button,
  editorText,
  eventually,
  hearScores,
  LAPTOP,
  openCoursePage,
  PHONE,
  SCRIPT_TAG,
  seenWhole,
  write,
} from './support.mjs';

const SOLUTION = `function debounce(fn, wait) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => fn(...args), wait);
  };
}`;

function openExercise(t, options) {
  const example = (name) => readFileSync(path.join(ROOT, 'examples/exercises', name), 'utf8');
  const files = { 'task.js': example('write-debounce.js'), 'task.md': example('write-debounce.md') };
  const head = `<meta name="viewport" content="width=device-width">
    <style>h1 { display: none } body { margin: 0 } loop-scope { height: 100vh }</style>`;
  const element = '<loop-scope src="task.js" lesson="task.md"></loop-scope>';
  return openCoursePage(t, SCRIPT_TAG + element, { files, head, ...options });
}

describe('an exercise', () => {
  it("opens a failed check's run without its code, and passes once it is mended", async (t) => {
    const page = await openExercise(t, LAPTOP);
    await button(page, 'Checks').click();
    await page.getByText('A later burst runs it again', { exact: true }).waitFor();
    await button(page, 'Check').click();
    await seenWhole(page.locator('.drawer-body').getByText('fn ran at once.'));
    await seenWhole(page.locator('.check-run', { hasText: 'One call runs after the wait' }));
    const tabsOnTheWay = await page.evaluate(() => {
      const element = document.querySelector('loop-scope');
      const names = new Set();
      for (let step = 0; step < element.stepCount; step++) {
        element.step = step;
        for (const tab of element.shadowRoot.querySelectorAll('.code .tab')) names.add(tab.textContent);
      }
      return [...names];
    });
    assert.deepEqual(tabsOnTheWay, ['task.js', 'HTML']);
    await button(page, 'Back to my run').click();
    await page.locator('.check-run').waitFor({ state: 'detached' });

    await write(page, SOLUTION);
    await page.getByText('You have changed the program since.').waitFor();
    await seenWhole(page.locator('.goal'));
    await button(page, 'Show the answer').waitFor();
    assert.doesNotMatch(await page.locator('.lesson-text').textContent(), /put away|expectRuns/);

    await page.reload();
    await eventually(() => editorText(page), SOLUTION);
    const scores = await hearScores(page);
    await button(page, 'Check').click();
    await page.locator('.checks .verdict.right').waitFor();
    await page.getByRole('heading', { name: 'Answer' }).waitFor();
    const [{ question, right, matched, total }] = await scores();
    assert.deepEqual([question, right, matched], ['checks', true, total]);
  });

  it('has its button, its failure and its text in reach on a phone', async (t) => {
    const page = await openExercise(t, PHONE);
    await seenWhole(page.locator('.goal'));
    await button(page, 'Check').tap();
    await seenWhole(page.locator('.drawer-body').getByText('fn ran at once.'));
    await seenWhole(button(page, 'Back to my run'));
    await button(page, 'task.js').tap();
    await button(page, 'Write a debounce').tap();
    await seenWhole(page.locator('.goal'));
    await seenWhole(page.locator('.cm-line').first());
  });
});
