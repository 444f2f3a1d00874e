// ArrayBuffer and its views. Duktape has the storage, `set` and `subarray`. The other methods are Array's.

import { markType } from '../built-in-calls.js';
import {
  apply,
  connect,
  create,
  defineGetter,
  defineMembers,
  defineSpecies,
  getPrototypeOf,
  makeConstructor,
  natives,
  runtime,
  setPrototypeOf,
} from '../kit.js';
import { incompatible, integerOf, isObject, mention, propertyOf, speciesOf } from '../operations.js';

/** @import { Callable, Constructor, Hiding, LearnerObject, Members } from '../../values' */

/** @typedef {Constructor & {BYTES_PER_ELEMENT: number}} TypedArrayType One of Duktape's. */

const ELEMENT_TYPES = 'Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64';
const SAME_AS_ARRAYS =
  'at copyWithin entries every fill find findIndex findLast findLastIndex forEach includes indexOf join keys ' +
  'lastIndexOf reduce reduceRight reverse some toLocaleString values';
const COPIED_FROM_ARRAYS = 'filter map slice toReversed with';
const MAX_BYTES = 2 ** 31 - 1;

/** @type {Record<string, Constructor>} */
const types = create(null);

/** @param {unknown} value @returns {value is LearnerObject} */
function isTypedArray(value) {
  const kind = natives.kindOf(value);
  return kind !== 'ArrayBuffer' && kind !== 'DataView' && kind in types;
}

/** @param {unknown} value @returns {value is ArrayBuffer} */
function isBuffer(value) {
  const kind = natives.kindOf(value);
  return kind === 'ArrayBuffer' || kind === 'SharedArrayBuffer';
}

/** @param {object} typedArray */
const holdsBigInts = (typedArray) => natives.kindOf(typedArray)[0] === 'B';

/** @type {(left: bigint, right: bigint) => number} */
const compareBigInts = (left, right) => (left < right ? -1 : +(left > right));

/** @param {unknown} self */
function typedThis(self) {
  if (!isTypedArray(self)) throw new TypeError('this is not a typed array.');
  return self;
}

/**
 * @param {{name: string, prototype: object}} original
 * @param {number} length
 * @param {(first: unknown, second: unknown, third: unknown) => object} make
 */
function replaceType(original, length, make) {
  const { name } = original;
  /** @type {Callable} */
  function construct(first, second, third) {
    if (!runtime.isConstructing()) throw new TypeError(`Constructor ${name} requires 'new'`);
    return setPrototypeOf(make(first, second, third), getPrototypeOf(this));
  }
  types[name] = makeConstructor(name, length, construct, original.prototype);
  return types[name];
}

/** @param {ArrayBuffer} buffer @param {number} offset */
function requireOffset(buffer, offset) {
  if (offset < 0 || offset > buffer.byteLength) {
    throw new RangeError(`Start offset ${offset} is outside the bounds of the buffer`);
  }
}

/**
 * @param {TypedArrayType} original
 * @param {ArrayBuffer} buffer
 * @param {number} offset
 * @param {unknown} length
 */
function createView(original, buffer, offset, length) {
  const { name, BYTES_PER_ELEMENT: size } = original;
  const room = (buffer.byteLength - offset) / size;
  if (offset % size !== 0) throw new RangeError(`start offset of ${name} should be a multiple of ${size}`);
  if (length === undefined && room % 1 !== 0) {
    throw new RangeError(`byte length of ${name} should be a multiple of ${size}`);
  }
  requireOffset(buffer, offset);
  const count = length === undefined ? room : integerOf(length);
  if (count < 0 || count > room) throw new RangeError(`Invalid typed array length: ${count}`);
  return new original(buffer, offset, count);
}

/** @param {TypedArrayType} original @param {object} base */
function defineTypedArray(original, base) {
  const size = original.BYTES_PER_ELEMENT;
  const type = replaceType(original, 3, (source, offset, length) => {
    if (isBuffer(source)) return createView(original, source, integerOf(offset), length);
    if (isObject(source)) return new original(isTypedArray(source) ? source : listOf(source));
    const count = integerOf(source);
    if (count < 0) throw new RangeError(`Invalid typed array length: ${mention(source)}`);
    if (count * size > MAX_BYTES) throw new RangeError('Array buffer allocation failed');
    return new original(count);
  });
  setPrototypeOf(type, base);
  Object.defineProperty(type, 'BYTES_PER_ELEMENT', { value: size });
}

/** @type {(source: unknown, transform?: unknown, self?: unknown) => unknown[]} */
const listOf = (source, transform, self) => runtime.library.arrayFrom(source, transform, self);

/** @param {LearnerObject} prototype */
function defineTypedArrayMethods(prototype) {
  const { arrayMethods } = runtime.library;
  for (const name of SAME_AS_ARRAYS.split(' ')) {
    defineMembers(prototype, arrayMethods[name].length, {
      [name]() {
        return apply(arrayMethods[name], typedThis(this), arguments);
      },
    });
  }
  for (const name of COPIED_FROM_ARRAYS.split(' ')) {
    defineMembers(prototype, arrayMethods[name].length, {
      [name]() {
        const list = typedThis(this);
        const items = /** @type {unknown[]} */ (apply(arrayMethods[name], list, arguments));
        const result = new (speciesOf(list, types[natives.kindOf(list)]))(items.length);
        for (let at = 0; at < items.length; at++) result[at] = items[at];
        return result;
      },
    });
  }
  /** @type {(list: object, compare: unknown) => unknown} */
  const sort = (list, compare) => {
    if (compare !== undefined) return apply(arrayMethods.sort, list, [compare]);
    if (holdsBigInts(list)) return apply(arrayMethods.sort, list, [compareBigInts]);
    if (natives.sharedBufferOf(list) !== 0) {
      apply(/** @type {Callable} */ (prototype.set), list, [
        sort(new types[natives.kindOf(list)](list), undefined),
      ]);
      return list;
    }
    natives.sortNumbers(list);
    return list;
  };
  defineMembers(prototype, 1, {
    sort(compare) {
      return sort(typedThis(this), compare);
    },
    toSorted(compare) {
      return sort(new types[natives.kindOf(typedThis(this))](this), compare);
    },
  });
  runtime.define(prototype, 'toString', arrayMethods.toString);
  runtime.define(prototype, Symbol.iterator, prototype.values);
  // An array answers for itself, so only a prototype or `call` gets here.
  defineGetter(prototype, 'length', function () {
    return typedThis(this).length;
  });
  defineGetter(prototype, Symbol.toStringTag, function () {
    return isTypedArray(this) ? natives.kindOf(this) : undefined;
  });
}

/** @param {LearnerObject} prototype */
function createTypedArrayBase(prototype) {
  const abstract = function () {
    throw new TypeError('Abstract class TypedArray not directly constructable');
  };
  const base = makeConstructor('TypedArray', 0, abstract, prototype);
  defineSpecies(base);
  defineMembers(base, 1, {
    /** @this {Constructor} */
    from(source, transform, self) {
      return new this(listOf(source, transform, self));
    },
  });
  defineMembers(base, 0, {
    /** @this {Constructor} */
    of() {
      return new this(listOf(arguments));
    },
  });
  defineTypedArrayMethods(prototype);
  return base;
}

/**
 * DataView's methods for one of the two kinds. They move halves, of which the later goes first: if that is out of
 * bounds, nothing has been written.
 * @param {'BigInt64' | 'BigUint64'} element
 */
function defineBigIntAccess(element) {
  const { duktape } = runtime.library;
  const { prototype } = duktape.DataView;
  const { getUint32, setUint32 } = prototype;
  const whole = new duktape[`${element}Array`](1);
  // Low and high: every machine that the engine runs on is little-endian.
  const halves = new duktape.Uint32Array(whole.buffer);

  /** @type {(view: unknown, method: string, offset: unknown) => number} */
  function startOf(view, method, offset) {
    if (natives.kindOf(view) !== 'DataView')
      throw incompatible(`DataView.prototype.${method}${element}`, view);
    const start = integerOf(offset);
    if (start < 0 || start >= 2 ** 53) throw new RangeError('Offset is outside the bounds of the DataView');
    return start;
  }
  defineMembers(prototype, 1, {
    [`get${element}`](/** @type {unknown} */ offset, /** @type {unknown} */ isLittle) {
      const start = startOf(this, 'get', offset);
      for (const half of [1, 0]) {
        halves[isLittle ? half : 1 - half] = /** @type {number} */ (
          apply(getUint32, this, [start + 4 * half, isLittle])
        );
      }
      return whole[0];
    },
  });
  defineMembers(prototype, 2, {
    [`set${element}`](
      /** @type {unknown} */ offset,
      /** @type {unknown} */ value,
      /** @type {unknown} */ isLittle,
    ) {
      const start = startOf(this, 'set', offset);
      whole[0] = /** @type {bigint} */ (value);
      for (const half of [1, 0])
        apply(setUint32, this, [start + 4 * half, halves[isLittle ? half : 1 - half], isLittle]);
    },
  });
}

/** @typedef {ArrayBuffer & Hiding<true>} Detachable */

function defineArrayBuffer() {
  const { ArrayBuffer: original, Uint8Array: Bytes } = runtime.library.duktape;
  const DETACHED = runtime.hiddenKey('detached');
  const type = replaceType(original, 1, (length, options) => {
    if (propertyOf(options, 'maxByteLength') !== undefined) runtime.refuse('A resizable ArrayBuffer');
    const count = integerOf(length);
    if (count < 0 || count > MAX_BYTES) throw new RangeError('Array buffer allocation failed');
    return new original(count);
  });
  runtime.define(type, 'isView', original.isView);
  defineSpecies(type);

  /** @this {Detachable} @param {unknown} length */
  function transfer(length) {
    if (this[DETACHED])
      throw new TypeError('Cannot perform ArrayBuffer.prototype.transfer on a detached ArrayBuffer');
    const moved = new Bytes(length === undefined ? this.byteLength : integerOf(length));
    moved.set(new Bytes(this).subarray(0, moved.length));
    detach(this);
    return moved.buffer;
  }
  /** @param {Detachable} buffer */
  function detach(buffer) {
    natives.detach(buffer);
    buffer[DETACHED] = true;
  }
  /** @type {Members<Detachable>} */
  const members = {
    transfer,
    transferToFixedLength() {
      return apply(transfer, this, arguments);
    },
    get detached() {
      return this[DETACHED] === true;
    },
    get resizable() {
      return false;
    },
    get maxByteLength() {
      return this.byteLength;
    },
  };
  defineMembers(type.prototype, 0, members);
  return detach;
}

/** @param {import('../../runtime').Runtime} runtime @returns The constructors by name, and `detach`. */
export default function installBinary(runtime) {
  connect(runtime);
  const { duktape } = runtime.library;
  const base = createTypedArrayBase(
    /** @type {LearnerObject} */ (getPrototypeOf(duktape.Uint8Array.prototype)),
  );
  for (const element of ELEMENT_TYPES.split(' ')) {
    defineTypedArray(/** @type {TypedArrayType} */ (propertyOf(duktape, `${element}Array`)), base);
  }
  replaceType(duktape.DataView, 1, (buffer, offset, length) => {
    if (!isBuffer(buffer)) {
      throw new TypeError('First argument to DataView constructor must be an ArrayBuffer');
    }
    const start = integerOf(offset);
    requireOffset(buffer, start);
    const room = buffer.byteLength - start;
    const count = length === undefined ? room : integerOf(length);
    if (count < 0 || count > room) throw new RangeError(`Invalid DataView length ${count}`);
    return new duktape.DataView(buffer, start, count);
  });
  defineBigIntAccess('BigInt64');
  defineBigIntAccess('BigUint64');
  const detach = defineArrayBuffer();
  markType(base);
  for (const name in types) markType(types[name]);
  return { ...types, detach };
}
