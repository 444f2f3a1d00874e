// What Babel's parser uses and a bare Duktape heap lacks. Its keys are all strings or numbers.

/** @typedef {string | number} Key */

class SmallMap {
  constructor() {
    /** Duktape keeps keys that are not indices in order. @type {Record<string, [Key, unknown]>} */
    this.pairs = Object.create(null);
  }

  get size() {
    return Object.keys(this.pairs).length;
  }

  /** @param {Key} key */
  has(key) {
    return `=${key}` in this.pairs;
  }

  /** @param {Key} key */
  get(key) {
    return this.pairs[`=${key}`]?.[1];
  }

  /** @param {Key} key @param {unknown} value */
  set(key, value) {
    this.pairs[`=${key}`] = [key, value];
    return this;
  }

  /** @param {Key} key */
  delete(key) {
    return this.has(key) && delete this.pairs[`=${key}`];
  }

  clear() {
    this.pairs = Object.create(null);
  }

  list() {
    return Object.keys(this.pairs).map((key) => /** @type {[Key, unknown]} */ (this.pairs[key]));
  }

  /** @param {(value: unknown, key: Key) => void} visit */
  forEach(visit) {
    for (const [key, value] of this.list()) visit(value, key);
  }
}

class SmallSet extends SmallMap {
  /** @param {Key[]} [keys] */
  constructor(keys = []) {
    super();
    for (const key of keys) this.add(key);
  }

  /** @param {Key} key */
  add(key) {
    return this.set(key, key);
  }
}

/** @param {object} owner @param {Record<string, unknown>} members */
function supply(owner, members) {
  for (const name of Object.keys(members)) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value: members[name], writable: true });
  }
}

supply(globalThis, { Map: SmallMap, Set: SmallSet });
supply(Array, { from: (/** @type {SmallMap} */ map) => map.list() });
supply(Array.prototype, {
  /** @this {unknown[]} @param {unknown} item */
  includes(item) {
    return this.indexOf(item) >= 0;
  },
  /** @this {unknown[]} @param {(item: unknown) => boolean} test */
  find(test) {
    return this.filter(test)[0];
  },
});
