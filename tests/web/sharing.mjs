import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../web/serve.mjs';
import { loopscope } from '../support/cli.mjs';
import {
  button,
  editor,
  eventually,
  firstRun,
  folderOf,
  load,
  newPage,
  ORDER_PROGRAM,
  openCoursePage,
  openSite,
  picture,
  read,
  SITE,
  seek,
  shareTexts,
  siteUrl,
  write,
} from './support.mjs';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();

const RICH = {
  code: `document.querySelector('#b').onclick = async () => console.log(await (await fetch('a.txt')).text());
console.log('</script><!-- $& 你好 سلام 👋');`,
  html: '<button id="b">B &amp; b</button>',
  files: { 'a.txt': 'from a file' },
  inputs: [{ kind: 'click', time: 50, selector: '#b' }],
};
const RICH_OUTPUT = ['</script><!-- $& 你好 سلام 👋', 'from a file'];

async function download(page, name) {
  const [started] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const file = path.join(folderOf(), started.suggestedFilename());
  await started.saveAs(file);
  return file;
}

async function openFromDisk(t, file) {
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(file).href);
  await firstRun(page);
  return page;
}

describe('links', () => {
  it('carry the program, its inputs and the step, as do both snippets', async (t) => {
    const page = await openSite(t, { program: RICH });
    await seek(page, 4);
    const state = await read(page, 'state');
    const { link, element, frame } = await shareTexts(page);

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
    const localStorage = Object.entries(JSON.parse(fixture('storage-v1.json'))).map(([name, value]) => ({
      name,
      value,
    }));
    const origins = [{ origin: new URL(await siteUrl()).origin, localStorage }];
    const page = await openSite(t, { storageState: { cookies: [], origins } });
    assert.deepEqual(await read(page, 'output'), ['kept']);
    assert.equal(await page.locator('.app').getAttribute('data-theme'), 'dark');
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
    await page.locator('.chapter .entry').last().click();
    await page.locator('.lesson').waitFor();
  });
});
