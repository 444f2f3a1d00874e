// The conditions of @media and @supports. Each gives undefined if the answer is not simulated.

import { services } from '../window-services.js';
import { isKeptAsItIs, isProperty } from './properties.js';

/** @typedef {boolean | undefined} Answer */

const EM_PX = 16;

/** Of a desktop with a mouse, and with no preference set. @type {Record<string, string | undefined>} */
const FEATURES = {
  get orientation() {
    return services.viewport.width > services.viewport.height ? 'landscape' : 'portrait';
  },
  hover: 'hover',
  'any-hover': 'hover',
  pointer: 'fine',
  'any-pointer': 'fine',
  'prefers-color-scheme': 'light',
  'prefers-contrast': 'no-preference',
  'prefers-reduced-motion': 'no-preference',
  'forced-colors': 'none',
  scripting: 'enabled',
};

/** @type {Record<string, (left: number, right: number) => boolean>} */
const COMPARISONS = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '=': (left, right) => left === right,
  '>=': (left, right) => left >= right,
  '>': (left, right) => left > right,
};

/** @param {Answer[]} answers @param {boolean} decisive True for "or", false for "and". @returns {Answer} */
const combine = (answers, decisive) =>
  answers.includes(decisive) ? decisive : answers.includes(undefined) ? undefined : !decisive;

/** @param {Answer} answer */
const negate = (answer) => (answer === undefined ? undefined : !answer);

/** Words, and brackets with all that is in them. @param {string} text */
function termsOf(text) {
  const terms = [''];
  let depth = 0;
  for (const letter of text.split('')) {
    if (depth === 0 && /[\s(]/.test(letter)) terms.push('');
    if (letter === '(') depth++;
    terms[terms.length - 1] += letter;
    if (letter === ')' && --depth === 0) terms.push('');
  }
  return terms.map((term) => term.trim()).filter((term) => term !== '');
}

/** @param {string} text @param {(leaf: string) => Answer} ask @returns {Answer} */
function evaluate(text, ask) {
  const terms = termsOf(text).filter((term) => term !== 'only');
  if (terms[0] === 'not') return negate(evaluate(terms.slice(1).join(' '), ask));
  const answers = terms
    .filter((term) => term !== 'and' && term !== 'or')
    .map((term) => (/^\(\s*(\(|not\b)/.test(term) ? evaluate(term.slice(1, -1), ask) : ask(term)));
  return combine(answers, terms.includes('or'));
}

/** @param {string} operand */
function sizeOf(operand) {
  if (operand === 'width' || operand === 'height') return services.viewport[operand];
  const [, number, unit] = /^([\d.]+)(px|r?em)$/.exec(operand) ?? [];
  return operand === '0' ? 0 : Number(number) * (unit === 'px' ? 1 : EM_PX);
}

/** @param {string} term @returns {Answer} */
function askMedia(term) {
  if (!term.startsWith('(')) return term === 'all' || term === 'screen';
  const feature = term.slice(1, -1).replace(/\s/g, '');
  const [name, value] = feature.split(':');
  const actual = Object.hasOwn(FEATURES, name) ? FEATURES[name] : undefined;
  if (actual) return value === undefined ? !/^no/.test(actual) : value === actual;
  const range = feature
    .replace(/^min-(\w+):/, '$1>=')
    .replace(/^max-(\w+):/, '$1<=')
    .replace(':', '=')
    .split(/([<>]=?|=)/);
  const sizes = range.filter((_part, index) => index % 2 === 0).map(sizeOf);
  if (sizes.length < 2 || sizes.some(Number.isNaN)) return undefined;
  return sizes.slice(1).every((size, index) => COMPARISONS[range[2 * index + 1]](sizes[index], size));
}

/** https://drafts.csswg.org/mediaqueries/ @param {string} queries */
export const matchesMedia = (queries) =>
  combine(
    queries
      .toLowerCase()
      .split(',')
      .map((query) => evaluate(query, askMedia)),
    true,
  );

/** @param {string} term @returns {Answer} */
function askSupport(term) {
  const [, name, value] = /^\(\s*([\w-]+)\s*:\s*(.*?)\s*\)$/.exec(term) ?? [];
  if (name === undefined) return undefined;
  if (!isProperty(name)) return false;
  return name.startsWith('--') || isKeptAsItIs(name, value) || undefined;
}

/** https://drafts.csswg.org/css-conditional/#at-supports @param {string} condition */
export const isSupported = (condition) => evaluate(condition.toLowerCase(), askSupport);
