import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  eventually,
  firstRun,
  openCoursePage,
  openSite,
  PHONE,
  SCRIPT_TAG,
  seenWhole,
} from './support.mjs';

const hitTitles = (page) => page.locator('.found b').allTextContents();
const searchStatus = (page) => page.locator('.found [role=status]');

describe('the search of lessons', () => {
  it('loads its index at the first word, says when that fails, and works by keyboard', async (t) => {
    const page = await openSite(t);
    let requests = 0;
    await page.route('**/search-index/en.json', (route) =>
      ++requests > 1 ? route.continue() : route.abort(),
    );
    await button(page, 'Lessons').click();
    await page.getByRole('searchbox').waitFor();
    assert.equal(requests, 0);
    await page.keyboard.insertText('zzzz');
    await searchStatus(page).getByText('The search could not be loaded.').waitFor();
    await button(page, 'Try again').click();
    await searchStatus(page).getByText('No lesson matches.').waitFor();

    await page.keyboard.press('Escape');
    await page.getByRole('heading', { name: 'Further chapters' }).waitFor();
    await page.keyboard.type('layout thrash');
    await eventually(async () => (await hitTitles(page))[0], 'Layout thrashing');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await eventually(() => new URL(page.url()).hash, '#lesson=layout-thrashing');
    assert.equal(requests, 2);
  });

  it('waits for an input method, on a phone, whose menu opens at the open lesson', async (t) => {
    const page = await openSite(t, { ...PHONE, locale: 'zh-TW', place: '#lesson=deadlock' });
    await button(page, '課程').tap();
    await seenWhole(page.locator('.entry[aria-current=true]'));
    assert.match(await page.locator('a.pages').getAttribute('href'), /\/lessons\.zh-Hant\.html$/);

    await page.getByRole('searchbox').tap();
    await page.keyboard.insertText('await');
    await page.locator('.found .entry').first().waitFor();
    const before = await hitTitles(page);
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', { text: 'ㄨㄟˊ', selectionStart: 3, selectionEnd: 3 });
    await page.waitForTimeout(300);
    assert.deepEqual(await hitTitles(page), before);
    await keyboard.send('Input.insertText', { text: '微任務' });
    await page.locator('.found mark', { hasText: '微任務' }).first().waitFor();
    assert.equal(await page.getByRole('searchbox').inputValue(), 'await微任務');
  });

  it("reads a teacher's course that no build has packed", async (t) => {
    const files = {
      'my/course.md': '# Mine\n\n## All\n\n1. [First](first.js)\n2. [Second](second.js)\n3. [Lost](lost.js)',
      'my/first.js': '',
      'my/first.md': '# First',
      'my/second.js': `new Worker('job.js');`,
      'my/second.md': '# Second\n\nA `<b>` zebra.',
      'my/second.fa.md': '# دوم\n\nیک گورخر `<b>`.',
      'my/second.files/job.js': 'queueMicrotask(close);',
    };
    const body = `${SCRIPT_TAG}<loop-scope lang="fa" course="my/course.md"></loop-scope>`;
    const page = await openCoursePage(t, body, { files });
    await firstRun(page);
    await button(page, 'درس‌ها').click();
    await page.getByRole('searchbox').fill('يك zebra queueMicro');
    await eventually(() => hitTitles(page), ['Second']);
    assert.match(await page.locator('.hit-text').textContent(), /یک گورخر .<b>/);
    assert.match(await searchStatus(page).textContent(), /1 درس بارگیری نشد/);
    assert.equal(await page.locator('a.pages').count(), 0);
  });
});
