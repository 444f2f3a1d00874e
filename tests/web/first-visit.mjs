import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  consoleLines,
  editorText,
  eventually,
  firstRun,
  LAPTOP,
  openSite,
  PHONE,
  read,
  seenWhole,
} from './support.mjs';

const OUTPUT = ['start', 'end', 'promise', 'after await', 'timer'];

describe('a first visit', () => {
  it('says what this is beside all of a short program, and plays it', async (t) => {
    const page = await openSite(t, LAPTOP);
    await seenWhole(page.getByText(/shows how the event loop decides/));
    await seenWhole(page.locator('.cm-line').last());
    assert.match(await editorText(page), /setTimeout.*Promise.*await/s);
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
    await button(page, 'Play it').click();
    await eventually(() => consoleLines(page), OUTPUT);
    await seenWhole(page.locator('.console ol'));
  });

  it('leads to an empty editor and to the course, and is not shown again', async (t) => {
    const page = await openSite(t, PHONE);
    await button(page, 'Paste your own').tap();
    await eventually(() => editorText(page), '');
    await page.keyboard.insertText('console.log("mine")');
    await eventually(() => read(page, 'output'), ['mine']);

    await button(page, 'loopscope').tap();
    await button(page, 'Start the course').tap();
    await seenWhole(page.locator('.goal'));
    await page.goto(new URL('.', page.url()).href);
    await firstRun(page);
    assert.equal(await page.title(), 'Nested calls · loopscope');
    assert.equal(await page.locator('.welcome').isVisible(), false);

    await button(page, 'New program').tap();
    await eventually(() => editorText(page), '');
  });
});
