// The `buffer` module. A Buffer is a Uint8Array with another prototype.
/** @import { BufferType, Callable, Host, LearnerObject } from '../../types' */
import { codedError, invalidArgument, requireInteger, requireNumber } from '../../errors.js';
import { createEncodings } from './encodings.js';
import { bytesOfView, compare, createMethods, LONGEST, rangeOf, requireBytes } from './methods.js';
import { createNumberMethods, outOfBounds } from './numbers.js';

const DEPRECATION =
  'Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), ' +
  'Buffer.allocUnsafe(), or Buffer.from() methods instead.';

/** @param {Host} host */
export function createBuffer({ runtime, warn }) {
  const { ArrayBuffer, Uint8Array } = runtime.library.binaryTypes();
  const findEncoding = createEncodings(runtime);
  let hasWarned = false;

  /** @param {unknown} value @param {unknown} [second] @param {unknown} [length] */
  function Buffer(value, second, length) {
    // Node spares the code in node_modules/.
    if (!hasWarned && !runtime.isInLibrary()) {
      hasWarned = true;
      warn(DEPRECATION, 'DeprecationWarning', 'DEP0005');
    }
    return typeof value === 'number' ? alloc(value) : from(value, second, length);
  }

  /** @param {Uint8Array} bytes @returns {Uint8Array} */
  const asBuffer = (bytes) => Object.setPrototypeOf(bytes, Buffer.prototype);

  /** What `map` and `filter` make their results with. @param {number} length */
  function Species(length) {
    return asBuffer(new Uint8Array(length));
  }

  /** @param {unknown} name */
  function encodingOf(name = 'utf8') {
    const encoding = findEncoding(name);
    if (!encoding) throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${name}`);
    return encoding;
  }

  /** @type {ReturnType<typeof createMethods>} */
  const methods = { ...createMethods(runtime, encodingOf, asBuffer), ...createNumberMethods(runtime) };

  /** @param {unknown} size @param {unknown} [filling] @param {unknown} [encoding] */
  function alloc(size, filling, encoding) {
    requireNumber(runtime, size, 'size', 0, LONGEST);
    const bytes = asBuffer(new Uint8Array(Math.trunc(size)));
    if (filling !== undefined && size > 0)
      runtime.apply(methods.fill, bytes, [filling, 0, bytes.length, encoding]);
    return bytes;
  }

  /** It shares the memory. @param {ArrayBuffer} memory @param {unknown} offset @param {unknown} length */
  function viewOf(memory, offset, length) {
    const start = Number(offset) || 0;
    const room = memory.byteLength - start;
    if (room < 0) throw outOfBounds('offset');
    const count = length === undefined ? room : Math.max(0, Number(length) || 0);
    if (count > room) throw outOfBounds('length');
    return new Uint8Array(memory, start, count);
  }

  /** @param {LearnerObject} object @param {unknown} encoding @param {unknown} length */
  function fromObject(object, encoding, length) {
    const inner = typeof object.valueOf === 'function' ? object.valueOf() : object;
    if (inner !== object && inner !== null && (typeof inner === 'string' || typeof inner === 'object')) {
      return from(inner, encoding, length);
    }
    if (object.length !== undefined || object.buffer instanceof ArrayBuffer) {
      const count = typeof object.length === 'number' && object.length > 0 ? Math.trunc(object.length) : 0;
      const bytes = new Uint8Array(count);
      if (count > 0) bytes.set(/** @type {ArrayLike<number>} */ (/** @type {unknown} */ (object)));
      return asBuffer(bytes);
    }
    if (object.type === 'Buffer' && Array.isArray(object.data)) return from(object.data);
    const convert = object[Symbol.toPrimitive];
    const text = typeof convert === 'function' ? runtime.apply(convert, object, ['string']) : undefined;
    return typeof text === 'string' ? from(text, encoding) : undefined;
  }

  /** @param {unknown} value @param {unknown} [second] An encoding or an offset. @param {unknown} [length] @returns {Uint8Array} */
  function from(value, second, length) {
    if (typeof value === 'string') {
      const encoding = encodingOf((typeof second === 'string' && second) || undefined);
      return asBuffer(encoding.encode(value));
    }
    if (value instanceof ArrayBuffer) return asBuffer(viewOf(value, second, length));
    const made =
      typeof value === 'object' && value && fromObject(/** @type {LearnerObject} */ (value), second, length);
    if (made) return made;
    const expected = 'of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object';
    throw invalidArgument(runtime, 'first argument', expected, value);
  }

  /** @type {Record<string, Callable>} */
  const statics = {
    from,
    alloc,
    of: (...items) => from(items),
    allocUnsafe: (size) => alloc(size),
    allocUnsafeSlow: (size) => alloc(size),
    isBuffer: (value) => value instanceof Buffer,
    isEncoding: (name) => typeof name === 'string' && findEncoding(name) !== undefined,
    compare(first, second) {
      requireBytes(runtime, first, 'buf1');
      requireBytes(runtime, second, 'buf2');
      return compare(first, second);
    },
    byteLength(value, encoding) {
      if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
      if (typeof value !== 'string') {
        throw invalidArgument(
          runtime,
          'string',
          'of type string or an instance of Buffer or ArrayBuffer',
          value,
        );
      }
      // These two are taken on trust.
      if (/^hex$/i.test(`${encoding}`)) return value.length >> 1;
      if (/^base64(url)?$/i.test(`${encoding}`)) return (value.replace(/==?$/, '').length * 3) >> 2;
      return (findEncoding(encoding) ?? encodingOf()).encode(value).length;
    },
    concat(list, length) {
      if (!Array.isArray(list)) throw invalidArgument(runtime, 'list', 'an instance of Array', list);
      if (list.length === 0) return alloc(0);
      if (length !== undefined) requireInteger(runtime, length, 'length', 0);
      const parts = Array.from(list, (/** @type {unknown} */ part, index) => {
        requireBytes(runtime, part, `list[${index}]`);
        return part;
      });
      const whole = alloc(length ?? parts.reduce((sum, part) => sum + part.length, 0));
      let at = 0;
      for (const part of parts) {
        const fitting = rangeOf(part, 0, whole.length - at);
        whole.set(fitting, at);
        at += fitting.length;
      }
      return whole;
    },
    copyBytesFrom(view, offset = 0, length = LONGEST) {
      if (!ArrayBuffer.isView(view) || !('BYTES_PER_ELEMENT' in view)) {
        throw invalidArgument(runtime, 'view', 'an instance of TypedArray', view);
      }
      requireInteger(runtime, offset, 'offset', 0);
      requireInteger(runtime, length, 'length', 0);
      const size = Number(view.BYTES_PER_ELEMENT);
      return from(rangeOf(bytesOfView(view), offset * size, (offset + length) * size));
    },
  };

  Object.setPrototypeOf(Buffer, Uint8Array);
  Object.setPrototypeOf(Buffer.prototype, Uint8Array.prototype);
  Object.defineProperty(Buffer, 'name', { value: 'Buffer', configurable: true });
  runtime.define(Buffer, Symbol.species, Species);
  for (const name of Object.keys(statics)) runtime.builtin(name, statics[name]);
  Object.assign(Buffer, { poolSize: 8192 }, statics);
  for (const key of Reflect.ownKeys(methods)) runtime.define(Buffer.prototype, key, methods[key]);
  runtime.describeAs(Buffer.prototype, (bytes) => `Buffer(${bytes.length})`);
  return { Buffer: /** @type {BufferType} */ (/** @type {unknown} */ (Buffer)) };
}
