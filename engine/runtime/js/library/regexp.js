// RegExp, around the matcher in runtime/library/regexp.cpp.

import {
  defineGetter,
  defineMembers,
  defineSpecies,
  getPrototypeOf,
  natives,
  replaceConstructor,
  runtime,
  setPrototypeOf,
} from './kit.js';
import { incompatible, isObject, isRegExp, mention, stringOf } from './operations.js';
import { call, exec, indexOf, replace, slice } from './primordials.js';

/** @import { LearnerObject } from '../values' */

/**
 * What `exec` gives. One that the program wrote is trusted to give the same.
 * @typedef {string[] & {index: number, groups?: LearnerObject}} Match
 */

const DuktapeRegExp = RegExp;
/** @type {object} */
const prototype = RegExp.prototype;

/** In the order of `flags`: the property, its letter, and its bit in natives.regExpFlags(). */
const FLAGS = /** @type {const} */ ([
  ['hasIndices', 'd', 64],
  ['global', 'g', 1],
  ['ignoreCase', 'i', 2],
  ['multiline', 'm', 4],
  ['dotAll', 's', 8],
  ['unicode', 'u', 16],
  ['unicodeSets', 'v', 128],
  ['sticky', 'y', 32],
]);

/** @type {RegExpExecArray | null} What RegExp.$1 and its kin read. */
let lastMatch = null;

/** @param {unknown} regExp */
export function flagLettersOf(regExp) {
  const bits = natives.regExpFlags(regExp);
  let letters = '';
  for (const flag of FLAGS) if (bits & flag[2]) letters += flag[1];
  return letters;
}

/**
 * RegExpExec, which heeds an `exec` of the program's own.
 * @param {LearnerObject} regExp
 * @param {string} text
 * @returns {Match | null}
 */
export function execute(regExp, text) {
  const method = regExp.exec;
  const match = call(typeof method === 'function' ? method : builtInExec, regExp, text);
  if (match !== null && !isObject(match)) throw new TypeError(`${mention(match)} is not an object or null`);
  return /** @type {Match | null} */ (match);
}

/**
 * @this {unknown}
 * @param {unknown} text
 */
function builtInExec(text) {
  if (natives.kindOf(this) !== 'RegExp') throw incompatible('RegExp.prototype.exec', this);
  const match = exec(this, stringOf(text));
  if (match) lastMatch = match;
  return match;
}

/**
 * libregexp has no `v` flag. It is run as `u`, unless the pattern uses what only `v` has.
 * @param {string} source
 */
function refuseUnicodeSets(source) {
  const plain = replace(source, /\\[^pq]/g, '_');
  if (exec(/\[[^\]]*(\[|&&|--|\\q)|\\p\{(RGI_|Basic_Emoji|Emoji_Keycap)/, plain)) {
    runtime.refuse("A set operation or a property of strings in a regular expression's v mode");
  }
}

/** In a class, `v` wants more characters escaped than `u` does. @param {string} source */
function checkUnicodeSets(source) {
  // "é" stands for one character, and "\0" for several.
  const plain = replace(
    replace(
      source,
      /\\([pP]\{[^}]*\}|[dswDSW])|\\u\{\w*\}|\\./g,
      (/** @type {string} */ _all, /** @type {string} */ set) => (set ? '\0' : 'é'),
    ),
    /\[\^/g,
    '[',
  );
  const flat = replace(plain, /[^-[\]\0]-[^-[\]\0]/g, '\0');
  let reason = '';
  if (exec(/\[[^\]]*([!#$%*+,.:;<=>?@^`~])\1/, flat)) reason = 'Invalid set operation in character class';
  if (exec(/\[[^\]]*[-(){}/|]/, flat)) reason = 'Invalid character in character class';
  if (exec(/\[[^\]]*\0-/, flat)) reason = 'Invalid character class';
  if (reason) throw new SyntaxError(`Invalid regular expression: /${source}/v: ${reason}`);
}

/**
 * @this {unknown}
 * @param {unknown} pattern
 * @param {unknown} flags
 */
function construct(pattern, flags) {
  const isConstructing = runtime.isConstructing();
  let source = pattern;
  let letters = flags;
  if (isRegExp(pattern)) {
    if (!isConstructing && flags === undefined && pattern.constructor === construct) return pattern;
    const isGenuine = natives.kindOf(pattern) === 'RegExp';
    source = isGenuine ? natives.regExpSource(pattern) : pattern.source;
    if (flags === undefined) letters = isGenuine ? flagLettersOf(pattern) : pattern.flags;
  }
  const text = source === undefined ? '' : stringOf(source);
  const flagText = letters === undefined ? '' : stringOf(letters);
  if (indexOf(flagText, 'v') >= 0) {
    refuseUnicodeSets(text);
    checkUnicodeSets(text);
  }
  const regExp = new DuktapeRegExp(text, flagText);
  return isConstructing ? setPrototypeOf(regExp, getPrototypeOf(this)) : regExp;
}

function defineFlags() {
  for (const [name, , bit] of FLAGS) {
    defineGetter(prototype, name, function () {
      if (natives.kindOf(this) === 'RegExp') return (natives.regExpFlags(this) & bit) !== 0;
      if (this !== prototype)
        throw new TypeError(`RegExp.prototype.${name} getter called on non-RegExp object`);
      return undefined;
    });
  }
  defineGetter(prototype, 'flags', function () {
    if (natives.kindOf(this) === 'RegExp' && getPrototypeOf(this) === prototype) return flagLettersOf(this);
    if (!isObject(this))
      throw new TypeError(`RegExp.prototype.flags getter called on non-object ${mention(this)}`);
    let letters = '';
    for (const flag of FLAGS) if (this[flag[0]]) letters += flag[1];
    return letters;
  });
}

/** @param {object} type */
function defineLegacyStatics(type) {
  /** @type {(names: string[], read: (match: RegExpExecArray) => string | undefined) => void} */
  const define = (names, read) => {
    for (const name of names) defineGetter(type, name, () => (lastMatch && read(lastMatch)) ?? '');
  };
  for (let group = 1; group <= 9; group++) define([`$${group}`], (match) => match[group]);
  define(['input', '$_'], (match) => match.input);
  define(['lastMatch', '$&'], (match) => match[0]);
  define(['lastParen', '$+'], (match) => (match.length > 1 ? match[match.length - 1] : ''));
  define(['leftContext', '$`'], (match) => slice(match.input, 0, match.index));
  define(['rightContext', "$'"], (match) => slice(match.input, match.index + match[0].length));
}

export function installRegExp() {
  const type = replaceConstructor(DuktapeRegExp, 2, construct);
  defineSpecies(type);
  defineLegacyStatics(type);
  defineFlags();
  defineMembers(prototype, 1, {
    exec: builtInExec,
    test(text) {
      if (!isObject(this)) throw incompatible('RegExp.prototype.test', this);
      return execute(this, stringOf(text)) !== null;
    },
  });
  defineMembers(type, 1, {
    escape(text) {
      if (typeof text !== 'string') throw new TypeError('Input argument must be a string');
      return replace(text, /^[\da-z]|[\s\-,=<>#&!%:;@~'`"]|([$()*+./?[\\\]^{|}])/gi, escapeCharacter);
    },
  });
}

/**
 * @param {string} character
 * @param {string | undefined} syntax The same, if it has a meaning in patterns.
 */
function escapeCharacter(character, syntax) {
  if (syntax) return `\\${syntax}`;
  const code = character.charCodeAt(0);
  if (code >= 9 && code <= 13) return `\\${'tnvfr'[code - 9]}`;
  return (code > 0xff ? '\\u' : '\\x') + code.toString(16);
}
