// The iterator protocol, for `for of`, spread and array patterns.
// https://tc39.es/ecma262/#sec-operations-on-iterator-objects

import { SHORT_LIST } from '../library/cost.js';
import { apply, isArray, natives } from '../library/kit.js';
import { checkResult, closeQuietly, isObject, mention } from '../library/operations.js';
import { isReturn } from './coroutine.js';
import { intrinsics } from './intrinsics.js';

/** @import { LearnerObject, MaybeObject } from '../values' */

/** @typedef {{index: number, isDone: boolean, value: unknown}} Progress When it is done it needs no closing. */
/** @typedef {Progress & {iterator: LearnerObject, next: unknown, list: null}} ObjectIteration */
/**
 * For an array whose iterator would do nothing unusual.
 * @typedef {Progress & {iterator: null, next: null, list: unknown[]}} ArrayIteration
 */
/** @typedef {ObjectIteration | ArrayIteration} Iteration */

const { iterator: ITERATOR } = Symbol;

/**
 * @param {unknown} value
 * @param {string | null} message The compiler's, if the learner's expression can be quoted.
 */
export function notIterable(value, message) {
  if (message !== null) return new TypeError(message);
  const isBare = isObject(value) || value === undefined;
  const subject = isBare ? typeof value : `${typeof value} ${mention(value)}`;
  return new TypeError(`${subject} is not iterable (cannot read property Symbol(Symbol.iterator))`);
}

/**
 * @param {unknown} iterator What an iterable's method has returned.
 * @param {string} method
 * @returns {ObjectIteration}
 */
export function iterationOf(iterator, method) {
  if (!isObject(iterator)) throw new TypeError(`Result of the ${method} method is not an object`);
  return { iterator, next: iterator.next, list: null, index: 0, isDone: false, value: undefined };
}

/**
 * GetIterator, with an iterator object even for an array.
 * @param {unknown} iterable
 * @param {string | null} message
 * @param {unknown} [method]
 */
export function getIterator(iterable, message, method) {
  if (typeof method !== 'function') throw notIterable(iterable, message);
  return iterationOf(apply(method, iterable, []), 'Symbol.iterator');
}

/**
 * @param {unknown} iterable
 * @param {string | null} message
 * @returns {Iteration}
 */
function iterate(iterable, message) {
  const method = /** @type {MaybeObject} */ (iterable)?.[ITERATOR];
  const isPlainArray =
    method === intrinsics.arrayValues &&
    isArray(iterable) &&
    intrinsics.arrayIterator.next === intrinsics.arrayIteratorNext;
  if (!isPlainArray) return getIterator(iterable, message, method);
  return { iterator: null, next: null, list: iterable, index: 0, isDone: false, value: undefined };
}

/**
 * Calls a method of an iterator, which has been read already.
 * @param {unknown} method
 * @param {unknown} iterator
 * @param {ArrayLike<unknown>} args
 */
export function callMethod(method, iterator, args) {
  if (typeof method !== 'function') throw new TypeError(`${mention(method)} is not a function`);
  return apply(method, iterator, args);
}

/**
 * Moves on to the next value, and tells whether there is one.
 * @param {Iteration} iteration
 * @param {boolean} [isSkipped] The value is not read.
 */
function step(iteration, isSkipped) {
  if (iteration.isDone) return false;
  // An iterator that throws is not closed.
  iteration.isDone = true;
  const { list } = iteration;
  if (list !== null) {
    if (iteration.index >= list.length) return false;
    iteration.value = list[iteration.index++];
  } else {
    const result = checkResult(callMethod(iteration.next, iteration.iterator, []));
    if (result.done) return false;
    if (!isSkipped) iteration.value = result.value;
  }
  iteration.isDone = false;
  return true;
}

/**
 * Marks an iteration as over, and gives its iterator if that still has to be closed.
 * @param {Iteration | undefined} iteration
 */
export function release(iteration) {
  if (iteration === undefined || iteration.isDone) return null;
  iteration.isDone = true;
  return iteration.iterator;
}

/** @param {Iteration | undefined} iteration */
export function close(iteration) {
  const iterator = release(iteration);
  const method = iterator?.return;
  if (method !== undefined && method !== null) checkResult(callMethod(method, iterator, []));
}

/**
 * @param {unknown[]} array
 * @param {Iteration} iteration
 */
function drainInto(array, iteration) {
  const { list } = iteration;
  const isWhole = list !== null && iteration.index === 0 && !iteration.isDone;
  if (isWhole && list.length > SHORT_LIST && natives.spreadDense(array, list)) iteration.isDone = true;
  while (step(iteration)) array[array.length] = iteration.value;
  return array;
}

export const helpers = {
  iterate,
  step,
  close,
  /** @param {Iteration} iteration */
  next: (iteration) => (step(iteration) ? iteration.value : undefined),
  /** @param {Iteration} iteration */
  skip: (iteration) => step(iteration, true),
  /** @param {Iteration} iteration */
  remaining: (iteration) => drainInto([], iteration),

  /**
   * Closes an iteration that an exception is leaving.
   * @param {Iteration | undefined} iteration
   * @param {unknown} error
   */
  abort(iteration, error) {
    if (isReturn(error)) return close(iteration);
    const iterator = release(iteration);
    if (iterator !== null) closeQuietly(iterator);
  },

  /**
   * @param {unknown[]} array
   * @param {unknown} iterable
   * @param {string | null} message
   */
  spread: (array, iterable, message) => drainInto(array, iterate(iterable, message)),

  /**
   * @param {unknown[]} array
   * @param {unknown} iterable
   * @param {string} source The learner's expression for it.
   */
  spreadArguments(array, iterable, source) {
    if (iterable === undefined || iterable === null) {
      throw new TypeError(`${source} is not iterable (cannot read property ${iterable})`);
    }
    drainInto(
      array,
      iterate(iterable, 'Spread syntax requires ...iterable[Symbol.iterator] to be a function'),
    );
  },

  /**
   * @param {unknown[]} array
   * @param {unknown} value
   */
  append(array, value) {
    array[array.length] = value;
  },
};
