// Array.fromAsync, with the standard's awaits. https://tc39.es/proposal-array-from-async/

import { apply, connect, runtime } from '../kit.js';
import {
  checkResult,
  closeQuietly,
  lengthOf,
  requireFunction,
  requireObjectCoercible,
} from '../operations.js';

/** @import { Constructor, LearnerObject } from '../../values' */

/** @typedef {(value: unknown, proceed: (value: unknown) => void) => void} Await */
/** @typedef {(onItem: (value: unknown) => void, onEnd: () => void) => void} Reader */

/**
 * @param {unknown} items
 * @param {Await} wait
 * @returns {{read: Reader, iterator?: LearnerObject}}
 */
function readerOf(items, wait) {
  const list = requireObjectCoercible(items);
  const asyncMethod = list[Symbol.asyncIterator];
  const method = asyncMethod ?? list[Symbol.iterator];
  if (method === undefined || method === null) {
    const length = lengthOf(list);
    let at = 0;
    return { read: (onItem, onEnd) => (at < length ? wait(list[at++], onItem) : onEnd()) };
  }
  requireFunction(method);
  const iterator = requireObjectCoercible(apply(method, items, []));
  const { next } = iterator;
  /** @type {Reader} */
  const read = (onItem, onEnd) => {
    /** @param {unknown} given */
    const receive = (given) => {
      const result = checkResult(given);
      return result.done ? onEnd() : onItem(result.value);
    };
    requireFunction(next);
    const result = apply(next, iterator, []);
    if (asyncMethod) return wait(result, receive);
    const { done, value } = checkResult(result);
    wait(value, (awaited) => wait({ done, value: awaited }, receive));
  };
  return { read, iterator };
}

/** @this {Constructor<unknown[]> | undefined} @param {unknown} items @param {unknown} transform @param {unknown} self */
function fromAsync(items, transform, self) {
  const { promises } = runtime;
  const { promise, resolve, reject } = promises.defer('Array.fromAsync');
  /** @type {ReturnType<typeof readerOf> | undefined} */
  let reader;
  /** @param {unknown} error */
  const fail = (error) => {
    if (reader?.iterator) closeQuietly(reader.iterator);
    reject(error);
  };
  /** @type {(action: (value: unknown) => void) => (value?: unknown) => void} */
  const guarded = (action) => (value) => {
    try {
      action(value);
    } catch (error) {
      fail(error);
    }
  };
  /** @type {Await} */
  const wait = (value, proceed) =>
    promises.react(promises.coerce(value), guarded(proceed), fail, 'Array.fromAsync');

  /** @type {unknown[]} */
  const list = typeof this === 'function' ? new this() : [];
  /** @param {unknown} value */
  const append = (value) => {
    list[list.length] = value;
    readNext();
  };
  /** @param {unknown} value */
  const onItem = (value) =>
    typeof transform === 'function'
      ? wait(apply(transform, self, [value, list.length]), append)
      : append(value);
  const readNext = () => reader?.read(onItem, () => resolve(list));
  guarded(() => {
    if (transform !== undefined) requireFunction(transform);
    reader = readerOf(items, wait);
    readNext();
  })();
  return promise;
}

/** @param {import('../../runtime').Runtime} runtime */
export default function installFromAsync(runtime) {
  connect(runtime);
  return { statics: { fromAsync } };
}
