// Promise.all, allSettled, any and race: https://tc39.es/ecma262/#sec-promise.all and after.

import { apply, setPrototypeOf } from '../library/kit.js';
import { createProperty, iterate } from '../library/operations.js';
import { uncurryAs } from '../library/primordials.js';
import { callThen, intrinsics, labelOf, newCapability, promiseResolve, runtime } from './operations.js';

/** @import { Constructor, Hiding, LearnerObject, Members } from '../values' */
/** @typedef {import('./operations.js').Capability} Capability */

/**
 * @typedef {object} Input One of the promises that are combined.
 * @property {number} index
 * @property {boolean} isCollected
 * @property {Combination} whole
 */

/** @typedef {{api: string, promise: unknown, store: (index: number, result: unknown) => unknown}} Combination */

/** @typedef {(result: unknown) => unknown} Wrap */

/** @type {symbol} */
let INPUT;

/** @param {unknown} result */
const asItIs = (result) => result;
/** @param {unknown} value */
const asFulfilled = (value) => ({ status: 'fulfilled', value });
/** @param {unknown} reason */
const asRejected = (reason) => ({ status: 'rejected', reason });

/** @this {Input} @param {Wrap} wrap @param {unknown} result */
function collectOnce(wrap, result) {
  if (this.isCollected) return undefined;
  this.isCollected = true;
  return this.whole.store(this.index, wrap(result));
}

/** @type {(fn: typeof collectOnce, self: Input, wrap: Wrap) => Wrap} */
const bind = uncurryAs(Function.prototype.bind);

/**
 * A handler that stores the input's result, changed by `wrap`. A bound function is far smaller than a closure.
 * @param {Input} input
 * @param {Wrap} wrap
 * @returns {unknown}
 */
function collect(input, wrap) {
  const handler = runtime.builtin('', bind(collectOnce, input, wrap), 1);
  /** @type {Wrap & Hiding<Input>} */ (handler)[INPUT] = input;
  return handler;
}

/** Undefined unless it is such a handler. @param {unknown} handler */
export const inputOf = (handler) => /** @type {Hiding<Input> | undefined} */ (handler)?.[INPUT];

/**
 * What the four have in common.
 * @param {Constructor & {resolve?: unknown}} type
 * @param {string} api
 * @param {unknown} iterable
 * @param {(capability: Capability, input: Input) => [unknown, unknown]} handlersFor
 * @param {(capability: Capability, results: unknown[]) => unknown} finish Once every input has been collected.
 */
function combine(type, api, iterable, handlersFor, finish) {
  const capability = newCapability(type);
  /** @type {import('./operations.js').Label} */
  const label = { ...labelOf(api), role: 'combinator' };
  /** @type {unknown[]} */
  const results = [];
  let remaining = 1;
  const countDown = () => (--remaining === 0 ? finish(capability, results) : undefined);
  /** @type {Combination['store']} */
  const store = (index, result) => {
    results[index] = result;
    return countDown();
  };
  const whole = { api, promise: capability.promise, store };

  try {
    const resolveMethod = type.resolve;
    if (typeof resolveMethod !== 'function') throw new TypeError('Promise resolve is not a function');
    iterate(iterable, (input, index) => {
      createProperty(results, index, undefined);
      const promise =
        resolveMethod === intrinsics.resolveMethod
          ? promiseResolve(type, input, false)
          : apply(resolveMethod, type, [input]);
      const handlers = handlersFor(capability, { index, isCollected: false, whole });
      remaining++;
      callThen(/** @type {LearnerObject} */ (promise).then, promise, handlers[0], handlers[1], label);
    });
    countDown();
  } catch (error) {
    const { reject } = capability;
    reject(error);
  }
  return capability.promise;
}

/** @param {Capability} capability @param {unknown[]} results */
const fulfillWithAll = ({ resolve }, results) => resolve(results);

/** @param {Capability} capability @param {unknown[]} errors */
function rejectWithAll({ reject }, errors) {
  const { types } = runtime.library;
  const error = setPrototypeOf(new types.Error('All promises were rejected'), types.AggregateError.prototype);
  runtime.define(error, 'errors', errors);
  return reject(error);
}

export function prepareCombinators() {
  INPUT = runtime.hiddenKey('input');
  // A callback's card is named after the function that is bound.
  runtime.builtin('', collectOnce);
}

/** @type {Members<Constructor>} */
export const combinators = {
  all(iterable) {
    return combine(
      this,
      'Promise.all',
      iterable,
      ({ reject }, input) => [collect(input, asItIs), reject],
      fulfillWithAll,
    );
  },
  allSettled(iterable) {
    return combine(
      this,
      'Promise.allSettled',
      iterable,
      (_capability, input) => [collect(input, asFulfilled), collect(input, asRejected)],
      fulfillWithAll,
    );
  },
  any(iterable) {
    return combine(
      this,
      'Promise.any',
      iterable,
      ({ resolve }, input) => [resolve, collect(input, asItIs)],
      rejectWithAll,
    );
  },
  race(iterable) {
    return combine(
      this,
      'Promise.race',
      iterable,
      ({ resolve, reject }) => [resolve, reject],
      () => {},
    );
  },
};
