import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, eventually, ORDER_OUTPUT, ORDER_PROGRAM, openSite, read, write } from './support.mjs';

/** The pause lets whatever the first click starts appear before the second. */
async function doubleClick(page, locator, delay) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await delay?.();
  }
}

describe('a double click', () => {
  it('opens one dialog, and leaves it open', async (t) => {
    const page = await openSite(t);
    const dialog = page.locator('dialog');
    for (const name of ['Share', 'Lessons', 'Settings', 'Add a file']) {
      for (const delay of [undefined, () => dialog.waitFor()]) {
        await doubleClick(page, button(page, name), delay);
        await dialog.waitFor();
        await page.keyboard.press('Escape');
        await eventually(() => dialog.count(), 0);
      }
    }
  });

  it('places one line of a prediction, and takes one back', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await button(page, 'Predict').click();
    const placed = page.locator('.answer button');
    await page.locator('.pool').waitFor();
    await doubleClick(page, page.locator('.pool button').first());
    assert.equal(await placed.count(), 1);
    for (const _ of ORDER_OUTPUT.slice(1)) await page.keyboard.press('Enter');
    assert.equal(await placed.count(), 4);
    await doubleClick(page, placed.first());
    assert.equal(await placed.count(), 3);
  });

  it('removes one input and deletes one draft, but steps twice and clicks the page twice', async (t) => {
    const program = {
      html: '<button id="b">0</button>',
      code: 'b.onclick = () => console.log(++b.textContent);',
    };
    const page = await openSite(t, { program });
    await doubleClick(page, button(page, 'Step forward'));
    assert.equal(await read(page, 'step'), 2);

    await page.keyboard.press('End');
    await button(page, 'Inputs').click();
    const inputs = button(page, /^Remove: /);
    await doubleClick(page, button(page, 'Click 0'));
    await eventually(() => inputs.count(), 2);
    await doubleClick(page, inputs.first());
    assert.equal(await inputs.count(), 1);

    await write(page, '// mine');
    await button(page, 'Lessons').click();
    await doubleClick(page, button(page, /^Delete the draft/));
    await button(page, /^Restore the draft/).waitFor();
  });
});
