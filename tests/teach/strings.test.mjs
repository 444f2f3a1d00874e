// The catalogue's files: each language has every key, with the same placeholders.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/cli.mjs';

const FOLDER = path.join(ROOT, 'engine/teach/strings');
const TRANSLATIONS = ['zh-Hant', 'fa'];

const areas = new Set(readdirSync(FOLDER).map((name) => name.split('.')[0]));
areas.delete('refusal'); // It has no English file: see phrases.test.mjs.
const read = (area, language) =>
  JSON.parse(readFileSync(path.join(FOLDER, `${area}.${language}.json`), 'utf8'));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const shapeOf = (texts) =>
  Object.fromEntries(
    Object.entries(texts)
      .filter(([key]) => !key.startsWith('glossary.index.')) // These are no words, and in English alone.
      .map(([key, text]) => [key, placeholders(text)]),
  );

for (const area of areas) {
  test(`the keys of ${area} start with its name, and plurals come in pairs`, () => {
    const keys = Object.keys(read(area, 'en'));
    for (const key of keys) {
      assert.ok(key.startsWith(`${area}.`), key);
      if (key.endsWith('.one')) assert.ok(keys.includes(key.replace(/one$/, 'other')), key);
    }
  });

  for (const language of TRANSLATIONS) {
    test(`${area}.${language}.json has the keys and placeholders of the English`, () => {
      const texts = read(area, language);
      assert.deepEqual(shapeOf(texts), shapeOf(read(area, 'en')));
      for (const [key, text] of Object.entries(texts)) assert.notEqual(text.trim(), '', key);
    });
  }
}
