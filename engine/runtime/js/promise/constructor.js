// https://tc39.es/ecma262/#sec-promise-constructor, and the properties of its prototype.

import { apply, defineReadOnly, defineSpecies, getPrototypeOf, setPrototypeOf } from '../library/kit.js';
import { isObject, mention, speciesOf } from '../library/operations.js';
import { sliceList } from '../library/primordials.js';
import { combinators } from './combinators.js';
import {
  callThen,
  createResolvingFunctions,
  engine,
  initialize,
  internals,
  intrinsics,
  labelOf,
  newCapability,
  promiseResolve,
  promiseThen,
  THEN,
} from './operations.js';

/** @typedef {import('../internals').Any} Any */
/** @typedef {import('../library/kit.js').Members} Members */

const CATCH = { ...THEN, api: 'catch' };
const AFTER_FINALLY = labelOf('finally');
const ObjectPrototype = Object.prototype;

/** @param {Any} promise @param {Any} executor */
function construct(promise, executor) {
  if (typeof executor !== 'function')
    throw new TypeError(`Promise resolver ${mention(executor)} is not a function`);
  // What Duktape falls back on if new.target has no prototype.
  if (getPrototypeOf(promise) === ObjectPrototype) setPrototypeOf(promise, intrinsics.prototype);
  const { resolve, reject } = createResolvingFunctions(
    initialize(promise, engine.notePromise('new Promise', 0)),
  );
  try {
    internals.callBack(executor, undefined, [resolve, reject]);
  } catch (error) {
    reject(error);
  }
  return promise;
}

/**
 * One of the two handlers that `finally` passes to `then`.
 * @param {Any} type
 * @param {Any} onFinally
 * @param {boolean} isRejected
 */
function finallyHandler(type, onFinally, isRejected) {
  return internals.builtin('', (value) => {
    const promise = promiseResolve(type, internals.callBack(onFinally), false);
    const passOn = internals.builtin('', () => {
      if (isRejected) throw value;
      return value;
    });
    const method = promise.then;
    return method === intrinsics.thenMethod
      ? promiseThen(promise, passOn, undefined, AFTER_FINALLY)
      : apply(method, promise, [passOn]);
  });
}

/** @type {Members} */
const methods = {
  then(/** @type {unknown} */ onFulfilled, /** @type {unknown} */ onRejected) {
    return promiseThen(this, onFulfilled, onRejected, THEN);
  },
  catch(/** @type {unknown} */ onRejected) {
    return callThen(this.then, this, undefined, onRejected, CATCH);
  },
  finally(/** @type {unknown} */ onFinally) {
    if (!isObject(this)) throw new TypeError('Promise.prototype.finally called on non-object');
    const type = speciesOf(this, intrinsics.Promise);
    const method = /** @type {Any} */ (this).then;
    if (typeof onFinally !== 'function') return callThen(method, this, onFinally, onFinally, THEN);
    const label = labelOf('finally', onFinally);
    return callThen(
      method,
      this,
      finallyHandler(type, onFinally, false),
      finallyHandler(type, onFinally, true),
      label,
    );
  },
};

/** @type {Members} */
const statics = {
  resolve(/** @type {unknown} */ value) {
    if (!isObject(this)) throw new TypeError('PromiseResolve called on non-object');
    return promiseResolve(this, value, true);
  },
  reject(/** @type {unknown} */ reason) {
    const { promise, reject } = newCapability(this);
    reject(reason);
    return promise;
  },
  withResolvers() {
    const { promise, resolve, reject } = newCapability(this);
    return { promise, resolve, reject };
  },
  try(/** @type {Any} */ callback) {
    const { promise, resolve, reject } = newCapability(this);
    let conclude = resolve;
    let value;
    try {
      value = internals.callBack(callback, undefined, sliceList(arguments, 1));
    } catch (error) {
      conclude = reject;
      value = error;
    }
    conclude(value);
    return promise;
  },
};

export function installPromise() {
  const { prototype } = intrinsics;
  const constructInFrame = engine.makeApi(construct, '', 2, 'new Promise');
  /** @this {unknown} @param {unknown} executor */
  function type(executor) {
    if (!engine.isConstructing()) throw new TypeError("Promise constructor cannot be invoked without 'new'");
    return constructInFrame(this, executor);
  }
  intrinsics.Promise = engine.disguiseConstructor(type, 'Promise', 1, prototype);
  internals.defineApis(type, 'Promise.', combinators);
  internals.defineApis(type, 'Promise.', statics);
  defineSpecies(type);

  internals.define(prototype, 'constructor', type);
  internals.defineApis(prototype, '', methods);
  defineReadOnly(prototype, Symbol.toStringTag, 'Promise');
  intrinsics.thenMethod = prototype.then;
  intrinsics.resolveMethod = intrinsics.Promise.resolve;
  internals.define(internals.global, 'Promise', type);
}
