import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually, firstRun, openCoursePage, picture, read, SCRIPT_TAG, seek } from './support.mjs';

const EMBED = `<loop-scope panels="timeline" style="height: 400px"><pre>
for (let i = 0; i &lt; 20; i++) setTimeout(() => {}, i * 10);
</pre></loop-scope>`;

describe('the timeline', () => {
  it('zooms under a pinch, which does not move the player', async (t) => {
    const options = { viewport: { width: 390, height: 664 }, hasTouch: true };
    const page = await openCoursePage(t, SCRIPT_TAG + EMBED, options);
    await firstRun(page);
    const whole = await picture(page);
    const box = await page.locator('canvas').boundingBox();
    const y = box.y + 60;
    const stepAtTap = async () => {
      await page.touchscreen.tap(box.x + 320, y);
      await eventually(async () => (await read(page, 'step')) > 0, true);
      return read(page, 'step');
    };
    const far = await stepAtTap();
    await seek(page, 0);

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...places) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map((x, id) => ({ x: box.x + x, y, id })),
      });
    await touch('touchStart', 100, 140);
    await picture(page);
    for (const x of [170, 200, 230, 260]) await touch('touchMove', 100, x);
    await touch('touchEnd');
    assert.notEqual(await picture(page), whole);
    assert.equal(await read(page, 'step'), 0);
    assert.ok((await stepAtTap()) < far * 0.6);
  });
});
