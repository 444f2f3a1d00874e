// Literals, object patterns and `super` properties.

import { create, defineProperty, getPrototypeOf, isArray, ownKeys, setPrototypeOf } from '../library/kit.js';
import { getProperty, setProperty } from '../library/object.js';
import { isObject, mention, requireObjectCoercible, stringOf, toKey } from '../library/operations.js';
import { indexInList, isEnumerable } from '../library/primordials.js';
import { intrinsics } from './intrinsics.js';
import { services } from './services.js';

const { freeze } = Object;
/** @type {(value: unknown) => import('../values').LearnerObject} */
const toObject = Object;

/** The strings of each tagged template that has run, by site. @type {Record<number | string, unknown>} */
const templates = create(null);

/**
 * CreateDataPropertyOrThrow.
 * @param {object} object
 * @param {PropertyKey} key
 * @param {unknown} value
 */
function field(object, key, value) {
  // With no prototype, so that a learner's Object.prototype.get cannot turn it into an accessor.
  const property = create(null);
  property.value = value;
  property.writable = property.enumerable = property.configurable = true;
  defineProperty(object, key, property);
}

/**
 * @param {object} home
 * @param {unknown} key
 * @param {string} action
 */
function superBase(home, key, action) {
  const base = getPrototypeOf(home);
  if (base !== null) return base;
  const verb = action === 'reading' ? 'read' : 'set';
  throw new TypeError(`Cannot ${verb} properties of null (${action} '${mention(key)}')`);
}

export const helpers = {
  field,
  toKey,
  toObject: requireObjectCoercible,
  toText: stringOf,

  /**
   * Defines a method or an accessor.
   * @param {object} object
   * @param {PropertyKey} key
   * @param {'method' | 'get' | 'set'} kind
   * @param {import('../values').SomeFunction} fn
   * @param {boolean} isEnumerable
   */
  member(object, key, kind, fn, isEnumerable) {
    const property = create(null);
    property[kind === 'method' ? 'value' : kind] = fn;
    if (kind === 'method') property.writable = true;
    property.enumerable = isEnumerable;
    property.configurable = true;
    defineProperty(object, key, property);
  },

  /**
   * `{__proto__: prototype}`
   * @param {object} object
   * @param {unknown} prototype
   */
  setPrototype(object, prototype) {
    if (prototype === null || isObject(prototype)) setPrototypeOf(object, prototype);
  },

  /**
   * https://tc39.es/ecma262/#sec-copydataproperties
   * @param {object} target
   * @param {unknown} source
   * @param {PropertyKey[]} [excluded]
   */
  copy(target, source, excluded) {
    if (source === undefined || source === null) return target;
    const from = toObject(source);
    for (const key of ownKeys(from)) {
      const isExcluded = isArray(excluded) && indexInList(excluded, key) >= 0;
      if (!isExcluded && isEnumerable(from, key)) field(target, key, from[key]);
    }
    return target;
  },

  /**
   * @param {null | undefined} value
   * @param {string | null} key The pattern's first.
   * @param {string | null} source The learner's expression for the value.
   */
  cannotDestructure(value, key, source) {
    const what = source ?? (value === null ? 'object null' : 'undefined');
    const part = key === null ? '' : `property '${key}' of `;
    throw new TypeError(`Cannot destructure ${part}'${what}' as it is ${value}.`);
  },

  /**
   * @param {string} pattern
   * @param {string} flags
   */
  regExp: (pattern, flags) => new intrinsics.RegExp(pattern, flags),

  /**
   * @param {number} site
   * @param {(string | undefined)[]} cooked
   * @param {string[]} raw
   */
  template(site, cooked, raw) {
    templates[site] ??= freeze(defineProperty(cooked, 'raw', { value: freeze(raw) }));
    return templates[site];
  },

  /**
   * A library's `key in object`. What is not simulated looks absent, but for handlers, which can be set.
   * @param {PropertyKey} key
   * @param {object} object
   */
  hasSimulated: (key, object) =>
    key in object && (!services.natives.isStandIn(object, key) || /^on[a-z]/.test(String(key))),

  /**
   * @param {object} home
   * @param {unknown} key
   * @param {unknown} receiver
   */
  getSuper: (home, key, receiver) => getProperty(superBase(home, key, 'reading'), toKey(key), receiver),

  /**
   * @param {object} home
   * @param {unknown} key
   * @param {unknown} receiver
   * @param {unknown} value
   * @param {boolean} isStrict
   */
  setSuper(home, key, receiver, value, isStrict) {
    if (!setProperty(superBase(home, key, 'setting'), toKey(key), value, receiver) && isStrict) {
      throw new TypeError(
        `Cannot assign to read only property '${mention(key)}' of object '${mention(receiver)}'`,
      );
    }
    return value;
  },

  deleteSuper() {
    throw new ReferenceError("Unsupported reference to 'super'");
  },
};
