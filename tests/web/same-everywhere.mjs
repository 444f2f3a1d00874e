import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { button, download, eventually, inEachSharedForm, load, openSite, read, seek } from './support.mjs';
import { readFileSync } from 'node:fs';

const pieces = (...all) =>
  fc.array(fc.constantFrom(...all), { minLength: 2, maxLength: 6 }).map((parts) => parts.join(''));
const margin = pieces('', '\n', '\n\n', '  ', '\t');
const fileText = pieces(
  'hello\n',
  '\n',
  '  ',
  '\r\n',
  '\r',
  '</pre>',
  '&amp;',
  '<!--',
  '你好 👋',
  '\0',
  '\ud800',
);
const statements = fc.shuffledSubarray(
  [
    "for (const n of [1, 2, 3]) console.log('</script> &lt;', n);",
    "Promise.resolve().then(() => console.log(new Error().stack.split('\\n')[1]));",
    "requestAnimationFrame(() => console.log('frame', Math.random()));",
    "document.querySelector('p').onclick = () => console.log(JSON.stringify(document.body.innerHTML));",
    "for (const name of ['a.txt', 'data/b c.txt']) fetch(name).then((r) => r.text()).then((text) => console.log(text.length));",
  ],
  { minLength: 3 },
);
const RACE = `setTimeout(() => console.log('timer'), 0);
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('message');
port2.postMessage(0);`;

const program = fc.record({
  code: fc
    .tuple(margin, statements, margin)
    .map(([before, lines, after]) => `${before}${[RACE, ...lines].join('\n  ')}${after}`),
  html: fc.tuple(margin, margin).map(([before, after]) => `${before}<p>a &amp; b</p>${after}`),
  files: fc.record({ 'a.txt': fileText, 'data/b c.txt': fileText }),
  name: fc.constantFrom('main.js', 'main.mjs', 'a "b".js'),
  module: fc.boolean(),
  seed: fc.nat(99),
  inputs: fc.subarray([{ kind: 'click', time: 500, selector: 'p', text: '' }]),
});

const run = async (page) => ({ output: await read(page, 'output'), state: await read(page, 'state') });

/** The program that a page holds, to the last character, as its own Share gives it. */
async function programOf(frame) {
  await button(frame, 'Share').click();
  const link = frame.getByRole('textbox', { name: 'Link to this step' });
  await frame.getByRole('dialog').waitFor();
  if (await link.count()) {
    return JSON.parse(inflateSync(Buffer.from((await link.inputValue()).split('#p=2.')[1], 'base64url')))
      .program;
  }
  const copy = readFileSync(await download(frame.page(), 'Offline page (HTML)'), 'utf8');
  const { choices, breakpoints, step, moment, ...held } = JSON.parse(/id="program">([^<]*)/.exec(copy)[1]);
  return held;
}

describe('what is shared', () => {
  it('has the same files, output and step in the link, both snippets and the offline page', async (t) => {
    const page = await openSite(t, { place: '#new' });
    const holds = async (given, order, place) => {
      await load(page, given);
      await button(page, /possible orders/).click();
      await button(page, 'Replay').nth(order).click();
      await button(page, 'Pause').click();
      await seek(page, place % (await read(page, 'stepCount')));
      const shown = await run(page);
      await inEachSharedForm(t, page, async (opened) => {
        await eventually(() => run(opened), shown);
        assert.deepEqual(await programOf(opened), JSON.parse(JSON.stringify(given)));
      });
    };
    await fc.assert(fc.asyncProperty(program, fc.nat(1), fc.nat(), holds), {
      seed: 8,
      numRuns: 4,
      endOnFailure: true,
    });
  });
});
