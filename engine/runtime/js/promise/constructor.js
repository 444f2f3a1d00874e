// https://tc39.es/ecma262/#sec-promise-constructor, and the properties of its prototype.

import { apply, defineReadOnly, defineSpecies, getPrototypeOf, setPrototypeOf } from '../library/kit.js';
import { isObject, mention, propertyOf, requireFunction, speciesOf } from '../library/operations.js';
import { sliceList } from '../library/primordials.js';
import { combinators, prepareCombinators } from './combinators.js';
import {
  callThen,
  core,
  createResolvingFunctions,
  initialize,
  intrinsics,
  labelOf,
  newCapability,
  promiseResolve,
  promiseThen,
  runtime,
  THEN,
} from './operations.js';

/** @import { Constructor, LearnerObject, Members, SomeFunction } from '../values' */

const CATCH = { ...THEN, api: 'catch' };
const AFTER_FINALLY = labelOf('finally');
const ObjectPrototype = Object.prototype;

/** @param {Parameters<typeof initialize>[0]} promise The new object. @param {unknown} executor */
function construct(promise, executor) {
  if (typeof executor !== 'function')
    throw new TypeError(`Promise resolver ${mention(executor)} is not a function`);
  // What Duktape falls back on if new.target has no prototype.
  if (getPrototypeOf(promise) === ObjectPrototype) setPrototypeOf(promise, intrinsics.prototype);
  const { resolve, reject } = createResolvingFunctions(
    initialize(promise, core.notePromise('new Promise', 0)),
  );
  try {
    runtime.callBack(executor, undefined, [resolve, reject]);
  } catch (error) {
    reject(error);
  }
  return promise;
}

/**
 * One of the two handlers that `finally` passes to `then`.
 * @param {Constructor} type
 * @param {SomeFunction} onFinally
 * @param {boolean} isRejected
 */
function finallyHandler(type, onFinally, isRejected) {
  return runtime.builtin('', (value) => {
    const promise = promiseResolve(type, runtime.callBack(onFinally), false);
    const passOn = runtime.builtin('', () => {
      if (isRejected) throw value;
      return value;
    });
    const method = propertyOf(promise, 'then');
    if (method === intrinsics.thenMethod) return promiseThen(promise, passOn, undefined, AFTER_FINALLY);
    requireFunction(method);
    return apply(method, promise, [passOn]);
  });
}

/** @type {Members<LearnerObject>} */
const methods = {
  then(onFulfilled, onRejected) {
    return promiseThen(this, onFulfilled, onRejected, THEN);
  },
  catch(onRejected) {
    return callThen(this.then, this, undefined, onRejected, CATCH);
  },
  finally(onFinally) {
    if (!isObject(this)) throw new TypeError('Promise.prototype.finally called on non-object');
    const type = speciesOf(this, intrinsics.Promise);
    const method = this.then;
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

/** @type {Members<Constructor>} */
const statics = {
  resolve(value) {
    if (!isObject(this)) throw new TypeError('PromiseResolve called on non-object');
    return promiseResolve(this, value, true);
  },
  reject(reason) {
    const { promise, reject } = newCapability(this);
    reject(reason);
    return promise;
  },
  withResolvers() {
    const { promise, resolve, reject } = newCapability(this);
    return { promise, resolve, reject };
  },
  try(callback) {
    const { promise, resolve, reject } = newCapability(this);
    let conclude = resolve;
    let value;
    try {
      requireFunction(callback);
      value = runtime.callBack(callback, undefined, sliceList(arguments, 1));
    } catch (error) {
      conclude = reject;
      value = error;
    }
    conclude(value);
    return promise;
  },
};

/** @returns {object} The API that `new Promise` runs. */
export function installPromise() {
  const { prototype } = intrinsics;
  const constructInFrame = core.makeApi(construct, '', 2, 'new Promise', 'newPromise');
  /** @this {Parameters<typeof construct>[0]} @param {unknown} executor */
  function type(executor) {
    if (!core.isConstructing()) throw new TypeError("Promise constructor cannot be invoked without 'new'");
    return constructInFrame(this, executor);
  }
  intrinsics.Promise = core.disguiseConstructor(type, 'Promise', 1, prototype);
  runtime.defineApis(type, 'Promise.', combinators, {
    all: 'all',
    allSettled: 'allSettled',
    race: 'race',
    any: 'any',
  });
  runtime.defineApis(type, 'Promise.', statics, { resolve: 'settled', reject: 'rejected' });
  prepareCombinators();
  defineSpecies(type);

  runtime.define(prototype, 'constructor', type);
  runtime.defineApis(prototype, '', methods, { then: 'then', catch: 'then', finally: 'then' });
  defineReadOnly(prototype, Symbol.toStringTag, 'Promise');
  intrinsics.thenMethod = prototype.then;
  intrinsics.resolveMethod = propertyOf(type, 'resolve');
  runtime.define(runtime.global, 'Promise', type);
  return constructInFrame;
}
