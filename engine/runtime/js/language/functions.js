// Names, `arguments` and rest parameters.

import { defineReadOnly, natives, runtime, setPrototypeOf } from '../library/kit.js';
import { services } from './services.js';
import { intrinsics } from './intrinsics.js';

/** @import { Callable, SomeFunction } from '../values' */

const { iterator } = Symbol;

/**
 * Makes `wrapper`, which runs `body` on a coroutine, pass for the function that the learner wrote.
 * @param {Callable} wrapper
 * @param {SomeFunction} body
 * @param {object} prototype
 */
export function disguise(wrapper, body, prototype) {
  services.natives.makeWrapper(wrapper, body);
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
   * @param {SomeFunction} fn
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
   * @param {ArrayLike<unknown>} list
   * @param {number} start
   */
  restOf(list, start) {
    const rest = [];
    for (let index = start; index < list.length; index++) rest[index - start] = list[index];
    return rest;
  },
};
