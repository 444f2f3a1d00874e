// Node's util.format: the text of console.log's arguments.

import { getOwnPropertyDescriptor, getPrototypeOf, natives, runtime } from '../kit.js';
import { isObject, propertyOf, stringOf } from '../operations.js';
import { exec, hasOwn, indexOf, slice } from '../primordials.js';
import { inspect } from './inspect.js';
import { formatNumber } from './text.js';

/** @import { LearnerObject } from '../../values' */

const toText = String;
const toNumber = Number;
const { parseInt: integerIn, parseFloat: numberIn } = Number;
const BUILT_IN_CLASS = /^(Object|Array|Date|RegExp|Number|String|Boolean|Symbol|BigInt|Function|\w*Error)$/;

/**
 * Whether the program has said how the object becomes a string.
 * @param {LearnerObject} value
 */
function hasOwnConversion(value) {
  const object = natives.proxyHandlerOf(value)?.target ?? value;
  const keys = ['toString', Symbol.toPrimitive];
  /** @param {LearnerObject} holder */
  function hasOne(holder) {
    for (const key of keys) if (typeof object[key] === 'function' && hasOwn(holder, key)) return true;
    return false;
  }
  if (hasOne(object)) return true;
  let owner = getPrototypeOf(object);
  while (owner !== null && !hasOne(owner)) owner = getPrototypeOf(owner);
  if (owner === null) return false;
  const name = owner && propertyOf(getOwnPropertyDescriptor(owner, 'constructor')?.value, 'name');
  const isBuiltIn = typeof name === 'string' && exec(BUILT_IN_CLASS, name);
  return !(isBuiltIn && propertyOf(runtime.global[name], 'prototype') === owner);
}

/** @param {(value: unknown) => number} convert */
const numeric = (convert) => (/** @type {unknown} */ value) =>
  typeof value === 'symbol' ? 'NaN' : formatNumber(convert(value));

/** @param {(value: unknown) => number} convert */
const integral = (convert) => (/** @type {unknown} */ value) =>
  typeof value === 'bigint' ? inspect(value) : numeric(convert)(value);

/** @type {Record<string, (value: unknown, options?: object) => string>} */
const SPECIFIERS = {
  s(value, options) {
    if (typeof value === 'number' || typeof value === 'bigint') return inspect(value);
    const isOpaque = typeof value !== 'function' && isObject(value) && !hasOwnConversion(value);
    return isOpaque
      ? inspect(value, options ? { ...options, colors: false, depth: 0 } : { depth: 0 })
      : toText(value);
  },
  d: integral(toNumber),
  i: integral((value) => integerIn(stringOf(value))),
  f: numeric((value) => numberIn(stringOf(value))),
  j(value) {
    try {
      return toText(runtime.library.toJson(value));
    } catch (error) {
      if (indexOf(toText(propertyOf(error, 'message')), 'circular structure') < 0) throw error;
      return '[Circular]';
    }
  },
  o: (value, options) => inspect(value, { ...options, showHidden: true, depth: 4 }),
  O: (value, options) => inspect(value, options),
  c: () => '',
};

/**
 * @param {ArrayLike<unknown>} args
 * @param {object} [options]
 * @returns {string}
 */
export function format(args, options) {
  const template = args[0];
  let text = '';
  let next = 0;
  if (typeof template === 'string') {
    if (args.length === 1) return template;
    next = 1;
    let copied = 0;
    for (let at = indexOf(template, '%'); at >= 0; at = indexOf(template, '%', at + 2)) {
      const letter = template[at + 1];
      if (letter !== '%' && !(next < args.length && hasOwn(SPECIFIERS, letter))) continue;
      text +=
        slice(template, copied, at) + (letter === '%' ? '%' : SPECIFIERS[letter](args[next++], options));
      copied = at + 2;
    }
    text += slice(template, copied);
  }
  for (; next < args.length; next++) {
    const value = args[next];
    if (next > 0) text += ' ';
    if (typeof value === 'string') text += value;
    else text += typeof value === 'number' ? formatNumber(value) : inspect(value, options);
  }
  return text;
}
