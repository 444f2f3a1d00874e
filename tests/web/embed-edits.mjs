import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import {
  breakpointLines,
  button,
  editor,
  editorText,
  eventually,
  fixture,
  firstRun,
  folderOf,
  newPage,
  serveFolder,
  load,
  openCoursePage,
  openSite,
  read,
  SCRIPT_TAG,
  shareTexts,
  siteUrl,
  toggleBreakpoint,
  write,
} from './support.mjs';

const log = (word) => `console.log('${word}')`;
const element = (word, attributes = '') => `<loop-scope ${attributes}><pre>${log(word)}</pre></loop-scope>`;
const TALL = { viewport: { width: 1100, height: 1900 } };

/** A course whose teacher can change it: `visit` opens it, or another of its pages, with new markup. */
async function openCourse(t, markup, findEmbeds) {
  const folder = folderOf();
  const [page, home] = [await newPage(t, TALL), await serveFolder(folder)];
  const script = SCRIPT_TAG.replace('SITE/', await siteUrl());
  const visit = async (next, name = 'week1.html') => {
    writeFileSync(path.join(folder, name), `<!doctype html><link rel="icon" href="data:,">${script}${next}`);
    await page.goto(home + name);
    return findEmbeds(page);
  };
  return { page, visit, embeds: await visit(markup) };
}

const elements = (page) => page.locator('loop-scope').all();
const frames = async (page) =>
  (await page.locator('iframe').all()).map((frame) => frame.contentFrame().locator('loop-scope'));

const assertOutputs = (embeds, words) =>
  eventually(
    () => Promise.all(embeds.map((embed) => embed.evaluate((shown) => shown.output?.join()))),
    words,
  );
const offers = (embeds) => Promise.all(embeds.map((embed) => button(embed, 'Show my edits').count()));

async function edit(embed, word) {
  await eventually(() => embed.evaluate((shown) => shown.stepCount > 0), true);
  await editor(embed).press('ControlOrMeta+a');
  await embed.page().keyboard.insertText(log(word));
  await assertOutputs([embed], [word]);
}

/** Markup for each word's program, in either form. */
const FORMS = {
  element: [elements, async (_t, words) => words.map((word) => element(word))],
  iframe: [
    frames,
    async (t, words) => {
      const site = await openSite(t, { place: '#new' });
      const snippets = [];
      for (const word of words) {
        await load(site, { code: log(word) });
        snippets.push((await shareTexts(site)).frame);
        await site.keyboard.press('Escape');
      }
      await site.close();
      return snippets;
    },
  ],
};

describe("a reader's edits", () => {
  for (const [form, [findEmbeds, markupOf]] of Object.entries(FORMS)) {
    it(`stay with their ${form} and their page, until Reset`, async (t) => {
      const [a, b] = await markupOf(t, ['a', 'b']);
      let { visit, embeds } = await openCourse(t, a + a, findEmbeds);
      await edit(embeds[1], 'mine');
      await toggleBreakpoint(embeds[1], 1);
      await assertOutputs(await visit(a + a), ['a', 'mine']);
      await assertOutputs(await visit(a + a, 'week2.html'), ['a', 'a']);

      embeds = await visit(b + a + a);
      await assertOutputs(embeds, ['b', 'a', 'mine']);
      assert.deepEqual(await offers(embeds), [0, 0, 0]);
      await editor(embeds[2]).press('ControlOrMeta+z');
      assert.deepEqual([await editorText(embeds[2]), await breakpointLines(embeds[2])], [log('mine'), ['1']]);
      for (const [name, word] of [
        ['Reset', 'a'],
        ['Undo', 'mine'],
        ['Reset', 'a'],
      ]) {
        await button(embeds[2], name).click();
        await assertOutputs([embeds[2]], [word]);
      }
      await assertOutputs(await visit(a + a), ['a', 'a']);
    });

    it(`are offered, not shown, once the teacher has changed the ${form}`, async (t) => {
      const [a, b, changed] = await markupOf(t, ['a', 'b', 'changed']);
      let { visit, embeds } = await openCourse(t, a + b, findEmbeds);
      await assertOutputs(embeds, ['a', 'b']);
      await edit(embeds[1], 'mine');
      embeds = await visit(a + changed);
      await assertOutputs(embeds, ['a', 'changed']);
      assert.deepEqual(await offers(embeds), [0, 1]);
      await edit(embeds[1], 'newer');

      embeds = await visit(a + changed);
      await assertOutputs(embeds, ['a', 'newer']);
      await button(embeds[1], 'Show my edits').click();
      await assertOutputs(embeds, ['a', 'mine']);
      await button(embeds[1], 'Discard them').click();
      embeds = await visit(a + changed);
      await assertOutputs(embeds, ['a', 'mine']);
      assert.deepEqual(await offers(embeds), [0, 0]);
      await button(embeds[1], 'Reset').click();
      await assertOutputs(embeds, ['a', 'changed']);
    });
  }

  it('are neither kept nor shown where the program is read-only or comes from a script', async (t) => {
    let { page, visit, embeds } = await openCourse(t, element('a', 'readonly'), elements);
    await assertOutputs(embeds, ['a']);
    await toggleBreakpoint(page, 1);
    assert.equal(await page.evaluate(() => localStorage.length), 0);

    embeds = await visit(element('a'));
    await edit(embeds[0], 'mine');
    await load(page, { code: log('a') });
    assert.deepEqual(await read(page, 'output'), ['a']);
    await write(page, log('of the script'));
    await assertOutputs(await visit(element('a', 'readonly')), ['a']);
    await assertOutputs(await visit(element('a')), ['mine']);
  });

  it('of version 1 still open', async (t) => {
    const prepare = (page) =>
      page.addInitScript(
        (entries) => Object.assign(localStorage, entries),
        JSON.parse(fixture('edits-v1.json')),
      );
    const page = await openCoursePage(t, SCRIPT_TAG + element('a'), { prepare });
    await firstRun(page);
    assert.deepEqual([await read(page, 'output'), await breakpointLines(page)], [['mine'], ['1']]);
  });
});
