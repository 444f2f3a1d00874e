// localStorage and sessionStorage. Both start empty in every run.
// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface

import {
  createProxy,
  declareSlots,
  defineInterface,
  runtime,
  toLong,
} from '../../../../common/js/web-idl.js';

/** @import { HiddenSlots, LearnerObject } from '../../../../common/js/types' */

/** @typedef {{items: Record<string, string>, object: LearnerObject}} StorageSlots `object` is what the proxy wraps. */

/** @type {HiddenSlots<StorageSlots>} */
const storageSlots = declareSlots('Storage');

// In front of each key of `items`, since `__proto__` is special on every object.
const PREFIX = '$';

/** @param {unknown} storage */
const keysOf = (storage) => Object.keys(storageSlots.of(storage).items).map((key) => key.slice(1));

/** @param {object} object @param {string | symbol} key @param {unknown} value */
function defineOwn(object, key, value) {
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * An item is also a property, but never hides an inherited one: `key` is listed, and stays the method.
 * @param {StorageSlots} slots
 * @param {string} key
 * @param {string} value
 */
function store({ items, object }, key, value) {
  items[PREFIX + key] = value;
  if (!(key in Storage.prototype)) defineOwn(object, key, value);
  else if (typeof object[key] === 'function') defineOwn(object, key, object[key]);
}

/** @param {StorageSlots} slots @param {string} key */
function discard({ items, object }, key) {
  delete items[PREFIX + key];
  delete object[key];
}

class Storage {
  get length() {
    return keysOf(this).length;
  }

  /** @param {unknown} index */
  key(index) {
    return keysOf(this)[toLong(index)] ?? null;
  }

  /** @param {unknown} key */
  getItem(key) {
    return storageSlots.of(this).items[PREFIX + String(key)] ?? null;
  }

  /** @param {unknown} key @param {unknown} value */
  setItem(key, value) {
    store(storageSlots.of(this), String(key), String(value));
  }

  /** @param {unknown} key */
  removeItem(key) {
    discard(storageSlots.of(this), String(key));
  }

  clear() {
    for (const key of keysOf(this)) discard(storageSlots.of(this), key);
  }
}

/** @param {string | symbol} key */
const namesItem = (key) => typeof key !== 'symbol' && !(key in Storage.prototype);

function createStorage() {
  /** @type {LearnerObject} */
  const object = Object.create(Storage.prototype);
  const slots = { items: {}, object };
  storageSlots.set(object, slots);
  return createProxy(object, {
    set(_, key, value) {
      if (namesItem(key)) store(slots, String(key), String(value));
      else if (key !== 'length') defineOwn(object, key, value);
      return true;
    },
    deleteProperty(_, key) {
      if (namesItem(key)) discard(slots, String(key));
      return delete object[key];
    },
  });
}

export default function installStorage() {
  defineInterface('Storage', Storage, { prefix: 'storage.', isAbstract: true });
  runtime.lazyGlobal('localStorage', createStorage);
  runtime.lazyGlobal('sessionStorage', createStorage);
}
