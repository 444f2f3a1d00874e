// The phrases of strings/refusal.*.json against the English that the sources write: see docs/adding-an-api.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/cli.mjs';
import { findWrittenEnglish } from './written-english.mjs';

const GAP = /\{\w+\}/g;

/** JavaScript's own errors stay in V8's words, and the second is acorn's, on its way to V8's. */
const OF_JAVASCRIPT = [
  'Invalid left-hand side in assignment',
  "Cannot use keyword 'await' outside",
  'await is only valid in async functions and the top level bodies of modules',
  'Unexpected token',
];

/** The commonest that `strerror` gives. */
const OF_THE_SYSTEM = [
  'No such file or directory',
  'Permission denied',
  'Is a directory',
  'Not a directory',
  'File name too long',
  'No space left on device',
  'Read-only file system',
];

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const phrasesOf = (language) =>
  Object.entries(JSON.parse(read(`engine/teach/strings/refusal.${language}.json`))).map(([key, text]) => [
    key.replace(/^refusal\./, ''),
    text,
  ]);

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const patterns = phrasesOf('fa').map(([english]) => ({
  english,
  pattern: new RegExp(`^${english.split(GAP).map(escaped).join('(.*?)')}$`),
}));

function isCode(text) {
  if (text.startsWith('// ')) return !/, or | \(/.test(text);
  return /^(new \S+|@[\w-]+ §|<table §>)$/.test(text) || !/[a-z§] [a-z]|[a-z] [A-Z§]/i.test(text);
}

/** The phrases of every reading that leaves nothing but code untranslated. */
function phrasesFor(text) {
  return patterns.flatMap(({ english, pattern }) => {
    const gaps = pattern.exec(text)?.slice(1);
    const inner = gaps?.map(phrasesFor);
    return gaps?.every((gap, at) => isCode(gap) || inner[at].length > 0) ? [english, ...inner.flat()] : [];
  });
}

const written = findWrittenEnglish().filter(({ text }) => !OF_JAVASCRIPT.includes(text));

test('every refusal and mistake in the sources has its phrases', () => {
  const lacking = written.filter(({ text }) => !isCode(text) && phrasesFor(text).length === 0);
  assert.deepEqual(
    lacking.map(({ text, place }) => `${place}: ${text}`),
    [],
  );
});

test('every phrase is still written somewhere', () => {
  const used = new Set([...OF_THE_SYSTEM, ...written.flatMap(({ text }) => phrasesFor(text))]);
  assert.deepEqual(
    patterns.map(({ english }) => english).filter((english) => !used.has(english)),
    [],
  );
});

test("no phrase takes one of V8's syntax errors for its own", () => {
  const errors = read('engine/compile/js/syntax-errors.js').match(/(?<= ['"`])[A-Z].{10,}(?=['"`][\],;\n])/g);
  assert.ok(errors.includes('Unexpected end of input') && errors.length > 40);
  assert.deepEqual(
    errors.filter((error) => patterns.some(({ pattern }) => pattern.test(error))),
    [],
  );
});

for (const [language, script] of [
  ['zh-Hant', /\p{Script=Han}/u],
  ['fa', /\p{Script=Arabic}/u],
]) {
  test(`refusal.${language}.json translates every phrase, and keeps its gaps`, () => {
    const gapsOf = (text) => [...new Set(text.match(GAP))].sort();
    const phrases = phrasesOf(language);
    assert.deepEqual(
      phrases.map(([english]) => english),
      patterns.map(({ english }) => english),
    );
    for (const [english, text] of phrases) {
      assert.match(text, script, english);
      assert.deepEqual(gapsOf(text), gapsOf(english), english);
      assert.equal(text.split('\u2066').length, text.split('\u2069').length, english);
    }
  });
}
