import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { answer, progressOf, setProgress, ticked } from './learner.mjs';
import {
  button,
  editorText,
  eventually,
  firstRun,
  fixture,
  folderOf,
  newPage,
  openCoursePage,
  read,
  SCRIPT_TAG,
  seek,
  serveFolder,
  shareTexts,
  siteUrl,
  writePrinting,
} from './support.mjs';

const COURSE = {
  'my/course.md': `\uFEFF# Week 3\r\n\r\n## Basics\r\n\r\n1. [First](a/first.js)\r\n2. [Second](b/second.js)\r\n3. [Lost](lost.js)`,
  'my/a/first.js': `setTimeout(() => console.log('late'));\nconsole.log('now');`,
  'my/a/first.md': `<!-- loopscope lesson 3 -->
# First

![Two queues](../queues.svg)

| Queue | Next |
|---|---|
| Timers | [the second](../b/second.md) |

## Question: type

What prints?`,
  'my/queues.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="300"/>',
  'my/b/second.js': `console.log(document.querySelector('p').textContent);
new Worker('jobs/echo.js').onmessage = ({ data }) => console.log(data);`,
  'my/b/second.html': '<p>markup</p>',
  'my/b/second.md': '# Second',
  'my/b/second.files/jobs/echo.js': `importScripts('word.js');\npostMessage(word);`,
  'my/b/second.files/jobs/word.js': `var word = 'worker';`,
};
const FIRST_OUTPUT = ['now', 'late'];
const SECOND_OUTPUT = ['markup', 'worker'];

const courseUrl = async () => `${await serveFolder(folderOf(COURSE))}my/course.md`;

const listen = (page) =>
  page.addInitScript(() => {
    window.heard = [];
    for (const type of ['loopscope-lesson', 'loopscope-done'])
      addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.lesson}`));
    addEventListener(
      'message',
      ({ data }) => data.lesson && window.heard.push(`${data.type} ${data.lesson}`),
    );
  });
const heard = (page) => page.evaluate(() => window.heard);

const setAttribute = (page, name, value) =>
  page.evaluate((pair) => document.querySelector('loop-scope').setAttribute(...pair), [name, value]);

const showsPicture = (page) =>
  eventually(
    () =>
      page
        .getByRole('img', { name: 'Two queues' })
        .evaluate((image) => image.naturalWidth === 3000 && image.width <= image.parentElement.clientWidth),
    true,
  );

describe("a teacher's own course", () => {
  it('comes from another origin, with ticks, edits and a place that outlast a reload', async (t) => {
    const body = `${SCRIPT_TAG}<loop-scope course="${await courseUrl()}"></loop-scope>`;
    const page = await openCoursePage(t, body, { prepare: listen });
    const address = page.url();
    await eventually(() => read(page, 'output'), FIRST_OUTPUT);
    await showsPicture(page);
    await button(page.locator('.toolbar'), 'Predict').click();
    await answer(page, FIRST_OUTPUT);
    await page.locator('.verdict.right').waitFor();

    const { link } = await shareTexts(page);
    await page.keyboard.press('Escape');
    await writePrinting(page, 'mine');
    await button(page, 'First').click();
    await page.getByRole('cell').getByRole('link', { name: 'the second' }).click();
    await eventually(() => read(page, 'output'), SECOND_OUTPUT);
    assert.deepEqual(await ticked(page), ['First']);
    await seek(page, 1e6);
    await eventually(
      () => heard(page),
      ['loopscope-lesson first', 'loopscope-done first', 'loopscope-lesson second', 'loopscope-done second'],
    );

    await page.reload();
    await eventually(() => read(page, 'output'), SECOND_OUTPUT);
    assert.deepEqual(await ticked(page), ['First', 'Second']);
    await button(page, 'Next lesson').click();
    await page
      .getByRole('alert')
      .getByText(/lost\.(js|md) could not be loaded/)
      .waitFor();
    await setAttribute(page, 'lesson', 'first');
    await eventually(() => editorText(page), 'console.log("mine")');
    assert.equal(page.url(), address);

    const elsewhere = await newPage(t);
    await elsewhere.goto(link);
    await eventually(() => read(elsewhere, 'output'), FIRST_OUTPUT);
    await showsPicture(elsewhere);
  });

  it('opens at a place that version 1 stored', async (t) => {
    const prepare = (page) =>
      page.addInitScript(
        (stored) => Object.assign(localStorage, JSON.parse(stored.replace('ORIGIN', origin))),
        fixture('course-place-v1.json'),
      );
    const body = `${SCRIPT_TAG}<loop-scope id="week" course="my/course.md"></loop-scope>`;
    const page = await openCoursePage(t, body, { files: COURSE, prepare });
    await eventually(() => read(page, 'output'), SECOND_OUTPUT);
  });

  it("keeps a page's courses apart, says what is wrong with one, and sees through an index page", async (t) => {
    const files = {
      ...COURSE,
      'packed/course.md': '# Packed\n\n## One\n\n1. [Also first](first.js)',
      'packed/first.json': JSON.stringify({ markdown: '# Also first', program: { code: 'console.log(1)' } }),
      'broken.md': '# Broken\n\n1. [No chapter](a.js)',
    };
    const elements = ['course="my/course.md"', 'course="packed/"', 'lesson="zero-delay"']
      .map((attributes) => `<loop-scope ${attributes} style="height: 260px"></loop-scope>`)
      .join('');
    const answerWithIndex = async (route) => {
      const response = await route.fetch();
      const body = `<!doctype html><title>Home</title><script nonce="${Math.random()}"></script>`;
      await route.fulfill(response.ok() ? { response } : { contentType: 'text/html', body });
    };
    const prepare = (page) => page.route(/\/my\//, answerWithIndex);
    const page = await openCoursePage(t, SCRIPT_TAG + elements, { files, prepare });
    const each = (name) =>
      page.locator('loop-scope').evaluateAll((all, key) => all.map((one) => one[key]), name);
    await eventually(() => each('output'), [FIRST_OUTPUT, ['1'], ['start', 'end', 'timer']]);
    assert.equal((await read(page, 'program')).html, '');

    await setProgress(page, { lessons: { first: { done: true } } });
    assert.equal((await progressOf(page)).lessons.first.done, true);
    const [, packed, plain] = await each('progress');
    assert.deepEqual([packed.lessons, plain], [{}, null]);

    for (const [course, complaint] of [
      ['absent.md', /absent\.md could not be loaded: the server answered 404/],
      ['my/absent.md', /answered with a web page/],
      ['broken.md', /broken\.md has a mistake on line 3/],
    ]) {
      await setAttribute(page, 'course', course);
      await page.getByRole('alert').getByText(complaint).waitFor();
    }
  });

  it('works in a frame, which posts its events', async (t) => {
    const query = new URLSearchParams({ course: await courseUrl(), lesson: 'second' });
    const body = `<iframe src="${await siteUrl()}embed.html?${query}" width="900" height="520"></iframe>`;
    const page = await openCoursePage(t, body, { prepare: listen });
    await firstRun(page.frames()[1]);
    await seek(page.frames()[1], 1e6);
    await eventually(() => heard(page), ['loopscope-lesson second', 'loopscope-done second']);
  });
});
