// The async iterator protocol, for `for await` and `yield*`.

import { checkResult, closeQuietly, propertyOf } from '../library/operations.js';
import { awaitValue } from './async-functions.js';
import { isReturn } from './coroutine.js';
import { NO_THROW_METHOD } from './generators.js';
import { services } from './services.js';
import { callMethod, close, getIterator, iterationOf, notIterable, release } from './iteration.js';

/** @typedef {import('./coroutine.js').Mode} Mode */
/** @typedef {import('./iteration.js').ObjectIteration} Iteration */

/**
 * One method of %AsyncFromSyncIteratorPrototype%.
 * https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
 * @param {Iteration} source
 * @param {Mode} mode
 * @param {ArrayLike<unknown>} args
 */
function forward(source, mode, args) {
  const { promises } = services;
  const { iterator } = source;
  const promise = promises.create(mode);
  let closesOnError = false;
  /** @param {unknown} error */
  const fail = (error) => {
    if (closesOnError) closeQuietly(iterator);
    promises.reject(promise, error);
  };
  try {
    const method = mode === 'next' ? source.next : iterator[mode];
    if (mode === 'next' || (method !== undefined && method !== null)) {
      const result = checkResult(callMethod(method, iterator, args));
      const done = !!result.done;
      const { value } = result;
      closesOnError = !done && mode !== 'return';
      promises.react(promises.coerce(value), (value) => promises.resolve(promise, { value, done }), fail);
    } else if (mode === 'return') {
      promises.resolve(promise, { value: args[0], done: true });
    } else {
      close(source);
      throw new TypeError(NO_THROW_METHOD);
    }
  } catch (error) {
    fail(error);
  }
  return promise;
}

/**
 * @param {unknown} iterable
 * @param {string} message
 * @returns {Iteration}
 */
export function iterateAsync(iterable, message) {
  const method = propertyOf(iterable, Symbol.asyncIterator);
  if (method !== undefined && method !== null) {
    if (typeof method !== 'function') throw notIterable(iterable, message);
    return iterationOf(callMethod(method, iterable, []), 'Symbol.asyncIterator');
  }
  const source = getIterator(iterable, message, propertyOf(iterable, Symbol.iterator));
  /** @param {Mode} mode */
  const forwarder = (mode) =>
    function () {
      return forward(source, mode, arguments);
    };
  return iterationOf({ next: forwarder('next'), return: forwarder('return'), throw: forwarder('throw') }, '');
}

/**
 * https://tc39.es/ecma262/#sec-asynciteratorclose
 * @param {Iteration} iteration
 */
export function closeAsync(iteration) {
  const iterator = release(iteration);
  const method = iterator?.return;
  if (method !== undefined && method !== null) checkResult(awaitValue(callMethod(method, iterator, [])));
}

export const helpers = {
  iterateAsync,
  closeAsync,

  /** @param {Iteration} iteration */
  stepAsync(iteration) {
    iteration.isDone = true;
    const result = checkResult(awaitValue(callMethod(iteration.next, iteration.iterator, [])));
    if (result.done) return false;
    iteration.value = result.value;
    iteration.isDone = false;
    return true;
  },

  /**
   * @param {Iteration} iteration
   * @param {unknown} error What is leaving the loop, which outranks any error of closing.
   */
  abortAsync(iteration, error) {
    try {
      closeAsync(iteration);
    } catch (closingError) {
      if (isReturn(error)) throw closingError;
    }
  },
};
