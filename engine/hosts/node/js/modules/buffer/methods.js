// A Buffer's methods for text and for ranges of bytes.
/** @import { Callable, Runtime } from '../../types' */
/** @import { Encoding } from './encodings.js' */
import {
  codedError,
  invalidArgument,
  invalidValue,
  outOfRange,
  plainCodedError,
  requireInteger,
} from '../../errors.js';

export const LONGEST = 2 ** 53 - 1;
const BYTES_SHOWN = 50;

/** A plain view, whose methods no Buffer overrides. @type {(bytes: Uint8Array, start?: number, end?: number) => Uint8Array} */
export function rangeOf(bytes, start = 0, end = bytes.length) {
  const first = Math.min(start, bytes.length);
  return new Uint8Array(
    bytes.buffer,
    bytes.byteOffset + first,
    Math.max(0, Math.min(end, bytes.length) - first),
  );
}

/** @param {ArrayBufferView} view */
export const bytesOfView = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @type {(runtime: Runtime, value: unknown, name: string) => asserts value is Uint8Array} */
export function requireBytes(runtime, value, name) {
  if (!(value instanceof Uint8Array)) {
    throw invalidArgument(runtime, name, 'an instance of Buffer or Uint8Array', value);
  }
}

/** @param {Uint8Array} left @param {Uint8Array} right */
export function compare(left, right) {
  for (let index = 0; index < left.length && index < right.length; index++) {
    if (left[index] !== right[index]) return Math.sign(left[index] - right[index]);
  }
  return Math.sign(left.length - right.length);
}

/** @param {unknown} value */
const toWhole = (value) => Math.trunc(/** @type {number} */ (value)) || 0;

/**
 * @param {Runtime} runtime
 * @param {(name: unknown) => Encoding} encodingOf UTF-8 for undefined.
 * @param {(bytes: Uint8Array) => Uint8Array} asBuffer
 * @returns {Record<string | symbol, Callable<Uint8Array>>}
 */
export function createMethods(runtime, encodingOf, asBuffer) {
  /** @type {(value: unknown, name: string, usual: number, most?: number) => number} */
  function offsetOf(value, name, usual, most = LONGEST) {
    if (value === undefined) return usual;
    requireInteger(runtime, value, name, 0, most);
    return value;
  }

  /** @type {(value: unknown, encoding: unknown) => Uint8Array} */
  function needleOf(value, encoding) {
    if (typeof value === 'number') return new Uint8Array([value]);
    if (typeof value === 'string') return encodingOf(encoding).encode(value);
    if (value instanceof Uint8Array) return value;
    const expected = 'one of type number or string or an instance of Buffer or Uint8Array';
    throw invalidArgument(runtime, 'value', expected, value);
  }

  /** @type {(bytes: Uint8Array, step: 1 | -1, value: unknown, from: unknown, encoding: unknown) => number} */
  function search(bytes, step, value, from, encoding) {
    if (typeof from === 'string') return search(bytes, step, value, undefined, from);
    const needle = needleOf(value, encoding);
    const asked = Number.isNaN(Number(from)) ? (step > 0 ? 0 : bytes.length) : toWhole(from);
    const start = asked < 0 ? asked + bytes.length : asked;
    if (needle.length === 0) return Math.max(0, Math.min(start, bytes.length));
    const last = bytes.length - needle.length;
    for (let at = step > 0 ? Math.max(start, 0) : Math.min(start, last); at >= 0 && at <= last; at += step) {
      let same = 0;
      while (same < needle.length && bytes[at + same] === needle[same]) same++;
      if (same === needle.length) return at;
    }
    return -1;
  }

  /** @type {(value: unknown, encoding: unknown) => Uint8Array} */
  function patternOf(value, encoding) {
    if (value === '') return new Uint8Array(1);
    if (typeof value === 'string') return encodingOf(encoding || undefined).encode(value);
    return ArrayBuffer.isView(value) ? bytesOfView(value) : new Uint8Array([Number(value)]);
  }

  /** @param {number} size @returns {Callable<Uint8Array>} */
  const swapper = (size) =>
    function () {
      if (this.length % size !== 0) {
        throw codedError(
          RangeError,
          'ERR_INVALID_BUFFER_SIZE',
          `Buffer size must be a multiple of ${size * 8}-bits`,
        );
      }
      for (let at = 0; at < this.length; at += size) rangeOf(this, at, at + size).reverse();
      return this;
    };

  /** @type {Callable<Uint8Array>} */
  function subarray(start, end) {
    return asBuffer(rangeOf(this).subarray(toWhole(start), end === undefined ? this.length : toWhole(end)));
  }

  /** @type {Callable<Uint8Array>} */
  function toString(encoding, start, end) {
    const bytes = rangeOf(this, Math.max(0, toWhole(start)), end === undefined ? this.length : toWhole(end));
    return bytes.length === 0 ? '' : encodingOf(encoding).decode(bytes);
  }

  /** @type {Callable<Uint8Array>} */
  function inspect() {
    const digits = encodingOf('hex').decode(rangeOf(this, 0, BYTES_SHOWN));
    const more = this.length - BYTES_SHOWN;
    const rest = more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : '';
    return `<Buffer ${digits.replace(/(..)/g, '$1 ').trim()}${rest}>`;
  }

  return {
    toString,
    toLocaleString: toString,
    inspect,
    [Symbol.for('nodejs.util.inspect.custom')]: inspect,
    subarray,
    slice: subarray,
    swap16: swapper(2),
    swap32: swapper(4),
    swap64: swapper(8),
    toJSON() {
      return { type: 'Buffer', data: Array.from(this) };
    },
    equals(other) {
      requireBytes(runtime, other, 'otherBuffer');
      return this.length === other.length && compare(this, other) === 0;
    },
    compare(target, targetStart, targetEnd, sourceStart, sourceEnd) {
      requireBytes(runtime, target, 'target');
      const theirs = rangeOf(
        target,
        offsetOf(targetStart, 'targetStart', 0),
        offsetOf(targetEnd, 'targetEnd', target.length, target.length),
      );
      const start = offsetOf(sourceStart, 'sourceStart', 0);
      return compare(
        rangeOf(this, start, offsetOf(sourceEnd, 'sourceEnd', this.length, this.length)),
        theirs,
      );
    },
    copy(target, ...bounds) {
      if (!ArrayBuffer.isView(target)) {
        throw invalidArgument(runtime, 'target', 'an instance of Buffer or Uint8Array', target);
      }
      const [at, start] = [toWhole(bounds[0]), toWhole(bounds[1])];
      const end = bounds[2] === undefined ? this.length : toWhole(bounds[2]);
      if (at < 0) throw outOfRange('targetStart', '>= 0', at);
      if (start < 0 || start > this.length)
        throw outOfRange('sourceStart', `>= 0 && <= ${this.length}`, start);
      if (end < 0) throw outOfRange('sourceEnd', '>= 0', end);
      const room = rangeOf(bytesOfView(target), at);
      const part = rangeOf(this, start, Math.min(end, start + room.length));
      room.set(part);
      return part.length;
    },
    indexOf(value, from, encoding) {
      return search(this, 1, value, from, encoding);
    },
    lastIndexOf(value, from, encoding) {
      return search(this, -1, value, from, encoding);
    },
    includes(value, from, encoding) {
      return search(this, 1, value, from, encoding) >= 0;
    },
    fill(value, ...rest) {
      const named = typeof value === 'string' ? rest.findIndex((each) => typeof each === 'string') : -1;
      const [offset, end] = named < 0 ? rest : rest.slice(0, named);
      const pattern = patternOf(value, rest[named]);
      const room = rangeOf(
        this,
        offsetOf(offset, 'offset', 0),
        offsetOf(end, 'end', this.length, this.length),
      );
      if (pattern.length === 0 && room.length > 0) throw invalidValue(runtime, 'value', value);
      if (pattern.length === 1) room.fill(pattern[0]);
      else for (let at = 0; at < room.length; at++) room[at] = pattern[at % pattern.length];
      return this;
    },
    write(text, ...rest) {
      const named = rest.findIndex((each) => typeof each === 'string');
      const [offset, length] = named < 0 ? rest : rest.slice(0, named);
      const start = offsetOf(offset, 'offset', 0, this.length);
      const room = rangeOf(this, start, start + offsetOf(length, 'length', this.length, this.length));
      const encoding = encodingOf(rest[named] || undefined);
      if (typeof text !== 'string')
        throw plainCodedError(TypeError, 'ERR_INVALID_ARG_TYPE', 'argument must be a string');
      const bytes = encoding.encode(text);
      // No character is cut in two.
      let count = Math.min(bytes.length, room.length - (room.length % encoding.unit));
      if (encoding === encodingOf(undefined)) while (count > 0 && bytes[count] >> 6 === 2) count--;
      room.set(rangeOf(bytes, 0, count));
      return count;
    },
  };
}
