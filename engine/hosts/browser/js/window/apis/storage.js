// localStorage and sessionStorage. Both start empty in every run.
// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface

import {
  createProxy,
  declareSlots,
  defineInterface,
  runtime,
  toLong,
} from '../../../../common/js/web-idl.js';

/** @import { HiddenSlots } from '../../../../common/js/types' */

/** @type {HiddenSlots<{items: Record<string, string>}>} */
const storageSlots = declareSlots('Storage');

/** Items are the storage's own properties, so that Object.keys() lists them. @param {unknown} storage */
const itemsOf = (storage) => storageSlots.of(storage).items;

/** @param {object} items @param {string} key @param {unknown} value */
function store(items, key, value) {
  Object.defineProperty(items, key, {
    value: String(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

class Storage {
  get length() {
    return Object.keys(itemsOf(this)).length;
  }

  /** @param {unknown} index */
  key(index) {
    return Object.keys(itemsOf(this))[toLong(index)] ?? null;
  }

  /** @param {unknown} key */
  getItem(key) {
    const items = itemsOf(this);
    const name = String(key);
    return Object.hasOwn(items, name) ? items[name] : null;
  }

  /** @param {unknown} key @param {unknown} value */
  setItem(key, value) {
    store(itemsOf(this), String(key), value);
  }

  /** @param {unknown} key */
  removeItem(key) {
    delete itemsOf(this)[String(key)];
  }

  clear() {
    for (const key of Object.keys(itemsOf(this))) delete itemsOf(this)[key];
  }
}

function createStorage() {
  /** @type {Record<string, string>} */
  const storage = Object.create(Storage.prototype);
  storageSlots.set(storage, { items: storage });
  return createProxy(storage, {
    set(_, key, value) {
      store(storage, String(key), value);
      return true;
    },
  });
}

export default function installStorage() {
  defineInterface('Storage', Storage, { prefix: 'storage.', isAbstract: true });
  runtime.lazyGlobal('localStorage', createStorage);
  runtime.lazyGlobal('sessionStorage', createStorage);
}
