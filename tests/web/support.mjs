// One Chromium and one server for all the tests in browsers, and the steps that they share.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../web/serve.mjs';
import { launchHeadlessShell } from '../support/chromium.mjs';
import { ROOT } from '../support/cli.mjs';

export const SITE = path.resolve(ROOT, process.env.LOOPSCOPE_SITE ?? 'build/site');

/** Only a failing test waits this long, so it can be generous to a slow machine. */
export const PATIENCE_MS = 60_000;

export const ORDER_PROGRAM = `console.log('start');
setTimeout(function late() { console.log('timer'); }, 0);
Promise.resolve().then(function soon() { console.log('promise'); });
console.log('end');`;
export const ORDER_OUTPUT = ['start', 'end', 'promise', 'timer'];

const closers = [];

function once(start) {
  let started;
  return () => {
    started ??= start();
    return started;
  };
}

export const browser = once(async () => {
  const launched = await launchHeadlessShell();
  closers.push(() => launched.close());
  return launched;
});

/** Resolves to the address of a server of its own, and so of another origin. */
export async function serveFolder(folder) {
  const server = await serve(folder);
  closers.push(server.close);
  return server.url;
}

export const siteUrl = once(() => serveFolder(SITE));

/** A temporary folder that holds these texts, by path. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'loopscope-'));
  closers.push(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export async function closeAll() {
  for (const close of closers.splice(0).reverse()) await close();
}

/** A page in a profile of its own. It closes when test `t` ends, which fails if the page threw. */
export async function newPage(t, options = {}) {
  const settings = {
    viewport: { width: 1100, height: 700 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  };
  const context = await (await browser()).newContext({ ...settings, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  context.on('weberror', (event) => errors.push(event.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

/** Waits until `read()` gives `expected`. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** A property of the first element in a page or a frame. */
export const read = (page, name) => page.evaluate((key) => document.querySelector('loop-scope')?.[key], name);

export const firstRun = (page) => eventually(async () => (await read(page, 'stepCount')) > 0, true);

export const load = (page, program) =>
  page.evaluate((given) => document.querySelector('loop-scope').load(given), program);

export const seek = (page, step) =>
  page.evaluate((to) => {
    document.querySelector('loop-scope').step = to;
  }, step);

/** The site after its first run, or with `program` loaded. Other options are those of a browser context. */
export async function openSite(t, { place = '', program, ...options } = {}) {
  const page = await newPage(t, options);
  await page.goto((await siteUrl()) + place);
  await (program ? load(page, program) : firstRun(page));
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

export const editor = (page) => page.locator('.editor:visible .cm-content');

/** Replaces the open tab's text, as a paste does. */
export async function write(page, text) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** A paste from the clipboard, which the page may put to another use. */
export const paste = (page, text) =>
  editor(page).evaluate((element, pasted) => {
    element.focus();
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export const editorText = (page) =>
  editor(page).evaluate((element) => {
    if (element.querySelector('.cm-placeholder')) return '';
    return [...element.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\n');
  });

export const toggleBreakpoint = (page, line) =>
  page.locator('.editor:visible .cm-lineNumbers').getByText(String(line), { exact: true }).click();

export const breakpointLines = (page) => page.locator('.editor:visible .breakpoint').allTextContents();

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();

/** A browser context's `storageState`, with a fixture's entries at the origin of `url`. */
export function storageOf(name, url) {
  const localStorage = Object.entries(JSON.parse(fixture(name))).map(([name, value]) => ({ name, value }));
  return { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
}

/** Leaves no room in localStorage, under keys that start with "filler". */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

/** Types a program that prints `word`, and waits for its run. */
export async function writePrinting(page, word) {
  await write(page, `console.log("${word}")`);
  await eventually(() => read(page, 'output'), [word]);
}

export const consoleLines = (page) => page.locator('.console .logged').allTextContents();

/** A page of someone else's, on an origin of its own. `SITE/` in its files stands for the site's address. */
export async function openCoursePage(t, body, { files = {}, head = '', prepare, ...options } = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A course</title>${head}
    <link rel="icon" href="data:,"><main><h1>A course</h1>${body}</main>`;
  const url = await serveFolder(
    folderOf({ ...files, 'index.html': html.replaceAll('SITE/', await siteUrl()) }),
  );
  const page = await newPage(t, options);
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export const SCRIPT_TAG = '<script type="module" src="SITE/loopscope.js"></script>';

/** The canvas as it is once it has been drawn on and has come to rest. */
export async function picture(scope) {
  const canvas = scope.locator('canvas');
  await eventually(() => canvas.evaluate(countColors).then((count) => count > 20), true);
  const take = async (element) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return element.toDataURL();
  };
  let taken;
  await eventually(async () => {
    const before = taken;
    taken = await canvas.evaluate(take);
    return taken === before;
  }, true);
  return taken;
}

function countColors(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** `choose` sets the dialog's options. */
export async function shareTexts(page, choose) {
  await button(page, 'Share').click();
  await choose?.();
  const text = (name) => page.getByRole('textbox', { name }).inputValue();
  await eventually(async () => (await text('Link to this step')) !== '', true);
  return {
    link: await text('Link to this step'),
    element: await text('Embed in a page'),
    frame: await text('Embed as an iframe'),
  };
}

export async function download(page, name) {
  const [started] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const file = path.join(folderOf(), started.suggestedFilename());
  await started.saveAs(file);
  return file;
}

export async function openFromDisk(t, file) {
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(file).href);
  await firstRun(page);
  return page;
}

/** Shares what `page` shows, and gives `check` the link, both snippets and the offline page, each opened. */
export async function inEachSharedForm(t, page, check, choose) {
  const { link, element, frame } = await shareTexts(page, choose);
  const file = await download(page, 'Offline page (HTML)');
  const openLink = async () => {
    const linked = await newPage(t);
    await linked.goto(link);
    return linked;
  };
  for (const open of [
    openLink,
    () => openCoursePage(t, element),
    () => openCoursePage(t, frame),
    () => openFromDisk(t, file),
  ]) {
    const opened = await open();
    await firstRun(opened.frames().at(-1));
    await check(opened.frames().at(-1));
    await opened.close();
  }
}

/** Makes a prediction with the mouse, or with `press`. */
export async function predict(page, lines, press = (locator) => locator.click()) {
  for (const line of lines) await press(button(page.locator('.pool'), line));
  await press(button(page, 'Check'));
}

/** Gives a function that reads the details of the page's score events from now on. */
export async function hearScores(page) {
  await page.evaluate(() => {
    window.scores = [];
    addEventListener('loopscope-score', ({ detail }) => window.scores.push(detail));
    addEventListener('message', ({ data }) => data?.type === 'loopscope-score' && window.scores.push(data));
  });
  return () => page.evaluate(() => window.scores);
}

export const LAPTOP = { viewport: { width: 1366, height: 657 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Waits until all of an element shows: in the window, and in whatever scrolls or frames it. */
export function seenWhole(locator) {
  const share = (element) =>
    new Promise((resolve) =>
      new IntersectionObserver(([entry], observer) => {
        observer.disconnect();
        resolve(entry.intersectionRatio);
      }).observe(element),
    );
  return eventually(async () => (await locator.evaluate(share)) > 0.98, true);
}

/** Where the canvas is magenta, in the middle. */
export async function findMagenta(page) {
  const find = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    const [first, last] = [pixels.indexOf(0xffff00ff), pixels.lastIndexOf(0xffff00ff)];
    const { width } = canvas;
    return first < 0 ? null : { x: ((first % width) + (last % width)) / 2, y: (first + last) / 2 / width };
  };
  await eventually(async () => (await page.locator('canvas').evaluate(find)) !== null, true);
  return page.locator('canvas').evaluate(find);
}
