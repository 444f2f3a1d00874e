// Array's methods. Those that take a callback are written here even where Duktape has them: a native
// method would use up the small native stack when a program recurses through it.

import { NANOSECONDS, SHORT_LIST, spendOn } from './cost.js';
import {
  apply,
  create,
  defineLazyMethods,
  defineMembers,
  defineReadOnly,
  defineSpecies,
  isArray,
  natives,
} from './kit.js';
import {
  clamp,
  integerOf,
  isObject,
  iterate,
  lengthOf,
  mention,
  positionOf,
  propertyOf,
  requireFunction,
  requireObjectCoercible,
} from './operations.js';
import { call, indexInList, join, push, uncurryAs } from './primordials.js';
import { requireComparator, sorted } from './sort.js';

/** @import { Callable, Constructor, LearnerObject, Members } from '../values' */

/** @typedef {Record<number, unknown> & {length: number}} List An array, or what a subclass's constructor gave. */

/** @type {Constructor<List>} */
const ArrayType = Array;
const { prototype } = Array;
/** @type {(list: unknown, start: unknown, end: unknown) => unknown[]} */
const sliceOf = uncurryAs(prototype.slice);
const { concat, reverse, splice } = prototype;

/** At each position that has all these bits, a loop offers the rest of its list to the fast path. */
const HOT = 31;

/**
 * The constructor that ArraySpeciesCreate calls.
 * @param {unknown} original
 */
function speciesOfArray(original) {
  if (!isArray(original)) return ArrayType;
  /** @type {unknown} */
  let type = original.constructor;
  if (isObject(type)) type = type[Symbol.species] ?? undefined;
  return type === undefined ? ArrayType : /** @type {Constructor<List>} */ (type);
}

/**
 * @param {unknown} original
 * @param {number} length
 */
function createLike(original, length) {
  return new (speciesOfArray(original))(length);
}

/**
 * Duktape's own methods always make plain arrays.
 * @param {unknown} original
 * @param {unknown[]} items
 * @param {number} lengthToAsk
 */
function asSpeciesOf(original, items, lengthToAsk) {
  const type = speciesOfArray(original);
  if (type === ArrayType) return items;
  const result = new type(lengthToAsk);
  for (let at = 0; at < items.length; at++) if (at in items) result[at] = items[at];
  result.length = items.length;
  return result;
}

/**
 * @param {LearnerObject} list
 * @returns {List} With undefined for each hole.
 */
function copyOf(list) {
  const length = lengthOf(list);
  const copy = new ArrayType(length);
  for (let at = 0; at < length; at++) copy[at] = list[at];
  return copy;
}

/**
 * @param {1 | -1} direction
 * @param {boolean} givesIndex
 * @returns {Callable}
 */
function finder(direction, givesIndex) {
  return function (test, self) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    requireFunction(test);
    for (let at = direction > 0 ? 0 : length - 1; at >= 0 && at < length; at += direction) {
      if ((at & HOT) === HOT && direction > 0)
        at = natives.passHotItems('untilTruthy', list, test, self, at, length);
      const item = list[at];
      if (call(test, self, item, at, list)) return givesIndex ? at : item;
    }
    return givesIndex ? -1 : undefined;
  };
}

/**
 * @param {boolean} verdict The answer of the callback that settles the matter.
 * @returns {Callable}
 */
function quantifier(verdict) {
  const pass = verdict ? 'untilTruthy' : 'untilFalsy';
  return function (test, self) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    requireFunction(test);
    for (let at = 0; at < length; at++) {
      if ((at & HOT) === HOT) at = natives.passHotItems(pass, list, test, self, at, length);
      if (at in list && !!call(test, self, list[at], at, list) === verdict) return verdict;
    }
    return !verdict;
  };
}

/**
 * @param {1 | -1} direction
 * @returns {Callable}
 */
function reducer(direction) {
  return function (combine, initial) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    requireFunction(combine);
    spendOn(length, NANOSECONDS.visit);
    let hasTotal = arguments.length > 1;
    let total = initial;
    for (let at = direction > 0 ? 0 : length - 1; at >= 0 && at < length; at += direction) {
      if ((at & HOT) === HOT && direction > 0 && hasTotal) {
        const kept = [total];
        at = natives.passHotItems('reduce', list, combine, undefined, at, length, kept);
        total = kept[0];
      }
      if (!(at in list)) continue;
      total = hasTotal ? combine(total, list[at], at, list) : list[at];
      hasTotal = true;
    }
    if (!hasTotal) throw new TypeError('Reduce of empty array with no initial value');
    return total;
  };
}

/**
 * @param {List} target
 * @param {unknown} item
 * @param {number} depth
 */
function appendFlattened(target, item, depth) {
  if (depth < 1 || !isArray(item)) {
    push(target, item);
    return;
  }
  const length = lengthOf(item);
  for (let at = 0; at < length; at++) if (at in item) appendFlattened(target, item[at], depth - 1);
}

/** @type {Members} */
const withCallback = {
  every: quantifier(false),
  some: quantifier(true),
  find: finder(1, false),
  findIndex: finder(1, true),
  findLast: finder(-1, false),
  findLastIndex: finder(-1, true),
  reduce: reducer(1),
  reduceRight: reducer(-1),
  forEach(visit, self) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    requireFunction(visit);
    spendOn(length, NANOSECONDS.visit);
    for (let at = 0; at < length; at++) {
      if ((at & HOT) === HOT) at = natives.passHotItems('visit', list, visit, self, at, length);
      if (at in list) call(visit, self, list[at], at, list);
    }
  },
  map(transform, self) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    requireFunction(transform);
    spendOn(length, NANOSECONDS.collect);
    const result = createLike(list, length);
    for (let at = 0; at < length; at++) {
      if ((at & HOT) === HOT) at = natives.passHotItems('map', list, transform, self, at, length, result);
      if (at in list) result[at] = call(transform, self, list[at], at, list);
    }
    return result;
  },
  filter(test, self) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    requireFunction(test);
    spendOn(length, NANOSECONDS.collect);
    const result = createLike(list, 0);
    for (let at = 0, count = 0; at < length; at++) {
      if ((at & HOT) === HOT && natives.kindOf(result) === 'Array' && result.length === count) {
        at = natives.passHotItems('filter', list, test, self, at, length, result);
        count = result.length;
      }
      if (!(at in list)) continue;
      const item = list[at];
      if (call(test, self, item, at, list)) result[count++] = item;
    }
    return result;
  },
  flatMap(transform, self) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    if (typeof transform !== 'function') throw new TypeError('flatMap mapper function is not callable');
    const result = createLike(list, 0);
    for (let at = 0; at < length; at++) {
      if (at in list) appendFlattened(result, call(transform, self, list[at], at, list), 1);
    }
    spendOn(result.length, NANOSECONDS.flatten);
    return result;
  },
  sort(compare) {
    requireComparator(compare);
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    const items = sorted(list, length, compare, true);
    for (let at = 0; at < length; at++) {
      if (at < items.length) list[at] = items[at];
      else delete list[at];
    }
    return list;
  },
  toSorted(compare) {
    requireComparator(compare);
    const list = requireObjectCoercible(this);
    return sorted(list, lengthOf(list), compare, false);
  },
};

/** @type {unknown[]} The arrays that join() is inside of. One that contains itself is written as nothing. */
const joining = [];

/** @type {Members} */
const withOneArgument = {
  at(index) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    const relative = integerOf(index);
    const at = relative < 0 ? length + relative : relative;
    return at >= 0 && at < length ? list[at] : undefined;
  },
  fill(value, start, end) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    const first = positionOf(start, length, 0);
    const last = positionOf(end, length, length);
    if (last - first > SHORT_LIST && last < 2 ** 32 && natives.fillDense(list, value, first, last))
      return list;
    for (let at = first; at < last; at++) list[at] = value;
    return list;
  },
  includes(wanted, start) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    const first = positionOf(start, length, 0);
    const isNotANumber = wanted !== wanted;
    if (!isNotANumber && wanted !== undefined && isArray(list)) return indexInList(list, wanted, first) >= 0;
    for (let at = first; at < length; at++) {
      const item = list[at];
      if (item === wanted || (isNotANumber && item !== item)) return true;
    }
    return false;
  },
  concat() {
    const list = requireObjectCoercible(this);
    return asSpeciesOf(list, /** @type {unknown[]} */ (apply(concat, list, arguments)), 0);
  },
  join(separator) {
    if (indexInList(joining, this) >= 0) return '';
    joining[joining.length] = this;
    try {
      return join(this, separator);
    } finally {
      joining.length--;
    }
  },
};

/** @type {Members} */
const withTwoArguments = {
  slice(start, end) {
    const items = sliceOf(this, start, end);
    return asSpeciesOf(this, items, items.length);
  },
  splice() {
    const items = arguments.length === 0 ? [] : /** @type {unknown[]} */ (apply(splice, this, arguments));
    return asSpeciesOf(this, items, items.length);
  },
  copyWithin(target, start, end) {
    const list = requireObjectCoercible(this);
    const length = lengthOf(list);
    const to = positionOf(target, length, 0);
    const from = positionOf(start, length, 0);
    const count = clamp(positionOf(end, length, length) - from, length - to);
    for (let done = 0; done < count; done++) {
      const offset = from < to ? count - 1 - done : done;
      if (from + offset in list) list[to + offset] = list[from + offset];
      else delete list[to + offset];
    }
    return list;
  },
  toSpliced() {
    const copy = copyOf(requireObjectCoercible(this));
    if (arguments.length > 0) apply(splice, copy, arguments);
    return copy;
  },
  with(index, value) {
    const copy = copyOf(requireObjectCoercible(this));
    const relative = integerOf(index);
    const at = relative < 0 ? copy.length + relative : relative;
    if (at < 0 || at >= copy.length) throw new RangeError(`Invalid index : ${mention(index)}`);
    copy[at] = value;
    return copy;
  },
};

/** @type {Members} */
const withNoArguments = {
  flat(depth) {
    const list = requireObjectCoercible(this);
    const levels = depth === undefined ? 1 : integerOf(depth);
    const result = createLike(list, 0);
    const length = lengthOf(list);
    for (let at = 0; at < length; at++) if (at in list) appendFlattened(result, list[at], levels);
    spendOn(result.length, NANOSECONDS.flatten);
    return result;
  },
  toReversed() {
    return call(reverse, copyOf(requireObjectCoercible(this)));
  },
};

/**
 * @param {unknown} type The `this` of a static method, which may be called without one.
 */
const constructorOr = (type) =>
  typeof type === 'function' && type.prototype ? /** @type {Constructor<List>} */ (type) : ArrayType;

/** @type {Callable} */
function from(items, transform, self) {
  if (transform !== undefined) requireFunction(transform);
  const type = constructorOr(this);
  const method = propertyOf(items, Symbol.iterator);
  const isIterable = items === undefined || items === null || (method !== undefined && method !== null);
  const list = isIterable ? undefined : requireObjectCoercible(items);
  let length = list ? lengthOf(list) : 0;
  const result = list ? new type(length) : new type();
  /** @type {(item: unknown, at: number) => void} */
  const put = (item, at) => {
    result[at] = transform ? call(transform, self, item, at) : item;
  };
  for (let at = 0; list && at < length; at++) {
    if ((at & HOT) === HOT) at = natives.passHotItems('generate', list, transform, self, at, length, result);
    put(list[at], at);
  }
  if (!list) iterate(items, (item) => put(item, length++), method);
  result.length = length;
  spendOn(length, NANOSECONDS.from);
  return result;
}

export function installArray() {
  defineMembers(prototype, 1, withCallback);
  defineMembers(prototype, 0, withNoArguments);
  defineMembers(prototype, 1, withOneArgument);
  defineMembers(prototype, 2, withTwoArguments);
  defineLazyMethods(prototype, 'locale.js', 'array', { toLocaleString: 0 });

  defineSpecies(Array);
  defineMembers(Array, 1, { from });
  defineMembers(Array, 0, {
    of() {
      const result = new (constructorOr(this))(arguments.length);
      for (let at = 0; at < arguments.length; at++) result[at] = arguments[at];
      result.length = arguments.length;
      return result;
    },
  });
  defineLazyMethods(Array, 'from-async.js', 'statics', { fromAsync: 1 });

  const unscopables = create(null);
  const names = 'at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys';
  for (const name of `${names} toReversed toSorted toSpliced values`.split(' ')) unscopables[name] = true;
  defineReadOnly(prototype, Symbol.unscopables, unscopables);
}
