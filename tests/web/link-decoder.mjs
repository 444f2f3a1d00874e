import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { build } from 'esbuild';
import fc from 'fast-check';
import { ROOT } from '../support/cli.mjs';

const sources = ['program/links', 'program/share-link', 'program/program', 'words'];
const { outputFiles } = await build({
  stdin: {
    contents: sources.map((name) => `export * from './web/src/${name}.ts';`).join(''),
    resolveDir: ROOT,
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const { encodeShared, isProgramLink, readLink, readProgram, Problem } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 7, numRuns: 200 });
const open = (rest) => readLink(new URL(`https://example.org/${rest}`));
const refusal = (rest) =>
  open(rest).then(
    () => null,
    (error) => (error instanceof Problem ? error.word : Promise.reject(error)),
  );
const pack = (text) => `#p=1.${deflateSync(text).toString('base64url')}`;

// Any UTF-16 at all, halves of surrogate pairs included.
const text = fc.string({
  unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)),
});
const input = fc.record({
  kind: fc.constantFrom('click', 'type', 'key'),
  time: fc.nat(),
  selector: text,
  text,
});
const program = fc
  .record({
    code: text,
    html: text,
    files: fc.dictionary(fc.constantFrom('a.txt', 'data/b.json', '__proto__', '檔案.js'), text),
    module: fc.boolean(),
    host: fc.constantFrom('browser', 'node', undefined),
    inputs: fc.array(input, { maxLength: 3 }),
  })
  .map((given) => readProgram(readProgram(given)));
const shared = fc
  .record({ program, step: fc.nat(), choices: fc.array(fc.nat(3)) })
  .map((value) => ({ ...value }));

describe('the link decoder', () => {
  it('gives back whatever was encoded, from a fragment that needs no escaping', () =>
    check(shared, async (value) => {
      const fragment = await encodeShared(value);
      assert.match(fragment, /^p=2\.[\w-]+$/);
      assert.deepEqual(await open(`#${fragment}`), value);
    }));

  it('leaves out the punctuation of the sentence that a link ends', () =>
    check(shared, fc.constantFrom('.', ')', ').', '!', '",', '…', '。', '»', '>'), async (value, ending) => {
      assert.deepEqual(await open(`#${await encodeShared(value)}${ending}`), value);
      assert.equal((await open(`?code=${btoa('a()')}!!!${btoa('<p>')}${ending}`)).program.html, '<p>');
    }));

  it("does not take other sites' addresses for programs", () => {
    for (const rest of [
      'country?code=US',
      'cb?a=1&code=abcd1234',
      'doc.pdf#p=3',
      'map#p=51.5',
      '?code=US&q=loupe',
    ])
      assert.equal(isProgramLink(`https://example.com/${rest}`), false, rest);
    for (const rest of ['loupe/?code=YQ', '?code=YQ%3D%3D!!!', '?code=YQ%21%21%21', `${pack('{}')}.`])
      assert.equal(isProgramLink(`https://example.com/${rest}`), true, rest);
  });

  it('calls a link that was cut short damaged', () =>
    check(shared, fc.nat(), async (value, place) => {
      const fragment = await encodeShared(value);
      const kept = 2 + (place % (fragment.length - 2));
      assert.equal(await refusal(`#${fragment.slice(0, kept)}`), 'problem.linkDamaged');
    }));

  it('never takes a link with a changed letter for another program', () =>
    check(shared, fc.nat(), fc.constantFrom(...'Aq7-_%. '), async (value, place, letter) => {
      const fragment = await encodeShared(value);
      const at = 4 + (place % (fragment.length - 4));
      const changed = `#${fragment.slice(0, at)}${letter}${fragment.slice(at + 1)}`;
      if (!(await refusal(changed))) assert.deepEqual(await open(changed), value);
    }));

  it('refuses well-packed data of any other shape', () =>
    check(fc.json(), async (json) => assert.equal(await refusal(pack(json)), 'problem.linkDamaged')));

  it('fails on any address only with a problem that the page can explain', () =>
    check(fc.constantFrom('#p=', '#p=1.', '?code=', '#', '?'), fc.string(), async (start, rest) => {
      assert.ok([null, 'problem.linkDamaged', 'problem.linkVersion'].includes(await refusal(start + rest)));
    }));

  it('refuses a later version, and a link that unpacks to too much', async () => {
    assert.equal(await refusal('#p=3.AAAA'), 'problem.linkVersion');
    const huge = JSON.stringify({ program: { code: ' '.repeat(17 << 20) }, step: 0, choices: [] });
    assert.equal(await refusal(pack(huge)), 'problem.linkDamaged');
  });

  it("reads Loupe's links in each shape that is found in courses", () => {
    const latin1 = fc.string({
      unit: fc.integer({ min: 32, max: 255 }).map((unit) => String.fromCharCode(unit)),
    });
    const shapes = [
      encodeURIComponent,
      (value) => encodeURIComponent(encodeURIComponent(value)),
      (value) => value,
      (value) => value.replaceAll('=', ''),
      (value) => value.replace(/!!!$/, ''),
    ];
    return check(latin1, latin1, fc.constantFrom(...shapes), async (code, html, shape) => {
      const link = await open(`?code=${shape(`${btoa(code)}!!!${btoa(html)}`)}`);
      assert.deepEqual([link.program.code, link.program.html], [code, html]);
    });
  });
});
