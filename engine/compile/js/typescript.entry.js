// Babel's parser behind one function, from TypeScript or JSX to the JSON that parser.entry.js gives: plain
// ESTree, at the offsets of the learner's text. It runs in Duktape and in the browser alike.

import './typescript/collections.js';
import { parse as parseWithBabel } from '@babel/parser';
import { COMMON_JS_FORM } from './foreign-text.js';
import { findTypeArguments } from './type-arguments.js';
import { Converter } from './typescript/converter.js';
import { describeFailure } from './typescript/failures.js';

/** @import { Failure, File, Goal, Notation, Settings } from './typescript/tree' */

const HAS_TAGS = /<\/|\/>/;

/**
 * A tag and `<T>value` exclude each other, and `a<b>(c)` means one thing with types and another without.
 * @param {string} source
 * @param {string} name
 * @returns {Notation[]} The likeliest first.
 */
function notationsOf(source, name) {
  if (/\.tsx$/.test(name)) return ['tsx'];
  if (/\.[cm]?ts$/.test(name)) return HAS_TAGS.test(source) ? ['ts', 'tsx'] : ['ts'];
  if (HAS_TAGS.test(source)) return ['jsx', 'tsx', 'ts'];
  return /\.jsx$/.test(name) ? ['tsx', 'ts'] : ['ts'];
}

/** @param {string} source @param {Goal} goal @param {Notation} notation */
function read(source, goal, notation) {
  /** @type {import('@babel/parser').ParserPlugin[]} */
  const plugins = [['estree', { classFeatures: true }]];
  if (notation !== 'ts') plugins.push('jsx');
  if (notation !== 'jsx') plugins.push('typescript');
  const file = parseWithBabel(source, {
    plugins,
    sourceType: goal,
    attachComment: false,
    createImportExpressions: true,
    allowImportExportEverywhere: goal === 'commonjs' && COMMON_JS_FORM.test(source),
  });
  return /** @type {File} */ (/** @type {unknown} */ (file));
}

/**
 * @param {string} text
 * @param {Goal} goal
 * @param {string} settingsJson Of Settings.
 * @returns {string} A Program, or the Failure of the reading that got furthest.
 */
export default function parse(text, goal, settingsJson) {
  /** @type {Settings} */
  const settings = JSON.parse(settingsJson);
  const source = text.slice(0, 3) === '\ufeff#!' ? ` //${text.slice(3)}` : text;
  /** @type {Failure | undefined} */
  let furthest;
  /** @type {{start: number, end: number} | undefined} */
  let typeArguments;
  /** The reading without types, while one with types is tried. @type {string | undefined} */
  let asComparisons;
  for (const notation of notationsOf(source, settings.name)) {
    let isRead = false;
    try {
      const file = read(source, goal, notation);
      isRead = true;
      const converter = new Converter(source, file, { ...settings, goal, hasTypes: notation !== 'jsx' });
      const program = converter.convertProgram();
      if (notation !== 'jsx') return JSON.stringify({ ...program, typeArguments });
      typeArguments = findTypeArguments(source, converter.comparedEnds);
      asComparisons = JSON.stringify(program);
      if (!typeArguments) break;
    } catch (thrown) {
      const failure = describeFailure(thrown, source);
      if (isRead || failure.isLimit) return JSON.stringify(failure);
      if (!furthest || failure.start > furthest.end) furthest = failure;
    }
  }
  return asComparisons ?? JSON.stringify(furthest);
}
