// The newer methods of Object, and those of Reflect that Duktape has only in part.

import { NANOSECONDS, spendOn } from './cost.js';
import {
  create,
  defineMembers,
  defineReadOnly,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  natives,
  ownKeys,
} from './kit.js';
import {
  createProperty,
  isObject,
  iterate,
  iterateEntries,
  requireFunction,
  requireObjectCoercible,
  toKey,
} from './operations.js';
import { call, hasOwn, indexInList, isEnumerable, push } from './primordials.js';

/** @import { LearnerObject, Members } from '../values' */

const { getOwnPropertyNames } = Object;
const { defineProperty: tryToDefine } = Reflect;

/**
 * @param {unknown} value
 * @param {(key: string, value: unknown) => unknown} select
 */
function listEnumerable(value, select) {
  const object = requireObjectCoercible(value);
  const list = [];
  for (const key of getOwnPropertyNames(object)) {
    if (isEnumerable(object, key)) list[list.length] = select(key, object[key]);
  }
  spendOn(list.length, NANOSECONDS.entry);
  return list;
}

/** @type {Members} */
const objectWithOneArgument = {
  entries: (object) => listEnumerable(object, (key, value) => [key, value]),
  values: (object) => listEnumerable(object, (_key, value) => value),
  fromEntries(entries) {
    const object = {};
    iterateEntries(entries, (key, value) => createProperty(object, toKey(key), value));
    return object;
  },
  getOwnPropertyDescriptors(value) {
    const object = requireObjectCoercible(value);
    const descriptors = {};
    for (const key of ownKeys(object))
      createProperty(descriptors, key, getOwnPropertyDescriptor(object, key));
    return descriptors;
  },
};

/** @type {Members} */
const objectWithTwoArguments = {
  assign(value) {
    const target = requireObjectCoercible(value);
    for (let at = 1; at < arguments.length; at++) {
      if (arguments[at] === undefined || arguments[at] === null) continue;
      const source = requireObjectCoercible(arguments[at]);
      for (const key of ownKeys(source)) if (isEnumerable(source, key)) target[key] = source[key];
    }
    return target;
  },
  hasOwn: (object, key) => hasOwn(requireObjectCoercible(object), toKey(key)),
  groupBy(items, callback) {
    requireFunction(callback);
    /** @type {Record<PropertyKey, unknown[]>} */
    const groups = create(null);
    iterate(items, (item, index) => {
      const key = toKey(callback(item, index));
      if (key in groups) push(groups[key], item);
      else groups[key] = [item];
    });
    return groups;
  },
};

/**
 * @param {unknown} target
 * @param {string} method
 * @returns {asserts target is LearnerObject}
 */
function requireTarget(target, method) {
  if (!isObject(target)) throw new TypeError(`Reflect.${method} called on non-object`);
}

/**
 * What for…in visits.
 * @param {string[]} own It is added to.
 * @param {unknown} prototype
 */
export function withInheritedKeys(own, prototype) {
  for (const key in /** @type {object} */ (prototype)) if (indexInList(own, key) < 0) push(own, key);
  return own;
}

/**
 * [[Get]]
 * @param {LearnerObject} target
 * @param {PropertyKey} key
 * @param {unknown} receiver
 * @returns {unknown}
 */
export function getProperty(target, key, receiver) {
  for (
    let object = /** @type {LearnerObject | null} */ (target);
    object !== null;
    object = getPrototypeOf(object)
  ) {
    const proxy = natives.proxyHandlerOf(object);
    if (proxy) return proxy.get(undefined, key, receiver);
    const property = getOwnPropertyDescriptor(object, key);
    if (property) return property.get ? call(property.get, receiver) : property.value;
  }
  return undefined;
}

/**
 * [[Set]]
 * @param {LearnerObject} target
 * @param {PropertyKey} key
 * @param {unknown} value
 * @param {unknown} receiver
 * @returns {boolean}
 */
export function setProperty(target, key, value, receiver) {
  const proxy = natives.proxyHandlerOf(target);
  if (proxy) return proxy.set(undefined, key, value, receiver);
  let property;
  for (
    let object = /** @type {LearnerObject | null} */ (target);
    object !== null && !property;
    object = getPrototypeOf(object)
  ) {
    property = getOwnPropertyDescriptor(object, key);
  }
  if (property?.set) {
    call(property.set, receiver, value);
    return true;
  }
  if ((property && !property.writable) || !isObject(receiver)) return false;
  const own = getOwnPropertyDescriptor(receiver, key);
  if (!own)
    return tryToDefine(receiver, key, { value, writable: true, enumerable: true, configurable: true });
  if (!own.writable) return false;
  if (natives.proxyHandlerOf(receiver)) return tryToDefine(receiver, key, { value });
  // An assignment, since Duktape cannot redefine the items of a typed array.
  receiver[key] = value;
  return true;
}

/**
 * [[Delete]]
 * @param {LearnerObject} target
 * @param {PropertyKey} key
 * @returns {boolean}
 */
export function deleteProperty(target, key) {
  const proxy = natives.proxyHandlerOf(target);
  if (proxy) return proxy.deleteProperty(undefined, key);
  return getOwnPropertyDescriptor(target, key)?.configurable !== false && delete target[key];
}

/** @type {Members} */
const reflectWithTwoArguments = {
  get(target, key, receiver) {
    requireTarget(target, 'get');
    return arguments.length < 3 ? target[toKey(key)] : getProperty(target, toKey(key), receiver);
  },
  has(target, key) {
    requireTarget(target, 'has');
    return toKey(key) in target;
  },
  deleteProperty(target, key) {
    requireTarget(target, 'deleteProperty');
    return deleteProperty(target, toKey(key));
  },
};

/** @type {Members} */
const reflectWithThreeArguments = {
  set(target, key, value, receiver) {
    requireTarget(target, 'set');
    return setProperty(target, toKey(key), value, arguments.length < 4 ? target : receiver);
  },
};

export function installObject() {
  defineMembers(Object, 1, objectWithOneArgument);
  defineMembers(Object, 2, objectWithTwoArguments);
  defineMembers(Reflect, 2, reflectWithTwoArguments);
  defineMembers(Reflect, 3, reflectWithThreeArguments);
  defineReadOnly(Reflect, Symbol.toStringTag, 'Reflect');
}
