// AsyncLocalStorage and AsyncResource. The engine passes one number on from job to job, and each stands for a
// set of stores.
/** @import { Callable } from '../../types' */
import host from 'given:host';
import { requireFunction, requireString } from '../../errors.js';
import { keepingContext, runInContext } from '../chores.js';
import { exposeClass } from '../classes.js';
import { asFields } from '../../members.js';

/** @typedef {{storage: object, store: unknown}[]} Context */

const { runtime } = host;

/** @type {Context[]} */
const contexts = [[]];

/** The present context, with one store changed. @param {object} storage @param {unknown} store */
function contextWith(storage, store) {
  const others = contexts[runtime.asyncContext()].filter((entry) => entry.storage !== storage);
  return contexts.push([...others, { storage, store }]) - 1;
}

/** @param {unknown} fn @param {number} [context] @param {unknown} [self] */
function bind(fn, context, self) {
  requireFunction(runtime, fn, 'fn');
  const bound = keepingContext(fn, context);
  return runtime.api('bound', self === undefined ? bound : bound.bind(self), fn.length);
}

/** @type {(context: number, fn: unknown, self: unknown, args: unknown[]) => unknown} */
function run(context, fn, self, args) {
  requireFunction(runtime, fn, 'fn');
  return runInContext(context, fn, self, args);
}

class Storage {
  /** @param {unknown} [options] */
  constructor(options) {
    const { defaultValue, name = '' } = asFields(options);
    runtime.define(this, 'name', `${name}`);
    /** @type {{store: unknown}} */
    this._fallback = { store: defaultValue };
  }

  /** @param {unknown} fn */
  static bind(fn) {
    return bind(fn);
  }

  static snapshot() {
    /** @type {Callable} */
    const call = (fn, ...args) => run(runtime.asyncContext(), fn, undefined, args);
    return bind(call);
  }

  /** @param {unknown} store @param {unknown} callback @param {unknown[]} args */
  run(store, callback, ...args) {
    return run(contextWith(this, store), callback, null, args);
  }

  /** @param {unknown} callback @param {unknown[]} args */
  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }

  /** @param {unknown} store */
  enterWith(store) {
    runtime.setAsyncContext(contextWith(this, store));
  }

  disable() {
    const context = runtime.asyncContext();
    contexts[context] = contexts[context].filter((entry) => entry.storage !== this);
  }

  /** @returns {unknown} */
  getStore() {
    return (contexts[runtime.asyncContext()].find((entry) => entry.storage === this) ?? this._fallback).store;
  }
}

class Resource {
  /** @param {unknown} type */
  constructor(type) {
    requireString(runtime, type, 'type');
    this._context = runtime.asyncContext();
  }

  /** @param {unknown} fn @param {unknown} [_type] @param {unknown} [self] */
  static bind(fn, _type, self) {
    return bind(fn, undefined, self);
  }

  /** @param {unknown} fn @param {unknown} [self] @param {unknown[]} args */
  runInAsyncScope(fn, self, ...args) {
    return run(this._context, fn, self, args);
  }

  /** @param {unknown} fn @param {unknown} [self] */
  bind(fn, self) {
    return bind(fn, this._context, self);
  }

  /** Only `createHook`, which is not simulated, could tell. */
  emitDestroy() {
    return this;
  }
}

export const createAsyncHooks = () => ({
  AsyncLocalStorage: exposeClass('AsyncLocalStorage', Storage, 'storage.'),
  AsyncResource: exposeClass('AsyncResource', Resource, 'resource.'),
});
