// ECMA-262's abstract operations, with V8's wording for their errors.

import { apply, defineProperty, isArray, natives, runtime } from './kit.js';

/** @typedef {import('./kit.js').Any} Any */

const { trunc, min, max } = Math;
const toText = String;
const toObject = Object;

/**
 * @param {unknown} value
 * @returns {value is Record<PropertyKey, Any>}
 */
export function isObject(value) {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

/**
 * Names a value in an error message.
 * @param {Any} value
 * @returns {string}
 */
export function mention(value) {
  if (!isObject(value) || typeof value === 'function') return toText(value);
  if (isArray(value)) return '[object Array]';
  return typeof value.constructor === 'function' ? `#<${value.constructor.name}>` : '[object Object]';
}

/** @param {unknown} value */
function mentionWithType(value) {
  if (isObject(value) || value === undefined || typeof value === 'symbol') return typeof value;
  return typeof value === 'string' ? `string "${value}"` : `${typeof value} ${value}`;
}

/**
 * @param {string} method
 * @param {unknown} receiver
 */
export function incompatible(method, receiver) {
  return new TypeError(`Method ${method} called on incompatible receiver ${mention(receiver)}`);
}

/** @param {unknown} value */
export function requireFunction(value) {
  if (typeof value === 'function') return;
  throw new TypeError(
    `${runtime.dialect.namesTypeOfNonFunction ? mentionWithType(value) : mention(value)} is not a function`,
  );
}

/**
 * @param {unknown} value
 * @returns {Any}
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
export function keyOf(value) {
  return typeof value === 'symbol' ? value : toText(value);
}

/**
 * ToIntegerOrInfinity.
 * @param {Any} value
 */
export function integerOf(value) {
  return trunc(+value) || 0;
}

/**
 * LengthOfArrayLike.
 * @param {Any} list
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
 * @param {Any} object
 * @param {Any} fallback
 */
export function speciesOf(object, fallback) {
  const type = object.constructor;
  if (type === undefined) return fallback;
  if (!isObject(type)) throw new TypeError('The .constructor property is not an object');
  return type[Symbol.species] ?? fallback;
}

/** @param {Any} value */
export function isRegExp(value) {
  if (!isObject(value)) return false;
  const matcher = value[Symbol.match];
  return matcher === undefined ? natives.kindOf(value) === 'RegExp' : !!matcher;
}

/**
 * IteratorClose, after an error that takes precedence over any that closing throws.
 * @param {Any} iterator
 */
export function closeQuietly(iterator) {
  try {
    iterator.return?.();
  } catch {}
}

/**
 * IteratorStep: the next result, or undefined at the end.
 * @param {Any} iterator
 * @param {Any} next
 * @returns {{value: Any} | undefined}
 */
export function step(iterator, next) {
  const result = apply(next, iterator, []);
  if (!isObject(result)) throw new TypeError(`Iterator result ${mention(result)} is not an object`);
  return result.done ? undefined : /** @type {Any} */ (result);
}

/**
 * Visits each value of an iterable. If the visitor throws, the iterator is closed.
 * @param {Any} iterable
 * @param {(value: Any, index: number) => void} visit
 * @param {Any} [method] Its Symbol.iterator, if that has been read already.
 */
export function iterate(iterable, visit, method = iterable?.[Symbol.iterator]) {
  if (typeof method !== 'function') {
    throw new TypeError(
      `${mentionWithType(iterable)} is not iterable (cannot read property Symbol(Symbol.iterator))`,
    );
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
 * @param {(key: Any, value: Any) => void} add
 */
export function iterateEntries(iterable, add) {
  iterate(iterable, (entry) => {
    if (!isObject(entry)) throw new TypeError(`Iterator value ${mention(entry)} is not an entry object`);
    add(entry[0], entry[1]);
  });
}
