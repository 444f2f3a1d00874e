import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, eventually, firstRun, load, openSite, seek } from './support.mjs';

describe('the Memory panel', () => {
  it('is off at first, tells an alias from a copy once it is on, and is remembered', async (t) => {
    const page = await openSite(t);
    await load(page, { code: 'const a = [1], b = a, c = [...a];\nconsole.log(a);' });
    await seek(page, 1e9);
    const section = page.locator('[data-section="memory"]');
    const toggle = button(page, 'Memory');
    assert.equal(await toggle.getAttribute('aria-pressed'), 'false');
    assert.equal(await section.count(), 0);

    await toggle.click();
    await eventually(async () => /a and b are the same object/.test(await section.textContent()), true);
    assert.match(await section.textContent(), /c points to Array\(1\) #2/);

    await page.reload();
    await firstRun(page);
    assert.equal(await toggle.getAttribute('aria-pressed'), 'true');
    await page.keyboard.press('m');
    assert.equal(await toggle.getAttribute('aria-pressed'), 'false');
    await eventually(() => section.count(), 0);
  });
});
