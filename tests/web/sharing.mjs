import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { serve } from '../../web/serve.mjs';
import { loopscope } from '../support/cli.mjs';
import {
  breakpointLines,
  button,
  download,
  editor,
  eventually,
  fillStorage,
  firstRun,
  fixture,
  folderOf,
  inEachSharedForm,
  load,
  newPage,
  ORDER_PROGRAM,
  openCoursePage,
  openFromDisk,
  openSite,
  picture,
  read,
  SCRIPT_TAG,
  SITE,
  seek,
  shareTexts,
  siteUrl,
  storageOf,
  write,
  writePrinting,
} from './support.mjs';

const RICH = {
  code: `document.querySelector('#b').onclick = async () => console.log(await (await fetch('a.txt')).text());
console.log('</script><!-- $& 你好 سلام 👋');`,
  html: '<button id="b">B &amp; b</button>',
  files: { 'a.txt': 'from a file' },
  inputs: [{ kind: 'click', time: 50, selector: '#b' }],
};
const RICH_OUTPUT = ['</script><!-- $& 你好 سلام 👋', 'from a file'];

describe('links', () => {
  it('carry the program, its inputs and the step, as do both snippets', async (t) => {
    const page = await openSite(t, { program: RICH });
    await seek(page, 4);
    const state = await read(page, 'state');
    const { link, element, frame } = await shareTexts(page);

    assert.match(frame, / allow="clipboard-write"/);
    const linked = await newPage(t);
    await linked.goto(link);
    const embedding = await openCoursePage(t, element);
    const framing = await openCoursePage(t, frame);
    for (const opened of [linked, embedding, framing.frames()[1]]) {
      await eventually(() => read(opened, 'output'), RICH_OUTPUT);
      assert.deepEqual(await read(opened, 'state'), state);
    }
  });

  it('of version 1 still open', async (t) => {
    const page = await openSite(t, { place: fixture('link-v1.txt') });
    assert.deepEqual(await read(page, 'output'), ['سلام', 'tick', '你好 👋']);
    assert.equal(await read(page, 'step'), 3);
  });

  it('of version 2 still open, as a lesson and at their moment, whatever its number has become', async (t) => {
    const page = await openSite(t, { place: fixture('link-v2.txt') });
    assert.deepEqual(await read(page, 'output'), ['turn 1', 'turn 2', 'turn 3']);
    assert.equal((await read(page, 'state')).log, 'turn 2');
    await page.locator('.pager').getByText(/^1 \//).waitFor();
  });

  it('open a lesson as a lesson, as do both snippets and the offline page', async (t) => {
    const markdown = '# My lesson\n\nGoal: See <b>it</b>.\n\n## Line 1\n\nA note.\n';
    const ofCourse = await openSite(t, { place: '#lesson=nested-calls' });
    const markup = `${SCRIPT_TAG}<loop-scope lesson="mine.md?v=2"><pre>console.log(1)</pre></loop-scope>`;
    const own = await openCoursePage(t, markup, { files: { 'mine.md': markdown } });
    await firstRun(own);
    const lessonOf = async (page) => ({
      title: await page.locator('.lesson-head h2').textContent(),
      hasNotes: (await page.locator('.noted-line').count()) > 0,
      output: await read(page, 'output'),
    });
    for (const [page, isEdited] of [
      [ofCourse, false],
      [ofCourse, true],
      [own, true],
    ]) {
      if (isEdited) {
        await write(page, 'console.log("edited")');
        await eventually(() => read(page, 'output'), ['edited']);
      }
      const shown = await lessonOf(page);
      assert.equal(shown.hasNotes, !isEdited);
      await inEachSharedForm(t, page, (opened) => eventually(() => lessonOf(opened), shown));
    }
  });

  it('carry Run further', async (t) => {
    const code = 'let n = 0; setInterval(() => { if (++n % 6000 === 0) console.log(n); }, 5);';
    const page = await openSite(t, { program: { code } });
    await button(page, 'Run further').click();
    const output = ['6000', '12000', '18000'];
    await eventually(() => read(page, 'output'), output);
    await inEachSharedForm(t, page, (opened) => eventually(() => read(opened, 'output'), output));
  });

  it('that are damaged say so, and keep the work', async (t) => {
    const page = await openSite(t);
    await write(page, 'console.log("mine")');
    await eventually(() => read(page, 'output'), ['mine']);
    const assertKept = async () => {
      await page
        .getByRole('alert')
        .getByText(/link is damaged/)
        .waitFor();
      assert.equal(await editor(page).textContent(), 'console.log("mine")');
    };
    await page.goto((await siteUrl()) + fixture('link-v1.txt').slice(0, -9));
    await assertKept();
    await page.reload();
    await assertKept();
  });
});

describe('drafts', () => {
  it('survive a reload, a lesson and a link', async (t) => {
    const page = await openSite(t);
    await write(page, 'console.log("mine")');
    await eventually(() => read(page, 'output'), ['mine']);
    await page.reload();
    await eventually(() => read(page, 'output'), ['mine']);

    await button(page, 'Lessons').click();
    await page.locator('.chapter .entry').first().click();
    await page.locator('.lesson').waitFor();
    await page.goto((await siteUrl()) + fixture('link-v1.txt'));
    await eventually(async () => (await read(page, 'output'))[1], 'tick');
    await write(page, 'console.log("another")');
    await button(page, 'Lessons').click();
    await eventually(() => page.locator('.draft').count(), 2);
    await page.locator('.draft .entry').last().click();
    await eventually(() => read(page, 'output'), ['mine']);
  });

  it('and settings of version 1 still open', async (t) => {
    const page = await openSite(t, { storageState: storageOf('storage-v1.json', await siteUrl()) });
    assert.deepEqual(await read(page, 'output'), ['kept']);
    assert.equal(await page.locator('.app').getAttribute('data-theme'), 'dark');

    await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
    await writePrinting(page, 'migrated');
    await page.reload();
    await eventually(() => read(page, 'output'), ['migrated']);
    assert.equal(await page.locator('.app').getAttribute('data-theme'), 'dark');
    await button(page, 'Lessons').click();
    assert.match(await page.locator('.draft').textContent(), /^A draft/);
  });

  it('and settings of version 2 still open', async (t) => {
    const page = await openSite(t, { storageState: storageOf('storage-v2.json', await siteUrl()) });
    assert.deepEqual(await read(page, 'output'), ['kept', 'twice']);
    assert.deepEqual(await breakpointLines(page), ['2']);
    await page.locator('.pager').getByText(/^1 \//).waitFor();
    assert.equal(await page.locator('canvas:visible').count(), 0);
  });
});

describe('what can be kept', () => {
  it('is a PNG of twice the size of the canvas', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    const shown = await picture(page);
    const width = await page.locator('canvas').evaluate((canvas) => canvas.clientWidth);
    await button(page, 'Share').click();
    const png = readFileSync(await download(page, 'Picture (PNG)'));
    assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16)], ['PNG', 2 * width]);
    assert.ok(png.length > (shown.length * 3) / 4, 'it holds more than the canvas');
  });

  it('is a page that works from disk with no network', async (t) => {
    const page = await openSite(t, { program: RICH });
    await button(page, 'Share').click();
    const exported = await openFromDisk(t, await download(page, 'Offline page (HTML)'));
    assert.deepEqual(await read(exported, 'output'), RICH_OUTPUT);
    await picture(exported);
    await write(exported, '// host: node\nsetImmediate(() => console.log("edited"));');
    await eventually(() => read(exported, 'output'), ['edited']);
  });

  it('keeps the edits of an offline page, and saves a copy that has them', async (t) => {
    const page = await openSite(t, { program: RICH });
    await button(page, 'Share').click();
    const exported = await openFromDisk(t, await download(page, 'Offline page (HTML)'));
    await writePrinting(exported, '</script> edited');
    await exported.reload();
    await eventually(() => read(exported, 'output'), ['</script> edited']);

    await button(exported, 'Share').click();
    const copy = await openFromDisk(t, await download(exported, 'Offline page (HTML)'));
    assert.deepEqual(await read(copy, 'output'), ['</script> edited']);
    await button(exported, 'Reset').click();
    await eventually(() => read(exported, 'output'), RICH_OUTPUT);

    await fillStorage(copy);
    await write(copy, 'console.log("not kept")');
    await copy
      .getByRole('alert')
      .getByText(/cannot keep your edits/)
      .waitFor();
  });

  it('is the same page from the command line', async (t) => {
    const cwd = folderOf({ 'a.js': `// click: #b @ 50\n${RICH.code}`, 'a.html': RICH.html, ...RICH.files });
    const env = { ...process.env, LOOPSCOPE_SITE: SITE };
    assert.equal((await loopscope(['export', 'a.js', '-o', 'page.html'], { cwd, env })).status, 0);
    assert.deepEqual(await read(await openFromDisk(t, path.join(cwd, 'page.html')), 'output'), RICH_OUTPUT);
  });

  it('is the whole site, under any path, after one visit', async (t) => {
    const folder = folderOf();
    cpSync(SITE, path.join(folder, 'some/path'), { recursive: true });
    const server = await serve(folder);
    t.after(server.close);
    const page = await newPage(t, { serviceWorkers: 'allow' });
    await page.goto(`${server.url}some/path/`);
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), 'activated');
    server.close();

    await page.reload();
    await firstRun(page);
    await load(page, RICH);
    assert.deepEqual(await read(page, 'output'), RICH_OUTPUT);
    await button(page, 'Lessons').click();
    await page.locator('.chapter summary').last().click();
    await page.locator('.chapter .entry').last().click();
    await page.locator('.lesson').waitFor();
  });
});
