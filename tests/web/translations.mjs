// Lessons in the reader's language.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../support/cli.mjs';
import {
  button,
  download,
  editorText,
  eventually,
  firstRun,
  newPage,
  openCoursePage,
  openFromDisk,
  read,
  SCRIPT_TAG,
  seek,
  siteUrl,
  writePrinting,
} from './support.mjs';

const titleOf = (file) => /^# (.*)$/m.exec(readFileSync(path.join(ROOT, 'examples', file), 'utf8'))[1];
const showsTitle = (page, title) => eventually(() => page.locator('.lesson-head h2').textContent(), title);
const speak = (page, language) =>
  page.evaluate((tag) => document.querySelector('loop-scope').setAttribute('lang', tag), language);

describe('translated lessons', () => {
  it('are fetched for their language alone, swapped in place, and go along into an exported page', async (t) => {
    const page = await newPage(t);
    const bundles = [];
    page.on('request', (request) =>
      bundles.push(...(/translations\.[\w-]+\.json/.exec(request.url()) ?? [])),
    );
    await page.goto(`${await siteUrl()}#lesson=zero-delay`);
    await firstRun(page);
    await writePrinting(page, 'mine');
    await seek(page, 2);
    assert.deepEqual(bundles, []);

    await speak(page, 'fa');
    await showsTitle(page, titleOf('timers/zero-delay.fa.md'));
    assert.equal(await page.locator('.goal .prose').getAttribute('dir'), 'rtl');
    assert.equal(await page.locator('.lesson .by-model').count(), 1);
    assert.deepEqual([await editorText(page), await read(page, 'step')], ['console.log("mine")', 2]);
    assert.deepEqual(bundles, ['translations.fa.json']);

    await speak(page, 'en');
    await showsTitle(page, titleOf('timers/zero-delay.md'));
    await button(page, 'Share').click();
    const exported = await openFromDisk(t, await download(page, 'Offline page (HTML)'));
    await speak(exported, 'zh-Hant');
    await showsTitle(exported, titleOf('timers/zero-delay.zh-Hant.md'));
  });

  it("are found beside a teacher's files, and give way to the original if missing or different", async (t) => {
    const files = {
      'course.md': '# Mine\n\n## All\n\n1. [First](a.js)\n2. [Second](b.js)',
      'course.zh-Hant.md': '# 我的課\n\n## 全部\n\n1. [第一課](a.js)\n2. [第二課](b.js)',
      'a.js': 'console.log(1);',
      'a.md': '# First\n\nIt prints `1`.',
      'a.zh-Hant.md': '# 第一課\n\n它會印出 `1`。',
      'a.fa.md': '# درس اول\n\nاین برنامه `2` را چاپ می‌کند.',
      'b.js': 'console.log(2);',
      'b.md': '# Second\n\nIt prints `2`.',
    };
    const body = `${SCRIPT_TAG}<loop-scope course="course.md" lang="zh-Hant"></loop-scope>`;
    const page = await openCoursePage(t, body, { files });
    const remark = page.locator('.lesson .untranslated');
    await showsTitle(page, '第一課');
    assert.equal(await page.locator('.lesson :is(.untranslated, .by-model)').count(), 0);

    await speak(page, 'fa');
    await remark.waitFor();
    await showsTitle(page, 'First');
    const look = (text) => [text.closest('[lang]').lang, getComputedStyle(text).direction];
    assert.deepEqual(await page.getByText('It prints').evaluate(look), ['en', 'ltr']);

    await speak(page, 'zh-Hant');
    await button(page, '課程').click();
    await page.getByRole('dialog').getByText('第二課').click();
    await showsTitle(page, 'Second');
    assert.equal(await remark.count(), 1);
  });
});
