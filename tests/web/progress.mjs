import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { answer, progressOf, setProgress, ticked } from './learner.mjs';
import { button, download, eventually, fillStorage, firstRun, openSite, read } from './support.mjs';

const FIXTURE = readFileSync(new URL('../tutor/fixtures/progress-v1.json', import.meta.url), 'utf8');
const KEY = 'loopscope.progress';

async function openProgress(page) {
  await button(page, 'Lessons').click();
  await button(page, 'Your progress').click();
  await page.locator('.overview').waitFor();
}

const importText = (page, text) =>
  page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(text) });

describe('progress', () => {
  it('notes a belief and a tick by the local date, in step with another tab', async (t) => {
    const page = await openSite(t, { place: '#lesson=zero-delay', timezoneId: 'Pacific/Kiritimati' });
    await page.clock.setFixedTime('2026-03-08T12:00:00Z');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await firstRun(other);
    await setProgress(other, { lessons: { 'nested-calls': { done: true } }, days: ['2026-03-08'] });
    await other.close();

    await button(page.locator('.toolbar'), 'Predict').click();
    await answer(page, ['start', 'timer', 'end']);
    await button(page, 'Try again').click();
    await answer(page, await read(page, 'output'));
    await page.locator('.verdict.right').waitFor();
    assert.deepEqual((await progressOf(page)).days, ['2026-03-08', '2026-03-09']);

    await page.reload();
    await firstRun(page);
    assert.deepEqual(await ticked(page), ['Nested calls', 'A timer of 0 ms']);
    await openProgress(page);
    await page.getByText('2 days in a row.').waitFor();
    await page
      .locator('.belief-standing:not([data-overcome])')
      .getByText('A 0 ms timer runs at once')
      .waitFor();
    await page.evaluate(axe.source);
    assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
    await button(page, /^Next lesson: /).click();
    await eventually(() => new URL(page.url()).hash, '#lesson=delays');
  });

  it('is exported, cleared and imported, and a bad file or a full storage loses nothing', async (t) => {
    const page = await openSite(t);
    const dialog = page.locator('dialog');
    await openProgress(page);
    await importText(page, `\uFEFF${FIXTURE}`);
    await dialog.getByText(/^Lessons done: 2 of/).waitFor();
    const record = await progressOf(page);

    for (const [text, complaint] of [
      [FIXTURE.slice(0, 200), /is damaged/],
      ['{"name": "a package"}', /not a record/],
      [FIXTURE.replace('"version": 1', '"version": 2'), /later version/],
      [FIXTURE.replace('2026-02-28', 'Tuesday'), /is damaged/],
      [FIXTURE.replace('"The event loop"', '"<b>Mine</b>", "address": "x"'), /another course, “<b>Mine/],
    ]) {
      await importText(page, text);
      await dialog.getByRole('alert').getByText(complaint).waitFor();
      assert.deepEqual(await progressOf(page), record);
    }

    const file = await download(page, 'Export');
    await button(page, 'Clear').click();
    await button(page, 'Clear it all').click();
    await dialog.getByText(/^Lessons done: 0 of/).waitFor();

    await fillStorage(page);
    await importText(page, readFileSync(file, 'utf8'));
    await dialog.getByText(/storage is full or blocked/).waitFor();
    assert.deepEqual(await progressOf(page), record);

    const newer = '{"format":"loopscope-progress","version":2}';
    await page.evaluate(
      ([key, text]) => [localStorage.clear(), localStorage.setItem(key, text)],
      [KEY, newer],
    );
    await importText(page, FIXTURE);
    await dialog.getByText(/later version of loopscope wrote/).waitFor();
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), newer);
  });
});
