// A Buffer's methods that read and write numbers: readUInt8, writeDoubleLE and the like.
/** @import { Callable, Runtime } from '../../types' */
import { codedError, outOfRange, requireInteger, requireNumber } from '../../errors.js';

const WIDEST_INTEGER = 6;

/** @param {string} [name] */
export const outOfBounds = (name) =>
  codedError(
    RangeError,
    'ERR_BUFFER_OUT_OF_BOUNDS',
    name ? `"${name}" is outside of buffer bounds` : 'Attempt to access memory outside buffer bounds',
  );

/** @type {(size: number, isSigned: boolean) => string} */
function describeRange(size, isSigned) {
  const bits = size * 8 - Number(isSigned);
  if (size > 4) return `>= ${isSigned ? `-(2 ** ${bits})` : 0} and < 2 ** ${bits}`;
  return `>= ${isSigned ? -(2 ** bits) : 0} and <= ${2 ** bits - 1}`;
}

/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Runtime} runtime @returns {Record<string, Callable<Uint8Array>>} */
export function createNumberMethods(runtime) {
  /** @type {(bytes: Uint8Array, offset: unknown, size: number) => number} */
  function checkedOffset(bytes, offset, size) {
    requireNumber(runtime, offset, 'offset');
    if (Math.floor(offset) !== offset) throw outOfRange('offset', 'an integer', offset);
    if (bytes.length < size) throw outOfBounds();
    if (offset >= 0 && offset + size <= bytes.length) return offset;
    throw outOfRange('offset', `>= 0 and <= ${bytes.length - size}`, offset);
  }

  /** @param {unknown} size */
  function checkedSize(size) {
    requireInteger(runtime, size, 'byteLength');
    if (size >= 1 && size <= WIDEST_INTEGER) return size;
    throw outOfRange('byteLength', `>= 1 and <= ${WIDEST_INTEGER}`, size);
  }

  /** @type {Record<string, Callable<Uint8Array>>} */
  const methods = {};

  /** @param {string} name @param {boolean} isSigned @param {boolean} isLittle @param {number} [fixedSize] */
  function addInteger(name, isSigned, isLittle, fixedSize) {
    methods[`read${name}`] = function (offset = fixedSize && 0, given) {
      const size = fixedSize ?? checkedSize(given);
      const start = checkedOffset(this, offset, size);
      let value = 0;
      for (let index = 0; index < size; index++) {
        value = value * 256 + this[start + (isLittle ? size - 1 - index : index)];
      }
      return isSigned && value >= 256 ** size / 2 ? value - 256 ** size : value;
    };
    methods[`write${name}`] = function (number, offset = fixedSize && 0, given) {
      const size = fixedSize ?? checkedSize(given);
      const value = +(/** @type {number} */ (number));
      const least = isSigned ? -(256 ** size) / 2 : 0;
      if (value < least || value > least + 256 ** size - 1) {
        throw outOfRange('value', describeRange(size, isSigned), value);
      }
      const start = checkedOffset(this, offset, size);
      for (let index = 0; index < size; index++) {
        this[start + (isLittle ? index : size - 1 - index)] = Math.floor(Math.trunc(value) / 256 ** index);
      }
      return start + size;
    };
  }

  /** @param {string} name @param {4 | 8} size @param {boolean} isLittle */
  function addFloat(name, size, isLittle) {
    const type = size === 4 ? 'Float32' : 'Float64';
    methods[`read${name}`] = function (offset = 0) {
      return viewOf(this)[`get${type}`](checkedOffset(this, offset, size), isLittle);
    };
    methods[`write${name}`] = function (number, offset = 0) {
      const start = checkedOffset(this, offset, size);
      viewOf(this)[`set${type}`](start, /** @type {number} */ (number), isLittle);
      return start + size;
    };
  }

  /** @param {string} name @param {boolean} isSigned @param {boolean} isLittle */
  function addBigInt(name, isSigned, isLittle) {
    const type = isSigned ? 'BigInt64' : 'BigUint64';
    const range = isSigned ? '>= -(2n ** 63n) and < 2n ** 63n' : '>= 0n and < 2n ** 64n';
    methods[`read${name}`] = function (offset = 0) {
      return viewOf(this)[`get${type}`](checkedOffset(this, offset, 8), isLittle);
    };
    methods[`write${name}`] = function (given, offset = 0) {
      const value = /** @type {bigint} */ (given);
      if (value < (isSigned ? -(2 ** 63) : 0) || value >= (isSigned ? 2 ** 63 : 2 ** 64)) {
        throw outOfRange('value', range, value);
      }
      const start = checkedOffset(this, offset, 8);
      // The operator throws for any other type, as in Node.
      viewOf(this)[`set${type}`](start, value & runtime.natives.makeBigInt(-1), isLittle);
      return start + 8;
    };
  }

  for (const type of ['Int', 'UInt', 'Uint']) addInteger(`${type}8`, type === 'Int', true, 1);
  for (const order of ['LE', 'BE']) {
    const isLittle = order === 'LE';
    for (const type of ['Int', 'UInt', 'Uint']) {
      addInteger(type + order, type === 'Int', isLittle);
      addInteger(`${type}16${order}`, type === 'Int', isLittle, 2);
      addInteger(`${type}32${order}`, type === 'Int', isLittle, 4);
      addBigInt(`Big${type}64${order}`, type === 'Int', isLittle);
    }
    addFloat(`Float${order}`, 4, isLittle);
    addFloat(`Double${order}`, 8, isLittle);
  }
  return methods;
}
