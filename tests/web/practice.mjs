import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { answer, progressOf, setProgress } from './learner.mjs';
import { button, editorText, eventually, firstRun, LAPTOP, openSite, read, seenWhole } from './support.mjs';

const puzzleOf = (page) => new URL(page.url()).hash.replace('#puzzle=', '');
const codeOf = async (page) => (await read(page, 'program')).code;

async function solve(page) {
  await page.locator('.exercise .pool, .exercise .typed').waitFor();
  await answer(page, await read(page, 'output'));
  await page.locator('.verdict.right').waitFor();
}

async function goOn(page, name) {
  const before = puzzleOf(page);
  await button(page, name).click();
  await eventually(() => puzzleOf(page) !== before, true);
}

describe('practice', () => {
  it('gives a puzzle an address, which Back and a reload find again, and makes no draft', async (t) => {
    const page = await openSite(t, LAPTOP);
    await button(page, 'Practice').click();
    await button(page, 'Promises').click();
    await button(page, '2').click();
    await goOn(page, 'Start');
    assert.match(puzzleOf(page), /^promises-2-\d+$/);
    await solve(page);
    const first = await codeOf(page);
    await seenWhole(button(page, 'Next puzzle'));
    assert.equal(await page.getByText(/belief that your answers have shown/).count(), 0);

    await goOn(page, 'Next puzzle');
    await eventually(async () => (await codeOf(page)) !== first, true);
    await page.goBack();
    await eventually(() => codeOf(page), first);
    await page.reload();
    await firstRun(page);
    assert.equal(await codeOf(page), first);
    await page.locator('.exercise').waitFor();
    assert.deepEqual(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => /draft/.test(key))),
      [],
    );

    await page.evaluate(() => location.assign('#puzzle=promises-9-1'));
    await page
      .getByRole('alert')
      .getByText(/no puzzle “promises-9-1”.*from 1 to 5/)
      .waitFor();
    assert.notEqual(await editorText(page), '');
  });

  it('aims at a belief that is not overcome, and offers the next level after a run', async (t) => {
    const page = await openSite(t, { place: '#puzzle=timers-1-17' });
    await setProgress(page, {
      beliefs: { 'zero-delay-runs-now': { shown: 1, at: 1, avoidedOn: [] } },
      topics: { timers: { level: 1, run: 2, solved: 2, at: 1 } },
    });
    await goOn(page, 'Another puzzle');
    await solve(page);
    await page.getByText('have shown: “A 0 ms timer runs at once”').waitFor();
    assert.equal((await progressOf(page)).beliefs['zero-delay-runs-now'].avoidedOn.length, 1);
    await goOn(page, 'Try level 2');
    assert.match(puzzleOf(page), /^timers-2-/);
  });
});
