import { natives } from './kit.js';

/** Stands in `keys` for an entry that was deleted, so that later entries keep their positions.
 * runtime/memory/ knows it by its property. */
const DELETED = { isDeletedEntry: true };
const LEAST_CAPACITY = 8;

/**
 * A place in a table. `keys` tells if the table has been compacted since.
 * @typedef {{table: Table, keys: unknown[] & {successor?: unknown[]}, at: number}} Cursor
 */

/** Entries in the order of their insertion, found by SameValueZero: the inside of a Map or a Set. */
export class Table {
  /**
   * @param {object} [owner] The collection that a program sees.
   * @param {import('./library').CollectionKind} [kind]
   */
  constructor(owner, kind) {
    this.owner = owner;
    this.kind = kind;
    /** @type {Cursor['keys']} */
    this.keys = [];
    /** @type {unknown[]} */
    this.values = [];
    this.size = 0;
    this.capacity = LEAST_CAPACITY;
    this.index = natives.createIndex(LEAST_CAPACITY);
  }

  /** @param {unknown} key */
  has(key) {
    return natives.findKey(this.index, key) >= 0;
  }

  /** @param {unknown} key */
  get(key) {
    const at = natives.findKey(this.index, key);
    return at < 0 ? undefined : this.values[at];
  }

  /**
   * @param {unknown} key
   * @param {unknown} value
   */
  set(key, value) {
    if (this.keys.length === this.capacity) this.makeRoom();
    const { keys } = this;
    const end = keys.length;
    const at = natives.addKey(this.index, key, end);
    if (at === end) {
      keys[at] = key === 0 ? 0 : key;
      this.size++;
    }
    this.values[at] = value;
  }

  /** @param {unknown} key */
  delete(key) {
    const at = natives.findKey(this.index, key);
    if (at < 0) return false;
    natives.placeKey(this.index, key, -1);
    this.keys[at] = DELETED;
    this.values[at] = undefined;
    this.size--;
    return true;
  }

  clear() {
    for (let at = 0; at < this.keys.length; at++) this.keys[at] = DELETED;
    this.size = 0;
    this.compact();
  }

  makeRoom() {
    if (this.size < this.keys.length) {
      this.compact();
    } else {
      this.capacity *= 2;
      this.index = natives.enlargeIndex(this.index, this.capacity);
    }
  }

  /** Drops the deleted entries, and leaves room for as many again as remain. */
  compact() {
    const { keys, values } = this;
    this.capacity = this.size * 2 + LEAST_CAPACITY;
    this.index = natives.createIndex(this.capacity);
    this.keys = keys.successor = [];
    this.values = [];
    for (let from = 0, to = 0; from < keys.length; from++) {
      if (keys[from] === DELETED) continue;
      natives.placeKey(this.index, keys[from], to);
      this.keys[to] = keys[from];
      this.values[to++] = values[from];
    }
  }

  /** @returns {Cursor} */
  start() {
    return { table: this, keys: this.keys, at: 0 };
  }

  /**
   * Moves the cursor past the next entry, whatever was added or deleted meanwhile.
   * @param {Cursor} cursor
   * @returns {number} The entry's position, or -1 at the end.
   */
  advance(cursor) {
    while (cursor.keys.successor) {
      let passed = 0;
      for (let at = 0; at < cursor.at; at++) if (cursor.keys[at] !== DELETED) passed++;
      cursor.at = passed;
      cursor.keys = cursor.keys.successor;
    }
    const keys = this.keys;
    while (cursor.at < keys.length) if (keys[cursor.at++] !== DELETED) return cursor.at - 1;
    return -1;
  }

  /** @param {(key: unknown, value: unknown) => unknown} visit Returns true to stop. */
  some(visit) {
    const cursor = this.start();
    for (let at = this.advance(cursor); at >= 0; at = this.advance(cursor)) {
      if (visit(this.keys[at], this.values[at]) === true) return true;
    }
    return false;
  }
}
