// Names, `arguments` and rest parameters.

import { defineReadOnly, natives, runtime, setPrototypeOf } from '../library/kit.js';
import { host } from './host.js';
import { intrinsics } from './intrinsics.js';

/** @typedef {import('../runtime').AnyFunction} AnyFunction */

const { iterator } = Symbol;

/**
 * Makes `wrapper`, which runs `body` on a coroutine, pass for the function that the learner wrote.
 * @param {AnyFunction} wrapper
 * @param {AnyFunction} body
 * @param {object} prototype
 */
export function disguise(wrapper, body, prototype) {
  host.natives.makeWrapper(wrapper, body);
  return setPrototypeOf(wrapper, prototype);
}

/** @param {string | symbol} key */
function nameOfKey(key) {
  if (typeof key === 'string') return key;
  const description = natives.symbolDescription(key);
  return description === undefined ? '' : `[${description}]`;
}

export const helpers = {
  /**
   * Names a function after a computed key.
   * @param {Function} fn
   * @param {string | symbol} key
   * @param {string} prefix "get ", "set " or "".
   */
  rename(fn, key, prefix) {
    defineReadOnly(fn, 'name', prefix + nameOfKey(key));
    return fn;
  },

  /** @param {IArguments} list */
  makeIterable(list) {
    runtime.define(list, iterator, intrinsics.arrayValues);
    return list;
  },

  /**
   * @param {IArguments} list
   * @param {number} start
   */
  restOf(list, start) {
    const rest = [];
    for (let index = start; index < list.length; index++) rest[index - start] = list[index];
    return rest;
  },
};
