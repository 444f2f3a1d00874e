import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, it } from 'node:test';
import { loopscope, ROOT } from '../support/cli.mjs';

const COURSE = path.join(ROOT, 'tests/cli/fixtures/course');

describe('search', () => {
  it('lists the lessons of a folder that have the words, and ends with 1 if none has', async () => {
    const found = await loopscope(['search', 'two', 'QUEUE', '--course', COURSE]);
    assert.equal(found.status, 0, found.stderr);
    assert.match(found.stdout, /^two-queues: Two queues\n {4}\S/);

    const none = await loopscope(['search', 'zebra', '--course', path.join(COURSE, 'course.md')]);
    assert.deepEqual([none.status, none.stdout], [1, '']);
    assert.match(none.stderr, /^No lesson matches/);
  });

  it("reads the built site's index of the language, and says when that is missing", async (t) => {
    const site = mkdtempSync(path.join(tmpdir(), 'loopscope-search-'));
    t.after(() => rmSync(site, { recursive: true }));
    const index = path.join(ROOT, 'tests/tutor/fixtures/search-index-v1.json');
    cpSync(index, path.join(site, 'lessons/search-index/zh-Hant.json'));
    const search = (...args) =>
      loopscope(['search', ...args], { env: { ...process.env, LOOPSCOPE_SITE: site } });

    const { hits } = JSON.parse((await search('倒數', '--language', 'zh-Hant', '--json')).stdout);
    assert.equal(hits[0].id, 'timer');
    assert.deepEqual(hits[0].excerpt.pieces[1], { text: '倒數', isMatch: true });

    for (const [args, message] of [
      [['timer'], /search-index\/en\.json/],
      [['timer', '--language', 'de'], /no language "de"/],
      [[], /give the words/],
    ]) {
      const { status, stderr } = await search(...args);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });
});
