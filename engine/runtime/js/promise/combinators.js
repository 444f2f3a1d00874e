// Promise.all, allSettled, any and race: https://tc39.es/ecma262/#sec-promise.all and after.

import { apply, setPrototypeOf } from '../library/kit.js';
import { createProperty, iterate } from '../library/operations.js';
import { callThen, core, intrinsics, labelOf, newCapability, promiseResolve, runtime } from './operations.js';

/** @import { Constructor, LearnerObject, Members } from '../values' */
/** @typedef {import('./operations.js').Capability} Capability */

/**
 * @callback Collect Makes a handler that stores the input's result, changed by `wrap`.
 * @param {(result: unknown) => unknown} wrap
 * @returns {unknown}
 */

/** @param {unknown} result */
const asItIs = (result) => result;
/** @param {unknown} value */
const asFulfilled = (value) => ({ status: 'fulfilled', value });
/** @param {unknown} reason */
const asRejected = (reason) => ({ status: 'rejected', reason });

/**
 * What the four have in common.
 * @param {Constructor & {resolve?: unknown}} type
 * @param {string} api
 * @param {unknown} iterable
 * @param {(capability: Capability, collect: Collect) => [unknown, unknown]} handlersFor Of one input.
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

  try {
    const resolveMethod = type.resolve;
    if (typeof resolveMethod !== 'function') throw new TypeError('Promise resolve is not a function');
    iterate(iterable, (input, index) => {
      createProperty(results, index, undefined);
      const promise =
        resolveMethod === intrinsics.resolveMethod
          ? promiseResolve(type, input, false)
          : apply(resolveMethod, type, [input]);
      let isCollected = false;
      const handlers = handlersFor(capability, (wrap) =>
        runtime.builtin('', (result) => {
          if (isCollected) return undefined;
          isCollected = true;
          results[index] = wrap(result);
          return countDown();
        }),
      );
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
  core.captureStack(error);
  runtime.define(error, 'errors', errors);
  return reject(error);
}

/** @type {Members<Constructor>} */
export const combinators = {
  all(iterable) {
    return combine(
      this,
      'Promise.all',
      iterable,
      ({ reject }, collect) => [collect(asItIs), reject],
      fulfillWithAll,
    );
  },
  allSettled(iterable) {
    return combine(
      this,
      'Promise.allSettled',
      iterable,
      (_capability, collect) => [collect(asFulfilled), collect(asRejected)],
      fulfillWithAll,
    );
  },
  any(iterable) {
    return combine(
      this,
      'Promise.any',
      iterable,
      ({ resolve }, collect) => [resolve, collect(asItIs)],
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
