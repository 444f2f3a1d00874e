// CSS declarations: stylis parses them, and the values that lessons use are checked and written as Chromium
// writes them. Every other value is kept as it is.

import { compile } from 'stylis';
import { formatColor, parseColor } from './colors.js';

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {string} value
 * @property {boolean} isImportant
 * @property {string} [doubt] An at-rule that is not simulated, and decides whether it applies.
 * @property {boolean} [isRough] It is good enough to draw with, but not to be read.
 * @property {boolean} [isDefault] It is of the browser's own sheet.
 * @property {number} [layer]
 * @property {(string | undefined)[]} [parts] Its longhands' values, once resolve.js has needed them.
 */

const TAKES_LENGTHS =
  /^((min-|max-)?(width|height)|top|right|bottom|left|inset|(margin|padding)(-\w+)?|font-size|(row-|column-)?gap|border-(radius|width))$/;
const LENGTH =
  /^[+-]?(\d*\.)?\d+(e[+-]?\d+)?(px|%|r?em|r?lh|[sld]?v(w|h|min|max)|cq\w+|p[tc]|ch|ex|cm|mm|in)$/i;
const LENGTH_KEYWORD =
  /^(auto|none|normal|stretch|-webkit-fill-available|(min|max|fit)-content|(x+-)?(small|large)r?|smaller|medium|thin|thick)$/;
const ALWAYS_VALID = /^(inherit|initial|unset|revert)$|\b(var|calc|min|max|clamp)\(/;
export const BORDER_STYLE = /^(none|hidden|solid|dashed|dotted|double|groove|ridge|inset|outset)$/;

/** @type {Record<string, RegExp | undefined>} */
const KEYWORDS = {
  display:
    /^(none|contents|list-item|flow-root|(inline-)?(block|flex|grid|table)|inline|table-[a-z-]+|-webkit-box)$/,
  visibility: /^(visible|hidden|collapse)$/,
  position: /^(static|relative|absolute|fixed|sticky)$/,
};

/** @param {string} name */
export const camelCase = (name) => name.replace(/-([a-z])/g, (_dash, letter) => letter.toUpperCase());

/** @param {string} name */
export const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** @param {string} value @param {string} separator @returns {string[]} */
function splitOutsideBrackets(value, separator) {
  const pieces = value.split(separator);
  if (!value.includes('(')) return pieces;
  /** @type {string[]} */
  const joined = [];
  let depth = 0;
  for (const piece of pieces) {
    if (depth > 0) joined[joined.length - 1] += separator + piece;
    else joined.push(piece);
    depth += piece.split('(').length - piece.split(')').length;
  }
  return joined;
}

/** Splits at the spaces that are outside brackets. @param {string} value */
export const partsOf = (value) => splitOutsideBrackets(value.replace(/\s+/g, ' '), ' ').filter(Boolean);

/** The same at commas. @param {string} value */
export const itemsOf = (value) => splitOutsideBrackets(value, ',').map((item) => item.trim());

/** @param {string | number} number */
export const sixDigits = (number) => String(Number(Number(number).toPrecision(6)));

/** @param {string} value */
const withShortNumbers = (value) => value.replace(/\d*\.\d+(e[+-]?\d+)?/g, sixDigits);

/** A name stays a name. @param {string} part */
function withPlainColor(part) {
  const color = parseColor(part);
  if (!color) return part;
  return /^[a-z]+$/i.test(part) ? part.toLowerCase() : formatColor(color);
}

/** @param {string} part */
const withUnit = (part) => (part === '0' ? '0px' : withShortNumbers(part));

/**
 * @param {string} name
 * @param {string} value
 * @returns {string | undefined} Undefined if a browser would ignore it, such as a length with no unit.
 */
export function normalize(name, value) {
  if (name.startsWith('--') || ALWAYS_VALID.test(value)) return value;
  if (/undefined|NaN|\[object |;/.test(value) && !value.includes('url(')) return undefined;
  if (KEYWORDS[name]) return KEYWORDS[name].test(value.toLowerCase()) ? value.toLowerCase() : undefined;
  if (name === 'opacity') return Number.isNaN(Number(value)) ? undefined : sixDigits(value);
  if (name === 'transform')
    return withShortNumbers(value)
      .replace(/,\s*/g, ', ')
      .replace(/\)(?=[a-z])/g, ') ');
  if (/^(font-family|transition-property|animation-name)$/.test(name)) return value.replace(/,\s*/g, ', ');
  const parts = partsOf(value);
  if (TAKES_LENGTHS.test(name)) {
    const lengths = parts.map(withUnit);
    return lengths.every((part) => LENGTH.test(part) || LENGTH_KEYWORD.test(part))
      ? lengths.join(' ')
      : undefined;
  }
  if (name.endsWith('color') && !parts.every((part) => parseColor(part) || /^currentcolor$|\(/i.test(part))) {
    return undefined;
  }
  return /color$|^(background|border|outline)/.test(name) ? parts.map(withPlainColor).join(' ') : value;
}

/** @param {import('stylis').Element[]} elements @returns {Declaration[]} */
export function declarationsIn(elements) {
  const declarations = [];
  for (const { type, props, children } of elements) {
    if (type !== 'decl') continue;
    const written = String(props).trim();
    const name = written.startsWith('--') ? written : written.toLowerCase();
    const text = String(children);
    const value = normalize(name, text.replace(/!\s*important\s*$/i, '').trim());
    if (value) declarations.push({ name, value, isImportant: /!\s*important\s*$/i.test(text) });
  }
  return declarations;
}

/** @param {string} text */
export const parseDeclarations = (text) => (text === '' ? [] : declarationsIn(compile(text)));

/** @param {Declaration[]} declarations */
export const formatDeclarations = (declarations) =>
  declarations
    .map(({ name, value, isImportant }) => `${name}: ${value}${isImportant ? ' !important' : ''};`)
    .join(' ');
