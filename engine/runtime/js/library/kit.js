// What every part of the library builds on: the runtime, and ways to define things that look native.

/** @import { Callable, Constructor, Descriptor, LearnerObject, Members, UnknownThis } from '../values' */
/** @import { Runtime } from '../runtime' */

/** @type {Runtime} */
export let runtime;
/** @type {import('./natives').Natives} */
export let natives;

/**
 * Each bundle has its own copy of this module, so each entry calls this first.
 * @param {Runtime} given
 */
export function connect(given) {
  runtime = given;
  natives = given.natives;
}

/** @type {import('./library').ObjectFunctions} */
export const { create, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, setPrototypeOf } = Object;
/** @type {{apply: Runtime['apply'], ownKeys: typeof Reflect.ownKeys}} */
export const { apply, ownKeys } = Reflect;
/** @type {(value: unknown) => value is unknown[]} */
export const isArray = Array.isArray;

/**
 * @param {object} target
 * @param {PropertyKey} key
 * @param {unknown} value
 */
export function defineReadOnly(target, key, value) {
  defineProperty(target, key, { value, writable: false, configurable: true });
}

/**
 * Defines methods and accessors as the standard's are: named after their keys, and not enumerable.
 * @template [This=UnknownThis]
 * @param {object} target
 * @param {number} length The `length` of each method, which leaves out optional parameters.
 * @param {Members<This>} members
 */
export function defineMembers(target, length, members) {
  for (const key of ownKeys(members)) {
    const name = typeof key === 'symbol' ? `[${natives.symbolDescription(key)}]` : key;
    const member = /** @type {Descriptor} */ (getOwnPropertyDescriptor(members, key));
    if (typeof member.value === 'function') runtime.builtin(name, member.value, length);
    if (member.get) runtime.builtin(`get ${name}`, member.get, 0);
    if (member.set) runtime.builtin(`set ${name}`, member.set, 1);
    member.enumerable = false;
    defineProperty(target, key, member);
  }
}

/**
 * @template [This=UnknownThis]
 * @param {object} target
 * @param {PropertyKey} key
 * @param {Callable<This>} get
 */
export function defineGetter(target, key, get) {
  defineMembers(target, 0, defineProperty({}, key, { get, configurable: true }));
}

/**
 * Defines methods whose code is in a bundle that is loaded when one of them is first called.
 * @param {object} target
 * @param {string} bundle Its entry returns the methods, in groups.
 * @param {string} group
 * @param {Record<string, number>} lengths The `length` of each method, by name.
 */
export function defineLazyMethods(target, bundle, group, lengths) {
  for (const name in lengths) {
    defineMembers(target, lengths[name], {
      [name]() {
        const groups = /** @type {Record<string, Record<string, Callable>>} */ (runtime.loadBundle(bundle));
        return apply(groups[group][name], this, arguments);
      },
    });
  }
}

/**
 * Makes a function a built-in constructor.
 * @param {string} name
 * @param {number} length
 * @param {Callable<LearnerObject>} type
 * @param {object} [prototype]
 * @returns {Constructor} `type`
 */
export function makeConstructor(name, length, type, prototype = type.prototype) {
  defineReadOnly(type, 'name', name);
  defineReadOnly(type, 'length', length);
  defineProperty(type, 'prototype', { value: prototype, writable: false });
  runtime.define(prototype, 'constructor', type);
  return /** @type {Constructor & typeof type} */ (type);
}

/**
 * A new built-in class, whose instances say its name to Object.prototype.toString.
 * @param {string} name
 * @param {number} length
 * @param {(self: LearnerObject, first: unknown, second: unknown) => void} initialize
 */
export function makeClass(name, length, initialize) {
  const type = makeConstructor(name, length, function (first, second) {
    if (!runtime.isConstructing()) throw new TypeError(`Constructor ${name} requires 'new'`);
    initialize(this, first, second);
  });
  defineReadOnly(type.prototype, Symbol.toStringTag, name);
  return type;
}

/**
 * Puts `type` in the place of one of Duktape's constructors, whose prototype it takes over.
 * @param {{name: string, prototype: object}} original
 * @param {number} length
 * @param {Callable<LearnerObject>} type
 */
export function replaceConstructor(original, length, type) {
  const made = makeConstructor(original.name, length, type, original.prototype);
  runtime.define(runtime.global, original.name, made);
  return made;
}

/** @param {object} type */
export function defineSpecies(type) {
  defineGetter(type, Symbol.species, function () {
    return this;
  });
}
