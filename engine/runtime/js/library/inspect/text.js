// Primitives and keys as Node writes them.

import { codePointAt, exec, indexOf, join, replace, slice, split } from '../primordials.js';

/** @typedef {import('./inspect.js').Context} Context */

const toText = String;
const LEAST_LENGTH_TO_BREAK = 16;
/** @type {Record<string, string>} */
const ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', "'": "\\'", '\\': '\\\\' };
const NEEDS_ESCAPE = /[^ -&(-[\]-~\xa0-\ud7ff\ue000-\uffff][\udc00-\udfff]?/g;
const WIDE =
  /^(?:[\u1100-\u115f\u2e80-\u303e\u3040-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6]|[\ud840-\ud8bf])/;
/** @type {RegExp[] | undefined} Made when first needed, as Unicode properties are slow to compile. */
let properties;

/** @param {string} unit */
function escapeUnit(unit) {
  const code = codePointAt(unit, 0);
  const hex = code.toString(16);
  return ESCAPES[unit] ?? (code > 0xff ? `\\u${hex}` : `\\x${slice(`0${hex}`, -2).toUpperCase()}`);
}

/**
 * @param {string} text
 * @param {string} mark The quote that will surround it.
 * @returns {string}
 */
function escape(text, mark) {
  return replace(text, NEEDS_ESCAPE, (found) => {
    if (codePointAt(found, 0) > 0xffff || (found === "'" && mark !== "'")) return found;
    return escapeUnit(found[0]) + (found.length > 1 ? escapeUnit(found[1]) : '');
  });
}

/** @param {string} text */
export function quote(text) {
  let mark = "'";
  if (indexOf(text, "'") >= 0) {
    if (indexOf(text, '"') < 0) mark = '"';
    else if (indexOf(text, '`') < 0 && indexOf(text, '$\x7b') < 0) mark = '`';
  }
  return mark + escape(text, mark) + mark;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function countOf(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {number} value */
export function formatNumber(value) {
  return value === 0 && 1 / value < 0 ? '-0' : toText(value);
}

/**
 * @param {Context} context
 * @param {string} whole
 */
function formatString(context, whole) {
  const omitted = whole.length - context.maxStringLength;
  const text = omitted > 0 ? slice(whole, 0, context.maxStringLength) : whole;
  const trailer = omitted > 0 ? `... ${countOf(omitted, 'more character')}` : '';
  const fits =
    text.length <= LEAST_LENGTH_TO_BREAK || text.length <= context.breakLength - context.indent.length - 4;
  if (fits || context.compact === true) return quote(text) + trailer;
  const lines = split(text, '\n');
  const last = lines.length - 1;
  for (let at = 0; at <= last; at++) lines[at] = quote(at < last ? `${lines[at]}\n` : lines[at]);
  if (lines[last] === "''") lines.length--;
  return join(lines, ` +\n${context.indent}  `) + trailer;
}

/**
 * @param {Context} context
 * @param {unknown} value
 */
export function formatPrimitive(context, value) {
  if (typeof value === 'string') return formatString(context, value);
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'number' ? formatNumber(value) : toText(value);
}

/**
 * @param {string | symbol} key
 * @param {boolean | undefined} isEnumerable
 */
export function formatKey(key, isEnumerable) {
  if (key === '__proto__') return "['__proto__']";
  if (!isEnumerable) return `[${escape(toText(key), "'")}]`;
  if (typeof key === 'symbol') return escape(toText(key), "'");
  return exec(/^[a-zA-Z_]\w*$/, key) ? key : quote(key);
}

/**
 * How many columns of a terminal the text takes.
 * @param {string} text
 */
export function widthOf(text) {
  if (!exec(/[^ -~]/, text)) return text.length;
  properties ??= [/^[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/u, /^\p{Emoji_Presentation}/u];
  let width = 0;
  for (let at = 0; at < text.length; at += codePointAt(text, at) > 0xffff ? 2 : 1) {
    const start = slice(text, at, at + 2);
    if (!exec(properties[0], start)) width += exec(WIDE, start) || exec(properties[1], start) ? 2 : 1;
  }
  return width;
}
