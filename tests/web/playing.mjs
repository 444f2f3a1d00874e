import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  consoleLines,
  editor,
  eventually,
  load,
  ORDER_OUTPUT,
  ORDER_PROGRAM,
  openSite,
  picture,
  read,
  seek,
  write,
} from './support.mjs';

const step = (page) => read(page, 'step');
const state = (page) => read(page, 'state');
const stackNames = async (page) => (await state(page)).stack.map((frame) => frame.name);

describe('the player', () => {
  it('runs what is typed, plays it, and steps back to the same picture', async (t) => {
    const page = await openSite(t, { place: '#new', reducedMotion: 'no-preference' });
    await editor(page).click();
    await page.keyboard.type(ORDER_PROGRAM);
    await eventually(() => read(page, 'output'), ORDER_OUTPUT);
    await button(page, 'Restart').click();
    assert.deepEqual(await consoleLines(page), []);

    await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
    await button(page, 'Play').click();
    const last = (await read(page, 'stepCount')) - 1;
    await eventually(() => step(page), last);
    assert.deepEqual(await consoleLines(page), ORDER_OUTPUT);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    const atEnd = await picture(page);
    while ((await state(page)).log !== 'timer') await button(page, 'Step back').click();
    assert.notEqual(await picture(page), atEnd);
    assert.ok((await stackNames(page)).includes('late'));
    assert.match(await page.locator('.running-line').textContent(), /^setTimeout/);
    assert.match(await page.locator('.narration').textContent(), /timer/);
    await button(page, 'Step back').click();
    assert.deepEqual(await consoleLines(page), ORDER_OUTPUT.slice(0, 3));
    await page.keyboard.press('End');
    assert.equal(await picture(page), atEnd);
  });

  it('has a key for each control, and leaves the editor its own', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    const after = async (key) => {
      await page.keyboard.press(key);
      return step(page);
    };
    assert.equal(await after('ArrowRight'), 1);
    assert.equal(await after('ArrowLeft'), 0);
    assert.ok((await after('Shift+ArrowRight')) > 0);
    assert.equal(await after('End'), (await read(page, 'stepCount')) - 1);
    assert.equal(await after('Home'), 0);
    await after('-');
    assert.equal(await page.getByRole('combobox', { name: 'Speed' }).inputValue(), '0.5');
    await page.getByRole('slider').fill('5');
    assert.equal(await step(page), 5);
    await editor(page).focus();
    assert.equal(await after('ArrowRight'), 5);

    await write(page, `${ORDER_PROGRAM}\nconsole.log('new');`);
    await page.keyboard.press('ControlOrMeta+Enter');
    await eventually(
      async () => (await read(page, 'output')).includes('new') && (await step(page)) > 0,
      true,
    );
  });

  it('stops at breakpoints in both directions, and steps over and out', async (t) => {
    const code = 'function inner() {\n  let a = 1;\n  return a;\n}\ninner();\ninner();\nconsole.log("done");';
    const page = await openSite(t, { program: { code } });
    await page.locator('.cm-lineNumbers').getByText('2', { exact: true }).click();
    await button(page, 'Run to the next breakpoint').click();
    const first = await state(page);
    assert.deepEqual([first.line, first.stack[0].line], [2, 5]);
    await button(page, 'Run to the next breakpoint').click();
    assert.equal((await state(page)).stack[0].line, 6);
    await button(page, 'Run back to the last breakpoint').click();
    assert.equal(await step(page), first.step);
    await button(page, 'Step over').click();
    assert.equal((await state(page)).line, 3);
    await button(page, 'Step out').click();
    assert.deepEqual(await stackNames(page), ['(script)']);
  });

  it('underlines an error in place, after any characters', async (t) => {
    const page = await openSite(t, { program: { code: '\ufeff// 你好 👩‍👩‍👧\r\nlet x = 1;\r\nlet y = );' } });
    assert.equal(await page.locator('.error-text').textContent(), ')');
    assert.match(await page.locator('.banner').textContent(), /line 3/);
    await write(page, 'console.log(1)');
    await eventually(() => read(page, 'output'), ['1']);
    assert.equal(await page.locator('.error-text, .banner').count(), 0);
  });

  it('offers Node to a program that needs it, and switches back', async (t) => {
    const page = await openSite(t, { program: { code: 'process.nextTick(() => console.log("tick"));' } });
    await button(page, 'Switch to Node').click();
    await eventually(() => read(page, 'output'), ['tick']);
    assert.equal(await button(page, 'Node').getAttribute('aria-pressed'), 'true');
    await button(page, 'Browser').click();
    await button(page, 'Switch to Node').waitFor();
  });

  it("sets the size of Node's thread pool", async (t) => {
    const code = `// host: node\nfor (const n of [1, 2]) require('crypto').pbkdf2('a', 'b', 1e5, 8, 'sha256', () => {});`;
    const page = await openSite(t, { program: { code } });
    const endTime = async () => {
      await seek(page, 1e9);
      return (await state(page)).time;
    };
    const sideBySide = await endTime();
    await page.getByRole('combobox', { name: 'Threads in the pool' }).selectOption('1');
    await eventually(async () => (await endTime()) > 1.5 * sideBySide, true);
  });

  it('adds a file, and follows the running thread to it', async (t) => {
    const page = await openSite(t, {
      program: { code: 'new Worker("worker.js").onmessage = (e) => console.log(e.data);' },
    });
    await button(page, 'Add a file').click();
    await page.keyboard.press('Enter');
    await write(page, 'postMessage("from the worker");');
    await eventually(() => read(page, 'output'), ['from the worker']);
    await button(page, 'main.js').click();
    await seek(page, 0);
    while (!(await stackNames(page)).includes('postMessage')) await button(page, 'Step forward').click();
    assert.match(await editor(page).textContent(), /^postMessage/);
  });

  it('draws in the dark theme too', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    const light = await picture(page);
    await button(page, 'Switch to the dark theme').click();
    assert.notEqual(await picture(page), light);
    await page.reload();
    await button(page, 'Switch to the light theme').waitFor();
  });

  it('asks for no frames while nothing moves', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM }, reducedMotion: 'no-preference' });
    await seek(page, 6);
    await picture(page);
    const requestsInTenFrames = () =>
      page.evaluate(async () => {
        const request = requestAnimationFrame;
        let count = 0;
        window.requestAnimationFrame = (callback) => ++count && request(callback);
        for (let frame = 0; frame < 10; frame++) await new Promise(request);
        window.requestAnimationFrame = request;
        return count;
      });
    await eventually(requestsInTenFrames, 0);
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('0.25');
    await button(page, 'Play').click();
    assert.ok((await requestsInTenFrames()) > 0);
  });

  it('rejects a malformed program by its field, and keeps the last run', async (t) => {
    const page = await openSite(t, { program: { code: ORDER_PROGRAM } });
    await assert.rejects(load(page, { code: 5 }), /“code” is not valid/);
    assert.deepEqual(await read(page, 'output'), ORDER_OUTPUT);
  });
});
