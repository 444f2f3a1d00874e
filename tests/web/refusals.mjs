import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openCoursePage, SCRIPT_TAG } from './support.mjs';

describe("The engine's own English", () => {
  it("is shown in the reader's language, and follows a change of it", async (t) => {
    const body = `${SCRIPT_TAG}
      <loop-scope id="refused" lang="zh-Hant"><pre>new TextDecoder('big5')</pre></loop-scope>
      <loop-scope id="broken" lang="zh-Hant" course="broken.md"></loop-scope>`;
    const page = await openCoursePage(t, body, {
      files: { 'broken.md': '# Broken\n\n1. [No chapter](a.js)' },
    });
    await page.locator('#refused .banner').getByText('不支援編碼 big5。').waitFor();
    await page.locator('#broken').scrollIntoViewIfNeeded();
    const notice = page.locator('#broken').getByRole('alert');
    await notice.getByText('每一課都要屬於某個章節。').waitFor();

    await page.locator('loop-scope').evaluateAll((all) => {
      for (const element of all) element.lang = 'fa';
    });
    await notice.getByText('هر درس به یک فصل تعلق دارد.').waitFor();
    await page.locator('#refused .banner').getByText('پشتیبانی نمی‌شود.').waitFor();
    assert.doesNotMatch(await page.locator('#refused .banner').textContent(), /supported|reads/);
  });
});
