// The part of `runtime` that defines things.

import {
  apply,
  create,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  ownKeys,
  setPrototypeOf,
} from './library/kit.js';
import { isObject, propertyOf } from './library/operations.js';
import { slice, uncurry } from './library/primordials.js';

/** @import { Callable, Runtime } from './runtime' */

const lastIndexOf = uncurry(String.prototype.lastIndexOf);
/** @type {Record<PropertyKey, boolean>} */
const IS_ON_EVERY_FUNCTION = setPrototypeOf(
  { length: true, name: true, prototype: true, caller: true, arguments: true },
  null,
);

/**
 * Descriptors here have no prototype, since lazy bundles are loaded after a program has had its way with
 * Object.prototype.
 * @type {Runtime['define']}
 */
export function define(target, key, value) {
  defineProperty(
    target,
    key,
    setPrototypeOf({ value, writable: true, enumerable: false, configurable: true }, null),
  );
}

/** @param {import('./core').CoreNatives} core @param {Runtime} runtime */
export function installDefinitions(core, runtime) {
  const { global } = runtime;
  const describerKey = core.hiddenKey('describe');
  const bodyKey = core.hiddenKey('body');
  const constructKey = core.hiddenKey('construct');
  /** @type {Record<string, unknown>} */
  const bundles = create(null);

  runtime.define = define;
  runtime.builtin = (name, fn, length = fn.length) => core.disguise(fn, name, length);
  runtime.api = (label, fn, length = fn.length, role) =>
    core.makeApi(fn, slice(label, lastIndexOf(label, '.') + 1), length, label, role);

  runtime.apiConstructor = (name, type, length = type.length) => {
    const construct = core.makeApi(type, name, length, `new ${name}`);
    /** @this {unknown} */
    function Exposed() {
      // A subclass in a bundle calls its parent without `new`.
      if (!core.isConstructing() && !(this instanceof Exposed)) {
        throw new TypeError(runtime.dialect.missingNew(name));
      }
      const result = apply(construct, this, arguments);
      return isObject(result) ? result : this;
    }
    setPrototypeOf(core.disguiseConstructor(Exposed, name, length, type.prototype), getPrototypeOf(type));
    define(Exposed, constructKey, construct);
    for (const key of ownKeys(type)) {
      const property = !IS_ON_EVERY_FUNCTION[key] && getOwnPropertyDescriptor(type, key);
      if (property) defineProperty(Exposed, key, property);
    }
    return /** @type {typeof type & typeof Exposed} */ (Exposed);
  };

  runtime.wrapBody = (fn, wrap) => {
    const api = /** @type {Record<symbol, Callable | undefined>} */ (propertyOf(fn, constructKey) ?? fn);
    const body = api[bodyKey];
    if (body) api[bodyKey] = wrap(body);
    return body !== undefined;
  };

  runtime.defineApis = (target, prefix, members, roles = {}) => {
    for (const key of ownKeys(members)) {
      const member = propertyOf(members, key);
      const role = typeof key === 'string' && getOwnPropertyDescriptor(roles, key) ? roles[key] : undefined;
      define(
        target,
        key,
        typeof member === 'function' ? runtime.api(prefix + String(key), member, undefined, role) : member,
      );
    }
  };

  runtime.lazyGlobal = (name, make) => {
    /** @type {unknown} */
    let made;
    /** A program may declare or assign such a global, as it may any other. @param {unknown} value */
    function set(value) {
      const property = getOwnPropertyDescriptor(global, name);
      if (!property?.configurable) return;
      defineProperty(global, name, setPrototypeOf({ value, writable: property.set !== undefined }, null));
    }
    function get() {
      if (made === undefined) {
        made = make();
        set(made);
      }
      return made;
    }
    defineProperty(global, name, setPrototypeOf({ get, set, enumerable: false, configurable: true }, null));
  };

  /** @type {(name: string, argument?: unknown) => unknown} */
  const loadBundle = (name, argument) => {
    if (!(name in bundles)) {
      bundles[name] = core.runBundle(name, runtime, argument);
      runtime.hooks.bundleLoaded(bundles[name]);
    }
    return bundles[name];
  };
  runtime.loadBundle = /** @type {Runtime['loadBundle']} */ (loadBundle);
  runtime.runUnseen = core.runUnseen;

  runtime.describeAs = (prototype, describe) =>
    define(prototype, describerKey, (/** @type {typeof prototype} */ value) => describe(value, core.preview));
}
