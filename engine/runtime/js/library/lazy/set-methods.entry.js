// Set's union, intersection and the like. https://tc39.es/ecma262/#sec-set.prototype.union

import { apply, connect, runtime } from '../kit.js';
import { closeIterator, incompatible, isObject, mention, step, toNumber } from '../operations.js';

/** @import { Callable } from '../../values' */
/** @typedef {import('../table.js').Table} Table */
/** @typedef {Pick<Table, 'size' | 'has' | 'some'>} SetLike */

/**
 * GetSetRecord, in the shape of a table.
 * @param {unknown} other
 * @param {string} method
 * @returns {SetLike}
 */
function setLikeOf(other, method) {
  if (!isObject(other)) throw new TypeError(`Set.prototype.${method} argument must be an object`);
  const size = toNumber(other.size);
  if (size !== size) throw new TypeError('The .size property must not be NaN');
  const { has, keys } = other;
  if (typeof has !== 'function') throw new TypeError(`${mention(has)} is not a function`);
  if (typeof keys !== 'function') throw new TypeError(`${mention(keys)} is not a function`);
  return {
    size,
    has: (key) => !!apply(has, other, [key]),
    some(visit) {
      const iterator = apply(keys, other, []);
      if (!isObject(iterator)) throw new TypeError('Result of the keys method is not an object');
      const { next } = iterator;
      for (let result = step(iterator, next); result; result = step(iterator, next)) {
        if (visit(result.value, result.value) !== true) continue;
        closeIterator(iterator);
        return true;
      }
      return false;
    },
  };
}

/** @type {(result: Table, source: SetLike, test?: (key: unknown) => boolean) => void} */
function addAll(result, source, test) {
  source.some((key) => {
    if (!test || test(key)) result.set(key, key === 0 ? 0 : key);
  });
}

/** @type {Record<string, (mine: Table, other: SetLike, result: Table) => boolean | void>} */
const OPERATIONS = {
  union(mine, other, result) {
    addAll(result, mine);
    addAll(result, other);
  },
  intersection(mine, other, result) {
    if (mine.size <= other.size) addAll(result, mine, other.has);
    else addAll(result, other, (key) => mine.has(key));
  },
  difference: (mine, other, result) => addAll(result, mine, (key) => !other.has(key)),
  symmetricDifference(mine, other, result) {
    addAll(result, mine);
    other.some((key) => {
      if (mine.has(key)) result.delete(key);
      else result.set(key, key);
    });
  },
  isSubsetOf: (mine, other) => mine.size <= other.size && !mine.some((key) => !other.has(key)),
  isSupersetOf: (mine, other) => mine.size >= other.size && !other.some((key) => !mine.has(key)),
  isDisjointFrom: (mine, other) =>
    !(mine.size <= other.size ? mine.some(other.has) : other.some((key) => mine.has(key))),
};

/** @param {import('../../runtime').Runtime} runtime */
export default function setMethods(runtime) {
  connect(runtime);
  const { collectionOf, types } = runtime.library;
  /** @type {Record<string, Callable>} */
  const methods = {};
  for (const name of Object.keys(OPERATIONS)) {
    methods[name] = function (other) {
      const collection = collectionOf(this);
      if (collection?.kind !== 'Set') throw incompatible(`Set.prototype.${name}`, this);
      const result = new types.Set();
      const { table } = /** @type {import('../library').Collection} */ (collectionOf(result));
      return OPERATIONS[name](collection.table, setLikeOf(other, name), table) ?? result;
    };
  }
  return { methods };
}
