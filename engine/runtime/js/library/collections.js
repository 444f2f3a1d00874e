// Map, Set and their weak kin. A run is short, so the weak ones simply hold on: no program can tell.

import { defineIterator } from './iterator.js';
import { defineLazyMethods, defineMembers, defineSpecies, isArray, makeClass, runtime } from './kit.js';
import { markOpaque } from './opaque.js';
import {
  incompatible,
  isObject,
  iterate,
  iterateEntries,
  mention,
  propertyOf,
  requireFunction,
} from './operations.js';
import { call, hasOwn, join, push } from './primordials.js';
import { Table } from './table.js';

/** @import { Hiding } from '../values' */
/** @import { View } from './iterator.js' */
/** @import { Collection, CollectionKind } from './library' */

/** @typedef {{cursor: import('./table.js').Cursor | undefined, view: View}} Iteration */

const PREVIEWED_ENTRIES = 5;
const { keyFor } = Symbol;

/** @type {symbol} */
let TABLE;
/** @type {Record<string, (iterator: unknown) => Iteration | undefined>} */
const iterationOf = {};

/**
 * @param {unknown} value
 * @returns {Collection | undefined} Undefined unless the value is a collection.
 */
export function collectionOf(value) {
  const table = /** @type {Hiding<Table> | undefined} */ (value)?.[TABLE];
  return table?.kind && table.owner === value ? { kind: table.kind, table } : undefined;
}

/**
 * @param {object} value
 * @returns {{kind: string, view: View, rest: unknown[]} | undefined} What a collection's iterator has yet to give.
 */
export function collectionIteratorOf(value) {
  const kind = iterationOf.Map(value) ? 'Map' : 'Set';
  const iteration = iterationOf[kind](value);
  if (!iteration) return undefined;
  const copy = { view: iteration.view, cursor: iteration.cursor && { ...iteration.cursor } };
  /** @type {unknown[]} */
  const rest = [];
  for (let result = advance(copy); !result.done; result = advance(copy)) push(rest, result.value);
  return { kind, view: iteration.view, rest };
}

/**
 * @param {Iteration} iteration
 */
function advance(iteration) {
  const { cursor, view } = iteration;
  const at = cursor ? cursor.table.advance(cursor) : -1;
  if (!cursor || at < 0) {
    iteration.cursor = undefined;
    return { value: undefined, done: true };
  }
  const { keys, values } = cursor.table;
  return { value: view === 'entries' ? [keys[at], values[at]] : cursor.table[view][at], done: false };
}

/** @param {unknown} value */
function canBeHeldWeakly(value) {
  return isObject(value) || (typeof value === 'symbol' && keyFor(value) === undefined);
}

/**
 * @param {unknown} self
 * @param {CollectionKind} kind
 * @param {string} method
 * @returns {Table}
 */
function tableOf(self, kind, method) {
  const table = /** @type {Hiding<Table> | undefined} */ (self)?.[TABLE];
  if (table && table.owner === self && table.kind === kind) return table;
  throw incompatible(`${kind}.prototype.${method}`, self);
}

/**
 * https://tc39.es/proposal-upsert/
 * @param {object} prototype
 * @param {CollectionKind} kind
 * @param {string} [weakKeyError]
 */
function defineUpsert(prototype, kind, weakKeyError) {
  /** @type {(table: Table, key: unknown, compute: (key: unknown) => unknown) => unknown} */
  function upsert(table, key, compute) {
    if (weakKeyError && !canBeHeldWeakly(key)) throw new TypeError(weakKeyError);
    if (table.has(key)) return table.get(key);
    const value = compute(key === 0 ? 0 : key);
    table.set(key, value);
    return value;
  }
  defineMembers(prototype, 2, {
    getOrInsert(key, value) {
      return upsert(tableOf(this, kind, 'getOrInsert'), key, () => value);
    },
    getOrInsertComputed(key, compute) {
      const table = tableOf(this, kind, 'getOrInsertComputed');
      requireFunction(compute);
      return upsert(table, key, compute);
    },
  });
}

/** For a host whose V8 is too old to have them. */
export function removeUpsert() {
  for (const { prototype } of [Map, WeakMap]) {
    Reflect.deleteProperty(prototype, 'getOrInsert');
    Reflect.deleteProperty(prototype, 'getOrInsertComputed');
  }
}

/**
 * @param {CollectionKind} kind
 * @param {boolean} hasValues
 * @param {string} [weakKeyError] Given for the weak kinds.
 */
function defineCollection(kind, hasValues, weakKeyError) {
  const type = makeClass(kind, 0, (self, iterable) => {
    self[TABLE] = new Table(self, kind);
    if (iterable === undefined || iterable === null) return;
    const add = hasValues ? self.set : self.add;
    requireFunction(add);
    if (hasValues) iterateEntries(iterable, (key, value) => call(add, self, key, value));
    else iterate(iterable, (value) => call(add, self, value));
  });
  runtime.define(runtime.global, kind, type);

  const adder = hasValues ? 'set' : 'add';
  defineMembers(type.prototype, hasValues ? 2 : 1, {
    [adder](key, value) {
      const table = tableOf(this, kind, adder);
      if (weakKeyError && !canBeHeldWeakly(key)) throw new TypeError(weakKeyError);
      table.set(key, hasValues ? value : key === 0 ? 0 : key);
      return this;
    },
  });
  defineMembers(type.prototype, 1, {
    has(key) {
      return tableOf(this, kind, 'has').has(key);
    },
    delete(key) {
      return tableOf(this, kind, 'delete').delete(key);
    },
  });
  if (hasValues) {
    defineMembers(type.prototype, 1, {
      get(key) {
        return tableOf(this, kind, 'get').get(key);
      },
    });
    defineUpsert(type.prototype, kind, weakKeyError);
  }
  return type;
}

/**
 * @param {'Map' | 'Set'} kind
 */
function defineIterableCollection(kind) {
  const isMap = kind === 'Map';
  const type = defineCollection(kind, isMap);
  const { prototype } = type;
  defineSpecies(type);
  defineMembers(prototype, 0, {
    clear() {
      tableOf(this, kind, 'clear').clear();
    },
    get size() {
      return tableOf(this, kind, 'size').size;
    },
  });
  defineMembers(prototype, 1, {
    forEach(callback, self) {
      const table = tableOf(this, kind, 'forEach');
      requireFunction(callback);
      const cursor = table.start();
      for (let at = table.advance(cursor); at >= 0; at = table.advance(cursor)) {
        call(callback, self, table.values[at], table.keys[at], this);
      }
    },
  });

  const { make, stateOf } = defineIterator(`${kind} Iterator`, advance);
  iterationOf[kind] = stateOf;
  for (const view of /** @type {View[]} */ (['entries', 'keys', 'values'])) {
    defineMembers(prototype, 0, {
      [view]() {
        return make({ cursor: tableOf(this, kind, view).start(), view });
      },
    });
  }
  if (!isMap) prototype.keys = prototype.values;
  runtime.define(prototype, Symbol.iterator, isMap ? prototype.entries : prototype.values);

  runtime.describeAs(prototype, (value, preview) => {
    const table = collectionOf(value)?.table;
    if (!table) return `${kind} {}`;
    /** @type {string[]} */
    const parts = [];
    table.some((key, item) => {
      const isFull = parts.length === PREVIEWED_ENTRIES;
      push(parts, isFull ? '…' : (isMap ? `${preview(key)} => ` : '') + preview(item));
      return isFull;
    });
    return `${kind}(${table.size}) {${join(parts, ', ')}}`;
  });
  return type;
}

function defineWeakRef() {
  const TARGET = runtime.hiddenKey('target');
  const type = makeClass('WeakRef', 1, (self, target) => {
    if (!canBeHeldWeakly(target))
      throw new TypeError(`Invalid WeakRef constructor: invalid target ${mention(target)}`);
    self[TARGET] = target;
  });
  markOpaque(type.prototype, (value) => hasOwn(value, TARGET) && mention(value));
  defineMembers(type.prototype, 0, {
    deref() {
      const target = propertyOf(this, TARGET);
      if (target === undefined) throw incompatible('WeakRef.prototype.deref', this);
      return target;
    },
  });
  return type;
}

function defineFinalizationRegistry() {
  const TOKENS = runtime.hiddenKey('tokens');
  const type = makeClass('FinalizationRegistry', 1, (self, cleanUp) => {
    if (typeof cleanUp !== 'function') throw new TypeError('FinalizationRegistry: cleanup must be callable');
    self[TOKENS] = new Table();
  });
  markOpaque(type.prototype, (value) => hasOwn(value, TOKENS) && mention(value));
  /** @type {(self: unknown, method: string) => Table} */
  const tokensOf = (self, method) => {
    const tokens = propertyOf(self, TOKENS);
    if (tokens instanceof Table) return tokens;
    throw incompatible(`FinalizationRegistry.prototype.${method}`, self);
  };
  defineMembers(type.prototype, 2, {
    register(target, _held, token) {
      const tokens = tokensOf(this, 'register');
      if (!canBeHeldWeakly(target))
        throw new TypeError('FinalizationRegistry.prototype.register: invalid target');
      if (token !== undefined) tokens.set(token, true);
    },
  });
  defineMembers(type.prototype, 1, {
    unregister(token) {
      return tokensOf(this, 'unregister').delete(token);
    },
  });
  return type;
}

export function installCollections() {
  TABLE = runtime.hiddenKey('table');
  const MapType = defineIterableCollection('Map');
  const SetType = defineIterableCollection('Set');
  defineCollection('WeakMap', true, 'Invalid value used as weak map key');
  defineCollection('WeakSet', false, 'Invalid value used in weak set');
  runtime.define(runtime.global, 'WeakRef', defineWeakRef());
  runtime.define(runtime.global, 'FinalizationRegistry', defineFinalizationRegistry());

  defineMembers(MapType, 2, {
    groupBy(items, callback) {
      requireFunction(callback);
      const groups = new MapType();
      const table = tableOf(groups, 'Map', 'set');
      iterate(items, (item, index) => {
        const key = callback(item, index);
        const group = table.get(key);
        if (isArray(group)) push(group, item);
        else table.set(key, [item]);
      });
      return groups;
    },
  });
  defineLazyMethods(SetType.prototype, 'set-methods.js', 'methods', {
    union: 1,
    intersection: 1,
    difference: 1,
    symmetricDifference: 1,
    isSubsetOf: 1,
    isSupersetOf: 1,
    isDisjointFrom: 1,
  });
}
