// Generated pages of sized boxes have Chromium's rectangles, to within a pixel. run.mjs tries more of them.

import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { openComparison } from './compare.mjs';
import { generatePage, KINDS } from './generate.mjs';

const PAGES_OF_A_KIND = 25;

let comparison;
before(async () => {
  comparison = await openComparison();
});
after(() => comparison.close());

for (const kind of KINDS) {
  it(`${kind} pages`, async () => {
    const pages = Array.from({ length: PAGES_OF_A_KIND }, (_, index) => generatePage(index + 1, kind));
    assert.deepEqual(await comparison.differencesIn(pages), []);
  });
}
