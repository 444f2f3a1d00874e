// TypeScript and JSX in the page: what loads when, the colours and the notice.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../support/cli.mjs';
import {
  button,
  download,
  eventually,
  firstRun,
  load,
  newPage,
  openCoursePage,
  openFromDisk,
  read,
  SCRIPT_TAG,
  siteUrl,
  write,
} from './support.mjs';

const TAGGED = `/** @jsx h */
interface Pet { name: string }
const h = (tag: string, _: null, text: string) => tag + ' ' + text;
console.log(<b>it's here</b>);`;

const coloured = (page, kind) => page.locator(`.editor:visible .token-${kind}`).allTextContents();

describe('TypeScript and JSX', () => {
  it('download nothing until they are pasted, and then run and are coloured', async (t) => {
    const page = await newPage(t);
    const asked = [];
    page.context().on('request', (request) => asked.push(request.url()));
    const downloads = () => asked.filter((url) => /typescript|typed-syntax/.test(url)).length;
    await page.goto(await siteUrl());
    await firstRun(page);
    await load(page, { code: 'export const a = await 1, b = 2, c = 3; console.log(a < b > (c));' });
    assert.deepEqual(await read(page, 'output'), ['false']);
    assert.equal(downloads(), 0);

    await write(page, TAGGED);
    await eventually(() => read(page, 'output'), ["b it's here"]);
    await eventually(async () => (await coloured(page, 'keyword')).includes('b'), true);
    assert.ok((await coloured(page, 'name')).includes('Pet'));
    assert.deepEqual(await coloured(page, 'string'), ["' '"]);
    assert.notEqual(downloads(), 0);

    await write(page, 'new Promise<number>((done) => done(1)).then(console.log);');
    await eventually(() => read(page, 'output'), ['1']);
    await page.getByText('<number> was read as a TypeScript type').first().waitFor();

    await button(page, 'Share').click();
    const exported = await openFromDisk(t, await download(page, 'Offline page (HTML)'));
    await eventually(() => read(exported, 'output'), ['1']);
  });

  it('run under the Content-Security-Policy that the docs give', async (t) => {
    const docs = readFileSync(path.join(ROOT, 'docs/embedding.md'), 'utf8');
    const origin = new URL(await siteUrl()).origin;
    const policy = /^script-src[^`]+/m.exec(docs)[0].replaceAll('https://example.org', origin);
    const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy}">`;
    const page = await openCoursePage(t, `${SCRIPT_TAG}<loop-scope><pre>0</pre></loop-scope>`, { head });
    await firstRun(page);
    await load(page, { name: 'main.ts', code: 'enum Pet { Cat } console.log(Pet[<Pet>0]);' });
    assert.deepEqual(await read(page, 'output'), ['Cat']);
  });
});
