// The course as pages that need no script.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { DomUtils, parseDocument } from 'htmlparser2';
import { eventually, firstRun, newPage, SITE, siteUrl } from './support.mjs';

describe('the plain pages', () => {
  it('are all reached by links from the front page, and no link is dead', () => {
    const reached = new Set([path.join(SITE, 'index.html')]);
    for (const file of reached) {
      assert.ok(existsSync(file), file);
      if (!file.endsWith('.html')) continue;
      const { children } = parseDocument(readFileSync(file, 'utf8'));
      for (const { attribs } of DomUtils.findAll(({ attribs }) => 'href' in attribs, children)) {
        const target = new URL(attribs.href, pathToFileURL(file));
        if (target.protocol === 'file:') reached.add(fileURLToPath(target));
      }
    }
    const lessons = readFileSync(path.join(SITE, 'lessons/course.md'), 'utf8').match(/^\d+\. \[/gm);
    const pages = readdirSync(path.join(SITE, 'read')).map((name) => path.join(SITE, 'read', name));
    assert.equal(pages.length, 3 * lessons.length);
    assert.deepEqual(
      pages.filter((file) => !reached.has(file)),
      [],
    );
  });

  it('fit a phone, and open the live lesson in their language', async (t) => {
    const page = await newPage(t, { viewport: { width: 390, height: 664 } });
    await page.goto(`${await siteUrl()}read/zero-delay.fa.html`);
    const title = await page.locator('h1').textContent();
    assert.match(await page.locator('figure').textContent(), /setTimeout/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

    await page.locator('.live').click();
    await firstRun(page);
    await eventually(() => page.title(), `${title} · loopscope`);
    assert.match(page.url(), /index\.html#lesson=zero-delay$/);
    await page.reload();
    await eventually(() => page.title(), `${title} · loopscope`);
    await page.goBack();
    assert.match(page.url(), /zero-delay\.fa\.html$/);
  });
});
