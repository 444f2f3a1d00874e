// https://tc39.es/ecma262/#sec-async-function-objects

import { Coroutine, continueWith, current, suspend } from './coroutine.js';
import { disguise } from './functions.js';
import { services } from './services.js';
import { intrinsics } from './intrinsics.js';

/** @import { Callable, SomeFunction } from '../values' */

/**
 * https://tc39.es/ecma262/#await
 * @param {unknown} value
 */
export function awaitValue(value) {
  const coroutine = current;
  const { promises } = services;
  promises.await(promises.coerce(value), coroutine);
  suspend('await');
  return continueWith(coroutine.mode, coroutine.value);
}

/**
 * Settles a promise with what a body has returned or thrown.
 * @param {object} promise
 * @param {Coroutine} coroutine
 */
export function settle(promise, coroutine) {
  if (coroutine.hasThrown) services.promises.reject(promise, coroutine.value);
  else services.promises.resolve(promise, coroutine.value);
}

/** @param {Coroutine} coroutine */
function settleOwn(coroutine) {
  settle(/** @type {object} */ (coroutine.owner), coroutine);
}

export const helpers = {
  await: awaitValue,

  /** @param {SomeFunction} body */
  async(body) {
    /** @type {Callable} */
    const wrapper = function () {
      services.natives.enterLibraryBody(body, true);
      const coroutine = new Coroutine(body, this, arguments);
      coroutine.owner = services.promises.createForAsync(body.name);
      coroutine.onDone = settleOwn;
      coroutine.run('next');
      return coroutine.owner;
    };
    return disguise(wrapper, body, intrinsics.asyncFunction);
  },
};
