import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../support/cli.mjs';
import {
  button,
  consoleLines,
  eventually,
  load,
  ORDER_OUTPUT,
  ORDER_PROGRAM,
  openSite,
  predict,
  read,
  seek,
} from './support.mjs';

const RACE = `setTimeout(() => console.log('timer'), 0);
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('message');
port2.postMessage(0);`;

async function openExercise(t, code, options) {
  const page = await openSite(t, { program: { code }, ...options });
  await page.evaluate(() =>
    addEventListener('loopscope-score', ({ detail }) => {
      window.score = detail;
    }),
  );
  await button(page, 'Predict').click();
  return page;
}

const assertScore = (page, right, matched, prediction) =>
  eventually(async () => {
    const score = await page.evaluate(() => window.score);
    return [score?.right, score?.matched, score?.total, score?.prediction];
  }, [right, matched, prediction.length, prediction]);

describe('the teaching tools', () => {
  it('say why a console line came when it did, and lead to each cause', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await seek(page, 1e9);
    await button(page, 'Why? timer').click();
    await page.locator('.cause', { hasText: 'line 2' }).first().click();
    const { line, running } = await read(page, 'state');
    assert.deepEqual([line, running.queue], [2, 'script']);
  });

  it('hide the run during an exercise, and accept the right order by keyboard', async (t) => {
    const page = await openExercise(t, ORDER_PROGRAM);
    await page.locator('.pool button:focus').waitFor();
    await page.keyboard.press('End');
    assert.equal(await read(page, 'step'), 0);
    assert.equal(await page.locator('canvas:visible, .console:visible').count(), 0);
    await predict(page, ORDER_OUTPUT, (locator) => locator.press('Enter'));
    await assertScore(page, true, 4, ORDER_OUTPUT);
    await page.locator('.verdict.right').waitFor();
  });

  it('take a wrong prediction to the step where it goes wrong', async (t) => {
    const page = await openExercise(t, ORDER_PROGRAM);
    const guess = ['start', 'end', 'timer', 'promise'];
    await predict(page, guess);
    await assertScore(page, false, 2, guess);
    assert.equal((await read(page, 'state')).log, 'promise');
    assert.match(await page.locator('.grade').textContent(), /microtask/);
    await button(page, 'Try again').click();
    await predict(page, ORDER_OUTPUT);
    await assertScore(page, true, 4, ORDER_OUTPUT);
  });

  it('count any legal order as right, by touch on a phone', async (t) => {
    const page = await openExercise(t, RACE, { hasTouch: true, viewport: { width: 390, height: 800 } });
    const unusual = (await read(page, 'output')).toReversed();
    await predict(page, unusual, (locator) => locator.tap());
    await assertScore(page, true, 2, unusual);
  });

  it('mark how many orders are possible, and replay another', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await button(page, /no other order is possible/i).waitFor();
    await load(page, { code: RACE });
    const usual = await read(page, 'output');
    await button(page, /2 possible orders/).click();
    await button(page, 'Replay').last().click();
    await eventually(() => read(page, 'output'), usual.toReversed());
  });
});

describe('the course', () => {
  const example = (name) => readFileSync(path.join(ROOT, 'examples', name), 'utf8');
  const entries = () => [...example('course.md').matchAll(/\[(.+)\]\((.+)\.\w+\)/g)];

  it('starts on the first lesson, ready to play', async (t) => {
    const page = await openSite(t);
    await button(page, 'Start the course').click();
    await page.locator('.pager').getByText(/^1 \//).waitFor();
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
    await button(page, 'Play').click();
    await eventually(() => consoleLines(page), example(`${entries()[0][2]}.out`).trimEnd().split('\n'));
  });

  it('lists every lesson, and opens a sample from the menu and by the pager', async (t) => {
    const page = await openSite(t);
    await page.evaluate(() => {
      window.runs = 0;
      addEventListener('loopscope-run', () => window.runs++);
    });
    const listed = page.locator('.chapter .entry');
    const pick = async (index) => {
      await button(page, 'Lessons').click();
      await eventually(() => listed.count(), entries().length);
      const closed = page
        .locator('details:not([open])')
        .filter({ has: page.getByText(String(index + 1), { exact: true }) });
      if ((await closed.count()) > 0) await closed.locator('summary').click();
      await listed.nth(index).click();
    };
    // The first of each pair is picked, and the second comes after it.
    const sample = [1, Math.floor(entries().length / 2), entries().length - 2].flatMap((index) => [
      index,
      index + 1,
    ]);
    for (const [turn, index] of sample.entries()) {
      const [, , id] = entries()[index];
      await (turn % 2 === 0 ? pick(index) : button(page, 'Next lesson').click());
      await eventually(() => page.evaluate(() => window.runs), turn + 1);
      assert.equal(new URL(page.url()).hash, `#lesson=${path.basename(id)}`);
      assert.equal(await page.locator('.notice *, .banner[data-tone=error]').count(), 0, id);
    }
  });
});
