// localStorage and sessionStorage. Both start empty in every run.
// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface

import {
  createInstance,
  createProxy,
  defineInterface,
  runtime,
  slotsOf,
} from '../../../../common/js/web-idl.js';

/** @typedef {import('../../../../common/js/web-idl.js').Any} Any */

/** Items are the storage's own properties, so that Object.keys() lists them. @param {unknown} storage @returns {Any} */
const itemsOf = (storage) => slotsOf(storage).items;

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

  /** @param {number} index */
  key(index) {
    return Object.keys(itemsOf(this))[index] ?? null;
  }

  /** @param {string} key */
  getItem(key) {
    return Object.hasOwn(itemsOf(this), key) ? itemsOf(this)[key] : null;
  }

  /** @param {unknown} key @param {unknown} value */
  setItem(key, value) {
    store(itemsOf(this), String(key), value);
  }

  /** @param {string} key */
  removeItem(key) {
    delete itemsOf(this)[key];
  }

  clear() {
    for (const key of Object.keys(itemsOf(this))) delete itemsOf(this)[key];
  }
}

function createStorage() {
  const slots = { items: {} };
  slots.items = createInstance(Storage, slots);
  return createProxy(slots.items, {
    set(items, key, value) {
      store(items, String(key), value);
      return true;
    },
  });
}

export default function installStorage() {
  defineInterface('Storage', Storage, { prefix: 'storage.', isAbstract: true });
  runtime.lazyGlobal('localStorage', createStorage);
  runtime.lazyGlobal('sessionStorage', createStorage);
}
