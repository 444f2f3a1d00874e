// The newer methods of String. Those that take a pattern are in string-patterns.js.

import { defineLazyMethods, defineMembers, natives, runtime } from './kit.js';
import { integerOf, isRegExp, lengthOf, requireObjectCoercible, stringOf } from './operations.js';
import { call, exec, indexInList, join, push, repeat, replace, slice, uncurry } from './primordials.js';

/** @import { Members } from '../values' */

const { ceil } = Math;
const LONE_SURROGATES = /[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/g;
const NORMAL_FORMS = ['NFC', 'NFD', 'NFKC', 'NFKD'];
const MAX_LENGTH = 2 ** 29 - 24;
const trim = uncurry(String.prototype.trim);

/**
 * @param {unknown} self
 * @param {string} method
 */
export function thisString(self, method) {
  if (self === undefined || self === null) {
    throw new TypeError(`String.prototype.${method} called on null or undefined`);
  }
  return stringOf(self);
}

/**
 * @param {string} text
 * @param {unknown} length
 * @param {unknown} filler
 */
function paddingFor(text, length, filler) {
  const missing = integerOf(length) - text.length;
  const unit = filler === undefined ? ' ' : stringOf(filler);
  if (missing <= 0 || unit === '') return '';
  if (missing > MAX_LENGTH) throw new RangeError('Invalid string length');
  return slice(repeat(unit, ceil(missing / unit.length)), 0, missing);
}

/** @type {Members} */
const withOneArgument = {
  at(index) {
    const text = thisString(this, 'at');
    const relative = integerOf(index);
    const at = relative < 0 ? text.length + relative : relative;
    return at >= 0 && at < text.length ? text[at] : undefined;
  },
  padStart(length, filler) {
    const text = thisString(this, 'padStart');
    return paddingFor(text, length, filler) + text;
  },
  padEnd(length, filler) {
    const text = thisString(this, 'padEnd');
    return text + paddingFor(text, length, filler);
  },
  repeat(count) {
    const text = thisString(this, 'repeat');
    const times = integerOf(count);
    if (times < 0 || times === Infinity) throw new RangeError(`Invalid count value: ${stringOf(count)}`);
    if (times * text.length > MAX_LENGTH) throw new RangeError('Invalid string length');
    return text === '' ? '' : repeat(text, times);
  },
};

/** @type {Members} */
const withNoArguments = {
  trimStart() {
    return slice(trim(`${thisString(this, 'trimLeft')}.`), 0, -1);
  },
  trimEnd() {
    return slice(trim(`.${thisString(this, 'trimRight')}`), 1);
  },
  isWellFormed() {
    LONE_SURROGATES.lastIndex = 0;
    return exec(LONE_SURROGATES, thisString(this, 'isWellFormed')) === null;
  },
  toWellFormed() {
    return replace(thisString(this, 'toWellFormed'), LONE_SURROGATES, '\ufffd');
  },
  normalize(form) {
    const text = thisString(this, 'normalize');
    const index = form === undefined ? 0 : indexInList(NORMAL_FORMS, stringOf(form));
    if (index < 0)
      throw new RangeError(`The normalization form should be one of ${join(NORMAL_FORMS, ', ')}.`);
    return natives.normalize(text, index);
  },
};

export function installString() {
  const { prototype } = String;
  defineMembers(prototype, 0, withNoArguments);
  defineMembers(prototype, 1, withOneArgument);
  runtime.define(prototype, 'trimLeft', prototype.trimStart);
  runtime.define(prototype, 'trimRight', prototype.trimEnd);
  defineLazyMethods(prototype, 'locale.js', 'string', { localeCompare: 1 });

  for (const name of /** @type {const} */ (['includes', 'startsWith', 'endsWith'])) {
    const original = prototype[name];
    defineMembers(prototype, 1, {
      [name](wanted, position) {
        const text = typeof this === 'string' ? this : thisString(this, name);
        if (typeof wanted !== 'string' && isRegExp(wanted)) {
          throw new TypeError(`First argument to String.prototype.${name} must not be a regular expression`);
        }
        return call(original, text, stringOf(wanted), position);
      },
    });
  }

  defineMembers(String, 1, {
    raw(template) {
      const literals = requireObjectCoercible(requireObjectCoercible(template).raw);
      const count = lengthOf(literals);
      /** @type {string[]} */
      const parts = [];
      for (let at = 0; at < count; at++) {
        if (at > 0 && at < arguments.length) push(parts, stringOf(arguments[at]));
        push(parts, stringOf(literals[at]));
      }
      return join(parts, '');
    },
  });
}
