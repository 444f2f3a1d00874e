// The part of `internals` that defines things.

import {
  apply,
  create,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  ownKeys,
  setPrototypeOf,
} from './library/kit.js';
import { isObject } from './library/operations.js';
import { slice, uncurry } from './library/primordials.js';

/** @typedef {import('./internals').Any} Any */
/** @typedef {import('./internals').Internals} Internals */

const lastIndexOf = uncurry(String.prototype.lastIndexOf);
/** @type {Record<PropertyKey, boolean>} */
const IS_ON_EVERY_FUNCTION = setPrototypeOf(
  { length: true, name: true, prototype: true, caller: true, arguments: true },
  null,
);

/**
 * Descriptors here have no prototype, since lazy bundles are loaded after a program has had its way with
 * Object.prototype.
 * @type {Internals['define']}
 */
export function define(target, key, value) {
  defineProperty(
    target,
    key,
    setPrototypeOf({ value, writable: true, enumerable: false, configurable: true }, null),
  );
}

/** @param {import('./engine').Engine} engine @param {Internals} internals */
export function installDefinitions(engine, internals) {
  const { global } = internals;
  const describerKey = engine.hiddenKey('describe');
  /** @type {Record<string, unknown>} */
  const bundles = create(null);

  /** A program may declare or assign such a global, as it may any other. @param {string} name @param {() => unknown} get */
  function defineGlobalGetter(name, get) {
    const set = (/** @type {unknown} */ value) => define(global, name, value);
    defineProperty(global, name, setPrototypeOf({ get, set, enumerable: false, configurable: true }, null));
  }

  internals.define = define;
  internals.builtin = (name, fn, length = fn.length) => engine.disguise(fn, name, length);
  internals.api = (label, fn, length = fn.length) =>
    engine.makeApi(fn, slice(label, lastIndexOf(label, '.') + 1), length, label);

  internals.apiConstructor = (name, /** @type {Any} */ type, length = type.length) => {
    const construct = engine.makeApi(type, name, length, `new ${name}`);
    /** @this {unknown} */
    function Exposed() {
      // A subclass in a bundle calls its parent without `new`.
      if (!engine.isConstructing() && !(this instanceof Exposed)) {
        throw new TypeError(
          `Failed to construct '${name}': Please use the 'new' operator, this DOM object constructor cannot be called as a function.`,
        );
      }
      const result = apply(construct, this, arguments);
      return isObject(result) ? result : this;
    }
    setPrototypeOf(engine.disguiseConstructor(Exposed, name, length, type.prototype), getPrototypeOf(type));
    for (const key of ownKeys(type)) {
      if (!IS_ON_EVERY_FUNCTION[key])
        defineProperty(Exposed, key, /** @type {Any} */ (getOwnPropertyDescriptor(type, key)));
    }
    return /** @type {Any} */ (Exposed);
  };

  internals.defineApis = (target, prefix, /** @type {Any} */ members) => {
    for (const key of ownKeys(members)) {
      const member = members[key];
      define(
        target,
        key,
        typeof member === 'function' ? internals.api(prefix + String(key), member) : member,
      );
    }
  };

  internals.lazyGlobal = (name, make) =>
    defineGlobalGetter(name, () => {
      const value = make();
      // The program may have frozen the global object.
      if (getOwnPropertyDescriptor(global, name)?.configurable) define(global, name, value);
      return value;
    });

  internals.refuseGlobals = (names) => {
    for (const name of names) defineGlobalGetter(name, internals.refuse.bind(undefined, name, undefined));
  };

  internals.loadBundle = (name, argument) => {
    if (!(name in bundles)) bundles[name] = engine.entryOf(name)(internals, argument);
    return bundles[name];
  };

  internals.describeAs = (prototype, describe) =>
    define(prototype, describerKey, (/** @type {unknown} */ value) => describe(value, engine.preview));
}
