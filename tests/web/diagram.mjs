// The diagram's own behaviour is tested in tests/ui. This is what the page adds to it.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually, firstRun, LAPTOP, ORDER_PROGRAM, openSite, picture, seek } from './support.mjs';

describe('the diagram', () => {
  it('lights the code of the card that is pointed at', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM }, ...LAPTOP });
    await page.locator('loop-scope').evaluate((element) => {
      for (element.step = 0; element.state.log !== 'end'; ) element.step++;
    });
    await picture(page);
    const lit = async () => (await page.locator('.pointed-text').allTextContents()).join('');
    const seen = new Set();
    for (let presses = 0; presses < 10; presses++) {
      await page.locator('canvas').press('ArrowDown');
      await page.evaluate(() => new Promise(requestAnimationFrame));
      seen.add(await lit());
    }
    assert.ok(seen.has("function soon() { console.log('promise'); }"), [...seen].join('\n'));
    await page.keyboard.press('Escape');
    await eventually(lit, '');
  });

  it('remembers the panel that fills it', async (t) => {
    const page = await openSite(t, LAPTOP);
    const whole = await picture(page);
    await page.locator('canvas').click({ position: { x: 60, y: 18 } });
    await page.mouse.move(0, 0);
    const filled = await picture(page);
    assert.notEqual(filled, whole);

    await page.reload();
    await firstRun(page);
    assert.equal(await picture(page), filled);
    await page.locator('canvas').press('Escape');
    assert.equal(await picture(page), whole);
  });

  it("keeps the backticks of the learner's code in its sentence", async (t) => {
    const page = await openSite(t, { program: { code: 'const word = `hi`;' } });
    const sentences = [];
    for (const step of [1, 2, 3]) {
      await seek(page, step);
      sentences.push(await page.locator('.narration').textContent());
    }
    assert.ok(
      sentences.some((sentence) => sentence.includes('const word = `hi`')),
      sentences.join('\n'),
    );
  });
});
