// Each CSS property that Chromium has is simulated, harmless, or refused when a program reads what it changes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { loopscope, ROOT } from '../support/cli.mjs';

const BROWSER = path.join(ROOT, 'engine/hosts/browser/js');
const read = (file) => readFileSync(path.join(BROWSER, file), 'utf8');
const { effectOf } = await import(`data:text/javascript,${encodeURIComponent(read('dom/style/effects.js'))}`);
const css = JSON.parse(read('surface/css.json'));
const values = JSON.parse(read('surface/css-values.json'));
const longhands = css.longhands.split(' ');

/** Runs `code` in a page that has that sheet, a #parent, and a #box inside it. */
const runUnder = (sheet, code) =>
  loopscope(['run', '-'], {
    input: `document.body.innerHTML = ${JSON.stringify(`<style>${sheet}</style><div id=parent><div id=box>a</div></div>`)};
    const box = document.getElementById('box');
    ${code}`,
  });

it('both recordings have the same properties', () => {
  assert.deepEqual(Object.keys(values.properties), longhands);
});

it('no property that moves a box in Chromium is taken to be harmless', () => {
  assert.deepEqual(
    values.moving.split(' ').filter((name) => effectOf(name) === 'harmless'),
    [],
  );
});

it('every property is on both kinds of style, under each spelling', async () => {
  const names = [...longhands, ...Object.keys(css.shorthands)];
  const { stdout, status } = await runUnder(
    '',
    `
    const keys = ${JSON.stringify(names)}.flatMap((name) => [name, name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]);
    console.log(keys.filter((key) => !(key in getComputedStyle(box)) || box.style[key] !== '').length, keys.length);`,
  );
  assert.deepEqual([status, stdout], [0, `0 ${2 * names.length}\n`]);
});

it('no harmless property stops a program that measures', async () => {
  const harmless = longhands.filter((name) => effectOf(name) === 'harmless');
  const sheet = `#box, #parent { ${harmless.map((name) => `${name}: inherit`).join(';')} } #box { width: 5px }`;
  const { stdout, status } = await runUnder(
    sheet,
    'console.log(box.getBoundingClientRect().width, box.offsetLeft)',
  );
  assert.deepEqual([status, stdout], [0, '5 8\n']);
});

describe('what is not simulated is refused by name, but only when it is read', { concurrency: 2 }, () => {
  const LOGICAL = /(block|inline)-(start|end|size)/;
  // A property in no list is refused too. Each takes a run, so only those that Chromium was seen to obey are tried.
  const refused = values.moving
    .split(' ')
    .filter((name) => effectOf(name) === 'unsimulated' && !LOGICAL.test(name));
  const cases = [
    ...refused.map((name) => [
      `#box { ${name}: var(--any, other) }`,
      'box.getBoundingClientRect()',
      `${name}: other`,
    ]),
    ['#parent { display: grid; grid-template-columns: subgrid }', 'box.offsetWidth', 'subgrid'],
    ['#box { float: left }', 'box.offsetWidth', 'float: left'],
    ['#box { transform: perspective(9px) rotateY(5deg) }', 'box.getBoundingClientRect()', 'perspective'],
    ['#box { color: oklch(0.5 0.1 20) }', 'getComputedStyle(box).color', 'color: oklch'],
    ['@container (width > 1px) { #box { top: 0 } }', 'getComputedStyle(box).top', '@container'],
    ['@container (width > 1px) { #box { display: none } }', 'box.innerText', '@container'],
    ['@media (color-gamut: p3) { #parent { color: red } }', 'getComputedStyle(box).color', '@media'],
    ['@supports selector(a) { #box { width: 0 } }', 'box.offsetWidth', '@supports'],
    ['@import "https://example.test/a.css";', 'box.offsetWidth', 'https://example.test/a.css'],
    ['@property --a { inherits: false }', 'getComputedStyle(box).getPropertyValue("--a")', '@property --a'],
  ];
  for (const [sheet, expression, cause] of cases) {
    it(`${expression} under ${sheet}`, async () => {
      const { stdout, stderr, status } = await runUnder(
        sheet,
        `setTimeout(() => { console.log('painted'); console.log(${expression}); }, 100);`,
      );
      assert.deepEqual([status, stdout], [2, 'painted\n']);
      assert.ok(stderr.includes(cause), stderr);
    });
  }
});
