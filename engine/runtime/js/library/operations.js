// ECMA-262's abstract operations, with V8's wording for their errors.

import { apply, create, defineProperty, isArray, natives, ownKeys } from './kit.js';

/** @import { Callable, Constructor, LearnerObject, MaybeObject } from '../values' */

const { trunc, min, max } = Math;
const toText = String;
const toObject = Object;

/**
 * @param {unknown} value
 * @returns {value is LearnerObject}
 */
export function isObject(value) {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

/**
 * @param {unknown} value
 * @returns {value is Callable}
 */
export function isCallable(value) {
  return typeof value === 'function';
}

/**
 * GetV, except that null and undefined have no properties instead of throwing.
 * @param {unknown} value
 * @param {PropertyKey} key
 */
export function propertyOf(value, key) {
  return /** @type {MaybeObject} */ (value)?.[key];
}

/**
 * Names a value in an error message.
 * @param {unknown} value
 * @returns {string}
 */
export function mention(value) {
  if (!isObject(value) || typeof value === 'function') return toText(value);
  if (isArray(value)) return '[object Array]';
  return typeof value.constructor === 'function' ? `#<${value.constructor.name}>` : '[object Object]';
}

/** @param {unknown} value */
function mentionWithType(value) {
  if (isObject(value) || value === undefined || typeof value === 'symbol' || typeof value === 'bigint')
    return typeof value;
  return typeof value === 'string' ? `string "${value}"` : `${typeof value} ${value}`;
}

/**
 * @param {string} method
 * @param {unknown} receiver
 */
export function incompatible(method, receiver) {
  return new TypeError(`Method ${method} called on incompatible receiver ${mention(receiver)}`);
}

/**
 * @param {unknown} value
 * @returns {asserts value is Callable}
 */
export function requireFunction(value) {
  if (typeof value === 'function') return;
  throw new TypeError(`${mentionWithType(value)} is not a function`);
}

/**
 * @param {unknown} value
 * @returns {LearnerObject}
 */
export function requireObjectCoercible(value) {
  if (value === undefined || value === null)
    throw new TypeError('Cannot convert undefined or null to object');
  return toObject(value);
}

/**
 * ToString, which unlike String() rejects a symbol.
 * @param {unknown} value
 * @returns {string}
 */
export function stringOf(value) {
  if (typeof value === 'string') return value;
  if (typeof value === 'symbol') throw new TypeError('Cannot convert a Symbol value to a string');
  return toText(value);
}

/**
 * ToPropertyKey.
 * @param {unknown} value
 */
export function toKey(value) {
  if (typeof value === 'string' || typeof value === 'symbol') return value;
  if (!isObject(value)) return toText(value);
  // An object may convert to a symbol, which only a property access accepts.
  const holder = create(null);
  holder[/** @type {PropertyKey & LearnerObject} */ (value)] = true;
  return ownKeys(holder)[0];
}

/**
 * ToNumber, which unlike Number() rejects a BigInt.
 * @param {unknown} value
 */
export function toNumber(value) {
  return +(/** @type {number} */ (value));
}

/**
 * ToIntegerOrInfinity.
 * @param {unknown} value
 */
export function integerOf(value) {
  return trunc(+(/** @type {number} */ (value))) || 0;
}

/** @param {unknown} argument Of a number's or a BigInt's toString(). */
export function radixOf(argument) {
  const radix = argument === undefined ? 10 : integerOf(argument);
  if (radix < 2 || radix > 36) throw new RangeError('toString() radix argument must be between 2 and 36');
  return radix;
}

/**
 * LengthOfArrayLike.
 * @param {{length?: unknown}} list
 * @returns {number}
 */
export function lengthOf(list) {
  const length = list.length;
  return typeof length === 'number' && length >>> 0 === length
    ? length
    : clamp(integerOf(length), 2 ** 53 - 1);
}

/**
 * @param {number} value
 * @param {number} limit
 */
export function clamp(value, limit) {
  return min(max(value, 0), limit);
}

/**
 * A position that counts from the end if it is negative, as the arguments of slice() do.
 * @param {unknown} value
 * @param {number} length
 * @param {number} fallback For undefined.
 */
export function positionOf(value, length, fallback) {
  if (value === undefined) return fallback;
  const position = integerOf(value);
  return clamp(position < 0 ? length + position : position, length);
}

/**
 * CreateDataPropertyOrThrow.
 * @param {object} target
 * @param {PropertyKey} key
 * @param {unknown} value
 */
export function createProperty(target, key, value) {
  defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * SpeciesConstructor.
 * @param {object} object
 * @param {Constructor} fallback
 * @returns {Constructor}
 */
export function speciesOf(object, fallback) {
  /** @type {unknown} */
  const type = object.constructor;
  if (type === undefined) return fallback;
  if (type !== fallback && !isObject(type)) throw new TypeError('The .constructor property is not an object');
  return (
    /** @type {Constructor | undefined} */ (/** @type {LearnerObject} */ (type)[Symbol.species]) ?? fallback
  );
}

/**
 * @param {unknown} value
 * @returns {value is LearnerObject}
 */
export function isRegExp(value) {
  if (!isObject(value)) return false;
  const matcher = value[Symbol.match];
  return matcher === undefined ? natives.kindOf(value) === 'RegExp' : !!matcher;
}

/**
 * IteratorClose, without the check of its result.
 * @param {LearnerObject} iterator
 */
export function closeIterator(iterator) {
  const method = iterator.return;
  if (method === undefined || method === null) return;
  requireFunction(method);
  apply(method, iterator, []);
}

/**
 * The same, after an error that takes precedence over any that closing throws.
 * @param {LearnerObject} iterator
 */
export function closeQuietly(iterator) {
  try {
    closeIterator(iterator);
  } catch {}
}

/** @param {unknown} result What an iterator's method has returned. */
export function checkResult(result) {
  // isObject, written out: this runs for every step of every iterator.
  if (typeof result === 'object' ? result === null : typeof result !== 'function') {
    throw new TypeError(`Iterator result ${mention(result)} is not an object`);
  }
  return /** @type {LearnerObject} */ (result);
}

/**
 * IteratorStep: the next result, or undefined at the end.
 * @param {LearnerObject} iterator
 * @param {unknown} next
 * @returns {{value?: unknown} | undefined}
 */
export function step(iterator, next) {
  if (typeof next !== 'function') requireFunction(next);
  const result = checkResult(apply(next, iterator, []));
  return result.done ? undefined : result;
}

/** Set once arrays can be iterated, in the first bundle only. @type {(method: unknown) => boolean} */
let iteratesByIndex = () => false;

/** @param {typeof iteratesByIndex} test Whether that Symbol.iterator is Array's, and does nothing unusual. */
export function recognizeArrayIteration(test) {
  iteratesByIndex = test;
}

/**
 * Visits each value of an iterable. If the visitor throws, the iterator is closed.
 * @param {unknown} iterable
 * @param {(value: unknown, index: number) => void} visit
 * @param {unknown} [method] Its Symbol.iterator, if that has been read already.
 */
export function iterate(iterable, visit, method = propertyOf(iterable, Symbol.iterator)) {
  if (typeof method !== 'function') {
    throw new TypeError(
      `${mentionWithType(iterable)} is not iterable (cannot read property Symbol(Symbol.iterator))`,
    );
  }
  if (isArray(iterable) && iteratesByIndex(method)) {
    for (let index = 0; index < iterable.length; index++) visit(iterable[index], index);
    return;
  }
  const iterator = apply(method, iterable, []);
  if (!isObject(iterator)) throw new TypeError('Result of the Symbol.iterator method is not an object');
  const next = iterator.next;
  for (let index = 0, result = step(iterator, next); result; result = step(iterator, next)) {
    const value = result.value;
    try {
      visit(value, index++);
    } catch (error) {
      closeQuietly(iterator);
      throw error;
    }
  }
}

/**
 * AddEntriesFromIterable.
 * @param {unknown} iterable
 * @param {(key: unknown, value: unknown) => void} add
 */
export function iterateEntries(iterable, add) {
  iterate(iterable, (entry) => {
    if (!isObject(entry)) throw new TypeError(`Iterator value ${mention(entry)} is not an entry object`);
    add(entry[0], entry[1]);
  });
}
