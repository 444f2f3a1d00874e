// Node's util.format: the text of console.log's arguments.

import { getOwnPropertyDescriptor, getPrototypeOf, natives, runtime } from '../kit.js';
import { isObject } from '../operations.js';
import { exec, hasOwn, indexOf, slice } from '../primordials.js';
import { inspect } from './inspect.js';
import { formatNumber } from './text.js';

/** @typedef {import('../kit.js').Any} Any */

const toText = String;
const toNumber = Number;
const { parseInt, parseFloat } = Number;
const BUILT_IN_CLASS = /^(Object|Array|Date|RegExp|Number|String|Boolean|Symbol|Function|\w*Error)$/;

/**
 * Whether the program has said how the object becomes a string.
 * @param {Any} value
 */
function hasOwnConversion(value) {
  let owner = natives.proxyHandlerOf(value)?.target ?? value;
  if (typeof owner.toString !== 'function') return false;
  if (hasOwn(owner, 'toString')) return true;
  while (!hasOwn(owner, 'toString')) owner = getPrototypeOf(owner);
  const name = getOwnPropertyDescriptor(owner, 'constructor')?.value?.name;
  return !(name && exec(BUILT_IN_CLASS, name) && runtime.global[name]?.prototype === owner);
}

/** @param {(value: Any) => number} convert */
const numeric = (convert) => (/** @type {unknown} */ value) =>
  typeof value === 'symbol' ? 'NaN' : formatNumber(convert(value));

/** @type {Record<string, (value: Any) => string>} */
const SPECIFIERS = {
  s(value) {
    if (typeof value === 'number') return formatNumber(value);
    const isOpaque = isObject(value) && typeof value !== 'function' && !hasOwnConversion(value);
    return isOpaque ? inspect(value, { depth: 0 }) : toText(value);
  },
  d: numeric(toNumber),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  j(value) {
    try {
      return toText(JSON.stringify(value));
    } catch (/** @type {Any} */ error) {
      if (indexOf(toText(error?.message), 'circular structure') < 0) throw error;
      return '[Circular]';
    }
  },
  o: (value) => inspect(value, { showHidden: true, depth: 4 }),
  O: (value) => inspect(value),
  c: () => '',
};

/**
 * @param {ArrayLike<unknown>} args
 * @returns {string}
 */
export function format(args) {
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
      text += slice(template, copied, at) + (letter === '%' ? '%' : SPECIFIERS[letter](args[next++]));
      copied = at + 2;
    }
    text += slice(template, copied);
  }
  for (; next < args.length; next++) {
    const value = args[next];
    if (next > 0) text += ' ';
    if (typeof value === 'string') text += value;
    else text += typeof value === 'number' ? formatNumber(value) : inspect(value);
  }
  return text;
}
