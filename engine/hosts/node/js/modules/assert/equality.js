// Node's deep equality, strict and loose.
/** @import { LearnerObject } from '../../types' */
import host from 'given:host';

const { library, natives, promises } = host.runtime;

const BOXES = /^(Number|String|Boolean|BigInt|Symbol)$/;

/** @param {unknown} value @returns {value is LearnerObject} */
export const isObject = (value) => typeof value === 'object' && value !== null;

/** @param {unknown} first @param {unknown} second */
// biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means.
export const isLooselyEqual = (first, second) => first == second || Object.is(first, second);

/** @param {object} value @param {boolean} isStrict */
function keysOf(value, isStrict) {
  const isListed = (/** @type {symbol} */ key) => Object.prototype.propertyIsEnumerable.call(value, key);
  return [...Object.keys(value), ...(isStrict ? Object.getOwnPropertySymbols(value).filter(isListed) : [])];
}

/** What it holds besides its properties. @param {LearnerObject} value @param {string} kind @returns {unknown} */
function contentOf(value, kind) {
  if (kind === 'Array') return value.length;
  if (kind === 'Date' || BOXES.test(kind)) return value.valueOf();
  if (kind === 'RegExp') return `${value} ${value.lastIndex}`;
  if (kind === 'Error') return [value.name, value.message, value.cause, value.errors];
  if (value instanceof DataView) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (kind.endsWith('ArrayBuffer'))
    return new Uint8Array(/** @type {ArrayBuffer} */ (/** @type {unknown} */ (value)));
  return value[Symbol.toStringTag] === 'URL' ? value.href : undefined;
}

/** @param {unknown} first @param {unknown} second @param {boolean} isStrict */
export function isDeepEqual(first, second, isStrict) {
  /** @type {[object, object][]} A pair that is met again inside itself is taken to be equal. */
  const open = [];

  /** In any order. @param {unknown[]} items @param {unknown[]} others */
  function haveSameItems(items, others) {
    return (
      items.length === others.length &&
      items.every((item) => {
        const at = others.findIndex((other) => areEqual(item, other));
        return at >= 0 && others.splice(at, 1);
      })
    );
  }

  /** @param {LearnerObject} one @param {LearnerObject} other */
  function haveSameContent(one, other) {
    const kind = natives.kindOf(one).replace('Proxy', Array.isArray(one) ? 'Array' : 'Object');
    const collection = library.collectionOf(one)?.kind;
    if (collection?.startsWith('Weak') || promises.stateOf(one)) return false;
    if (collection && !haveSameItems(library.arrayFrom(one), library.arrayFrom(other))) return false;
    const keys = keysOf(one, isStrict);
    return (
      areEqual(contentOf(one, kind), contentOf(other, kind)) &&
      keys.length === keysOf(other, isStrict).length &&
      keys.every((key) => Object.hasOwn(other, key) && areEqual(one[key], other[key]))
    );
  }

  /** @param {unknown} one @param {unknown} other @returns {boolean} */
  function areEqual(one, other) {
    if (Object.is(one, other)) return true;
    if (!isObject(one) || !isObject(other))
      return !isStrict && !isObject(one) && !isObject(other) && isLooselyEqual(one, other);
    if (isStrict && Object.getPrototypeOf(one) !== Object.getPrototypeOf(other)) return false;
    if (Object.prototype.toString.call(one) !== Object.prototype.toString.call(other)) return false;
    if (open.some((pair) => pair[0] === one && pair[1] === other)) return true;
    open.push([one, other]);
    const result = haveSameContent(one, other);
    open.pop();
    return result;
  }
  return areEqual(first, second);
}
