// match, matchAll, replace, replaceAll, search and split: String's methods, and RegExp's behind them.

import { defineIterator } from './iterator.js';
import { apply, defineMembers, runtime } from './kit.js';
import { clamp, integerOf, isRegExp, lengthOf, requireFunction, speciesOf, stringOf } from './operations.js';
import { call, codePointAt, indexOf, join, push, replace, slice, split } from './primordials.js';
import { execute } from './regexp.js';
import { thisString } from './string.js';

/** @import { Constructor, LearnerObject, MaybeObject, Members, SomeFunction } from '../values' */
/** @import { Match } from './regexp.js' */

/** @type {Constructor} */
let RegExpType;

/** @type {(flags: string, letter: string) => boolean} */
const hasFlag = (flags, letter) => indexOf(flags, letter) >= 0;

/**
 * AdvanceStringIndex.
 * @param {string} text
 * @param {number} index
 * @param {string} flags
 */
function indexAfter(text, index, flags) {
  const isUnicode = hasFlag(flags, 'u') || hasFlag(flags, 'v');
  return index + (isUnicode && codePointAt(text, index) > 0xffff ? 2 : 1);
}

/**
 * The next match of a global search, which must move on even when a match is empty.
 * @param {LearnerObject} regExp
 * @param {string} text
 * @param {string} flags
 * @returns {Match | null}
 */
function nextMatch(regExp, text, flags) {
  const match = execute(regExp, text);
  if (match && match[0] === '') regExp.lastIndex = indexAfter(text, integerOf(regExp.lastIndex), flags);
  return match;
}

/**
 * @param {LearnerObject} regExp
 * @param {string} text
 * @param {string} flags
 */
function allMatches(regExp, text, flags) {
  const matches = [];
  regExp.lastIndex = 0;
  for (let match = nextMatch(regExp, text, flags); match; match = nextMatch(regExp, text, flags)) {
    matches[matches.length] = match;
  }
  return matches;
}

/**
 * GetSubstitution: fills in $1, $& and the like.
 * @param {string} template
 * @param {Match} match
 * @param {string} text
 * @returns {string}
 */
function expand(template, match, text) {
  /** @type {(whole: string, digits?: string, name?: string) => string} */
  const fill = (whole, digits, name) => {
    if (name !== undefined) {
      return match.groups ? stringOf(match.groups[name] ?? '') : `$<${expand(name, match, text)}>`;
    }
    if (digits !== undefined) {
      const used = +digits < match.length ? digits : digits[0];
      if (+used === 0 || +used >= match.length) return whole;
      return stringOf(match[+used] ?? '') + slice(digits, used.length);
    }
    if (whole === '$&') return match[0];
    if (whole === '$`') return slice(text, 0, match.index);
    return whole === '$$' ? '$' : slice(text, match.index + match[0].length);
  };
  return indexOf(template, '$') < 0 ? template : replace(template, /\$(?:[$&`']|(\d\d?)|<([^>]*)>)/g, fill);
}

/**
 * @param {string} text
 * @param {Match[]} matches
 * @param {SomeFunction | string} replacement
 */
function substitute(text, matches, replacement) {
  /** @type {string[]} */
  const parts = [];
  let copied = 0;
  for (const match of matches) {
    const index = clamp(integerOf(match.index), text.length);
    let inserted;
    if (typeof replacement !== 'string') {
      /** @type {unknown[]} */
      const args = [];
      for (let at = 0; at < lengthOf(match); at++) args[at] = match[at];
      push(args, index, text);
      if (match.groups !== undefined) push(args, match.groups);
      inserted = stringOf(apply(replacement, undefined, args));
    } else {
      inserted = expand(replacement, match, text);
    }
    if (index < copied) continue;
    push(parts, slice(text, copied, index), inserted);
    copied = index + match[0].length;
  }
  push(parts, slice(text, copied));
  return join(parts, '');
}

/** @param {unknown} value */
const toReplacement = (value) => (typeof value === 'function' ? value : stringOf(value));

function installRegExpMethods() {
  const { make } = defineIterator(
    'RegExp String Iterator',
    (/** @type {{regExp: LearnerObject, text: string, flags: string, isDone: boolean}} */ state) => {
      const match = state.isDone ? null : nextMatch(state.regExp, state.text, state.flags);
      state.isDone = !match || !hasFlag(state.flags, 'g');
      return match ? { value: match, done: false } : { value: undefined, done: true };
    },
  );

  /** @type {Members<LearnerObject>} */
  const withOneArgument = {
    [Symbol.match](value) {
      const text = stringOf(value);
      const flags = stringOf(this.flags);
      if (!hasFlag(flags, 'g')) return execute(this, text);
      const found = [];
      for (const match of allMatches(this, text, flags)) found[found.length] = match[0];
      return found.length > 0 ? found : null;
    },
    [Symbol.matchAll](value) {
      const text = stringOf(value);
      const flags = stringOf(this.flags);
      const regExp = new (speciesOf(this, RegExpType))(this, flags);
      regExp.lastIndex = this.lastIndex;
      return make({ regExp, text, flags, isDone: false });
    },
    [Symbol.search](value) {
      const text = stringOf(value);
      const { lastIndex } = this;
      this.lastIndex = 0;
      const match = execute(this, text);
      this.lastIndex = lastIndex;
      return match ? match.index : -1;
    },
  };

  /** @type {Members<LearnerObject>} */
  const withTwoArguments = {
    [Symbol.replace](value, replaceValue) {
      const text = stringOf(value);
      const replacement = toReplacement(replaceValue);
      const flags = stringOf(this.flags);
      if (hasFlag(flags, 'g')) return substitute(text, allMatches(this, text, flags), replacement);
      const match = execute(this, text);
      return match ? substitute(text, [match], replacement) : text;
    },
    // The standard tries a sticky match at each position. Searching ahead finds the same ones sooner.
    [Symbol.split](value, limit) {
      const text = stringOf(value);
      const flags = `${replace(stringOf(this.flags), /[gy]/g, '')}g`;
      const splitter = new (speciesOf(this, RegExpType))(this, flags);
      if (text === '') return limit === 0 || execute(splitter, text) ? [] : [''];
      /** @type {string[]} */
      const parts = [];
      let start = 0;
      for (const match of allMatches(splitter, text, flags)) {
        const end = match.index + match[0].length;
        if (end === start || match.index >= text.length) continue;
        push(parts, slice(text, start, match.index));
        for (let at = 1; at < match.length; at++) push(parts, match[at]);
        start = end;
      }
      push(parts, slice(text, start));
      if (limit !== undefined) parts.length = clamp(integerOf(limit) >>> 0, parts.length);
      return parts;
    },
  };
  defineMembers(RegExpType.prototype, 1, withOneArgument);
  defineMembers(RegExpType.prototype, 2, withTwoArguments);
}

/**
 * @param {string} name
 * @param {symbol} symbol The method of a pattern that does the work.
 * @param {(text: string, pattern: unknown, second: unknown) => unknown} fallback For a pattern without that method.
 */
function defineStringMethod(name, symbol, fallback) {
  const needsGlobal = slice(name, -3) === 'All';
  const length = symbol === Symbol.replace || symbol === Symbol.split ? 2 : 1;
  defineMembers(String.prototype, length, {
    [name](pattern, second) {
      if (this === undefined || this === null) thisString(this, name);
      if (needsGlobal && isRegExp(pattern) && !hasFlag(stringOf(pattern.flags), 'g')) {
        throw new TypeError(`String.prototype.${name} called with a non-global RegExp argument`);
      }
      const method = /** @type {MaybeObject} */ (pattern)?.[symbol];
      if (method === undefined || method === null) return fallback(stringOf(this), pattern, second);
      if (typeof method !== 'function') requireFunction(method);
      return length === 2 ? call(method, pattern, this, second) : call(method, pattern, this);
    },
  });
}

/**
 * @param {boolean} replacesAll
 * @returns {(text: string, pattern: unknown, replaceValue: unknown) => string}
 */
function textReplacer(replacesAll) {
  return (text, pattern, replaceValue) => {
    const wanted = stringOf(pattern);
    const replacement = toReplacement(replaceValue);
    /** @type {Match[]} */
    const matches = [];
    for (let from = 0; from <= text.length && (replacesAll || from === 0); ) {
      const match = /** @type {Match} */ ([wanted]);
      match.index = indexOf(text, wanted, from);
      if (match.index < 0) break;
      push(matches, match);
      from = match.index + (wanted.length || 1);
    }
    return substitute(text, matches, replacement);
  };
}

export function installStringPatterns() {
  RegExpType = /** @type {Constructor} */ (runtime.global.RegExp);
  installRegExpMethods();
  for (const name of /** @type {const} */ (['match', 'matchAll', 'search'])) {
    const symbol = Symbol[name];
    const flags = name === 'matchAll' ? 'g' : '';
    defineStringMethod(name, symbol, (text, pattern) => {
      const regExp = new RegExpType(pattern, flags);
      const method = regExp[symbol];
      requireFunction(method);
      return call(method, regExp, text);
    });
  }
  defineStringMethod('replace', Symbol.replace, textReplacer(false));
  defineStringMethod('replaceAll', Symbol.replace, textReplacer(true));
  defineStringMethod('split', Symbol.split, (text, separator, limit) =>
    split(text, separator === undefined ? undefined : stringOf(separator), limit),
  );
}
