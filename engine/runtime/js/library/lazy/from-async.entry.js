// Array.fromAsync, with the standard's awaits. https://tc39.es/proposal-array-from-async/

import { apply, connect, runtime } from '../kit.js';
import { closeQuietly, lengthOf, requireFunction, requireObjectCoercible } from '../operations.js';

/** @typedef {import('../kit.js').Any} Any */
/** @typedef {(value: unknown, proceed: (value: Any) => void) => void} Await */
/** @typedef {(onItem: (value: unknown) => void, onEnd: () => void) => void} Reader */

/**
 * @param {Any} items
 * @param {Await} wait
 * @returns {{read: Reader, iterator?: Any}}
 */
function readerOf(items, wait) {
  const asyncMethod = requireObjectCoercible(items)[Symbol.asyncIterator];
  const method = asyncMethod ?? items[Symbol.iterator];
  if (method === undefined || method === null) {
    const length = lengthOf(items);
    let at = 0;
    return { read: (onItem, onEnd) => (at < length ? wait(items[at++], onItem) : onEnd()) };
  }
  const iterator = apply(method, items, []);
  const { next } = iterator;
  /** @type {Reader} */
  const read = (onItem, onEnd) => {
    /** @param {Any} result */
    const receive = (result) => (result.done ? onEnd() : onItem(result.value));
    const result = apply(next, iterator, []);
    if (asyncMethod) wait(result, receive);
    else wait(result.value, (value) => wait({ done: result.done, value }, receive));
  };
  return { read, iterator };
}

/** @this {Any} @param {unknown} items @param {Any} transform @param {unknown} self */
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
    transform ? wait(apply(transform, self, [value, list.length]), append) : append(value);
  const readNext = () => reader?.read(onItem, () => resolve(list));
  guarded(() => {
    if (transform !== undefined) requireFunction(transform);
    reader = readerOf(items, wait);
    readNext();
  })();
  return promise;
}

/** @param {import('../kit.js').Runtime} runtime */
export default function installFromAsync(runtime) {
  connect(runtime);
  return { statics: { fromAsync } };
}
