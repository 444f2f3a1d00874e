// SharedArrayBuffer and Atomics. What they do to shared bytes is in runtime/shared/. https://tc39.es/ecma262/#sec-atomics-object

import { markType } from '../built-in-calls.js';
import {
  apply,
  connect,
  defineMembers,
  defineReadOnly,
  defineSpecies,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  makeConstructor,
  natives,
  runtime,
  setPrototypeOf,
} from '../kit.js';
import {
  incompatible,
  integerOf,
  isObject,
  mention,
  positionOf,
  propertyOf,
  speciesOf,
  toNumber,
} from '../operations.js';

/** @import { SharedOperation } from '../../../../enums' */
/** @import { Callable, SomeFunction } from '../../values' */

/** The code below does the same to BigInts, which tsc cannot be told. @typedef {Int32Array} Integers */

const MAX_BYTES = 2 ** 31 - 1;
const INTEGER_ARRAY = /^(Big)?(Int|Uint)\d+Array$/;
const prototype = {};

/** @type {Partial<Record<SharedOperation, (old: number, operand: number) => number>>} */
const CHANGES = {
  add: (old, operand) => old + operand,
  sub: (old, operand) => old - operand,
  and: (old, operand) => old & operand,
  or: (old, operand) => old | operand,
  xor: (old, operand) => old ^ operand,
  exchange: (_, operand) => operand,
};

/** @param {number} buffer Its number in the run. @returns {ArrayBuffer} */
const open = (buffer) => setPrototypeOf(natives.openSharedBuffer(buffer), prototype);

function createBufferType() {
  const { ArrayBuffer, Uint8Array } = runtime.library.duktape;
  const getLength = /** @type {SomeFunction} */ (
    getOwnPropertyDescriptor(ArrayBuffer.prototype, 'byteLength')?.get
  );
  /** @type {(self: unknown, member: string) => number} */
  function lengthOf(self, member) {
    if (natives.kindOf(self) !== 'SharedArrayBuffer')
      throw incompatible(`SharedArrayBuffer.prototype.${member}`, self);
    return Number(apply(getLength, self, []));
  }

  /** @type {Callable} */
  function construct(length, options) {
    if (!runtime.isConstructing()) throw new TypeError("Constructor SharedArrayBuffer requires 'new'");
    const count = integerOf(length);
    if (propertyOf(options, 'maxByteLength') !== undefined) runtime.refuse('A growable SharedArrayBuffer');
    if (count < 0 || count > Number.MAX_SAFE_INTEGER) throw new RangeError('Invalid array buffer length');
    if (count > MAX_BYTES) throw new RangeError('Array buffer allocation failed');
    return setPrototypeOf(open(natives.createSharedBuffer(count)), getPrototypeOf(this));
  }
  const type = makeConstructor('SharedArrayBuffer', 1, construct, prototype);
  defineSpecies(type);
  defineReadOnly(prototype, Symbol.toStringTag, 'SharedArrayBuffer');
  defineMembers(prototype, 2, {
    get byteLength() {
      return lengthOf(this, 'byteLength');
    },
    get maxByteLength() {
      return lengthOf(this, 'maxByteLength');
    },
    get growable() {
      return lengthOf(this, 'growable') < 0;
    },
    grow() {
      throw incompatible('SharedArrayBuffer.prototype.grow', this);
    },
    slice(start, end) {
      const length = lengthOf(this, 'slice');
      const first = positionOf(start, length, 0);
      const count = Math.max(positionOf(end, length, length) - first, 0);
      const copy = /** @type {ArrayBuffer} */ (
        /** @type {unknown} */ (new (speciesOf(/** @type {object} */ (this), type))(count))
      );
      if (lengthOf(copy, 'slice') < count)
        throw new TypeError('SharedArrayBuffer subclass returned too small a buffer');
      if (natives.sharedBufferOf(copy) === natives.sharedBufferOf(this))
        throw new TypeError('SharedArrayBuffer subclass returned this from species constructor');
      new Uint8Array(copy).set(new Uint8Array(/** @type {ArrayBuffer} */ (this), first, count));
      return copy;
    },
  });
  markType(type);
  return type;
}

/** @param {unknown} value */
const describe = (value) =>
  isObject(value) && /.Array$/.test(natives.kindOf(value))
    ? `[object ${natives.kindOf(value)}]`
    : mention(value);

/** @param {unknown} value @returns {Integers} */
function integerArray(value) {
  if (!INTEGER_ARRAY.test(natives.kindOf(value)))
    throw new TypeError(`${describe(value)} is not an integer typed array.`);
  return /** @type {Integers} */ (value);
}

/** @param {unknown} value @returns {Integers} */
function waitableArray(value) {
  const kind = natives.kindOf(value);
  if (kind !== 'Int32Array' && kind !== 'BigInt64Array')
    throw new TypeError(`${describe(value)} is not an int32 or BigInt64 typed array.`);
  return /** @type {Integers} */ (value);
}

/** @param {Integers} array @param {unknown} index */
function indexIn(array, index) {
  const { length } = array;
  const at = integerOf(index);
  if (at < 0 || at >= length) throw new RangeError('Invalid atomic access index');
  return at;
}

/** @param {Integers} array @param {unknown} value @returns {number} */
function operandFor(array, value) {
  if (natives.kindOf(array)[0] !== 'B') return integerOf(value) + 0;
  // No BigInt is this wide, so it only converts.
  return /** @type {number} */ (/** @type {unknown} */ (natives.wrapBigInt(Infinity, value, true)));
}

/**
 * For arguments that need converting, and for memory that is not shared.
 * @type {(operation: SharedOperation, given: unknown, index: unknown, value: unknown, wanted?: unknown) => unknown}
 */
function operate(operation, given, index, value, wanted) {
  const array = integerArray(given);
  const at = indexIn(array, index);
  const expected = operation === 'compareExchange' ? operandFor(array, wanted) : 0;
  const operand = operation === 'load' ? 0 : operandFor(array, value);
  const old =
    natives.atomic(operation, array, at, operand, expected) ??
    operateAlone(operation, array, at, operand, expected);
  return operation === 'store' ? operand : old;
}

/** @type {(operation: SharedOperation, array: Integers, at: number, operand: number, expected: number) => number} */
function operateAlone(operation, array, at, operand, expected) {
  if (at >= array.length)
    throw new TypeError(`Cannot perform Atomics.${operation} on a detached ArrayBuffer`);
  const old = array[at];
  if (operation === 'load') return old;
  // The element wraps each as it would be stored.
  array[at] = operation === 'compareExchange' ? expected : operand;
  const wrapped = array[at];
  if (operation === 'compareExchange') array[at] = wrapped === old ? operand : old;
  else array[at] = CHANGES[operation]?.(old, wrapped) ?? wrapped;
  return old;
}

/** @param {unknown} given @param {unknown} index @param {unknown} value @param {unknown} timeout */
function waitArguments(given, index, value, timeout) {
  const array = waitableArray(given);
  if (natives.sharedBufferOf(array) === 0)
    throw new TypeError(`${describe(array)} is not a shared typed array.`);
  const at = indexIn(array, index);
  const expected = operandFor(array, value);
  const ms = toNumber(timeout);
  return { array, at, expected, ms: Number.isNaN(ms) ? Infinity : ms };
}

const RESULTS = { ok: 'ok', notEqual: 'not-equal', timedOut: 'timed-out' };

/** @param {ReturnType<typeof waitArguments>} wait */
function waitAsync({ array, at, expected, ms }) {
  const result = natives.waitOnCell(array, at, expected, ms, false);
  if (result !== 'ok') return { async: false, value: RESULTS[result] };
  const api = 'Atomics.waitAsync';
  const promise = runtime.promises.create(api);
  const job = runtime.hold({ kind: 'sharedWait', queue: 'message', api }, () => {
    runtime.promises.resolve(promise, RESULTS[natives.endAsyncWait(job)]);
  });
  if (ms < Infinity) runtime.reschedule(job, runtime.now() + ms);
  natives.awaitNotice(array, at, job);
  return { async: true, value: promise };
}

function createAtomics() {
  const { atomic } = natives;
  const Atomics = {};
  defineReadOnly(Atomics, Symbol.toStringTag, 'Atomics');
  for (const name of /** @type {SharedOperation[]} */ (Object.keys(CHANGES))) {
    defineMembers(Atomics, 3, {
      [name]: (/** @type {unknown} */ array, /** @type {unknown} */ index, /** @type {unknown} */ value) =>
        atomic(name, array, index, value) ?? operate(name, array, index, value),
    });
  }
  defineMembers(Atomics, 0, {
    pause(iterations) {
      if (iterations !== undefined && !Number.isInteger(iterations))
        throw new TypeError('Atomics.pause argument must be undefined or an integer');
    },
  });
  defineMembers(Atomics, 1, { isLockFree: (size) => /^[1248]$/.test(`${integerOf(size)}`) });
  defineMembers(Atomics, 2, {
    load: (array, index) => atomic('load', array, index) ?? operate('load', array, index, 0),
  });
  defineMembers(Atomics, 3, {
    store(array, index, value) {
      const isPlain = typeof value === 'number' && (value | 0) === value;
      return isPlain && atomic('store', array, index, value) !== undefined
        ? value + 0
        : operate('store', array, index, value);
    },
    notify(given, index, count) {
      const array = waitableArray(given);
      const at = indexIn(array, index);
      const most = count === undefined ? Infinity : integerOf(count);
      return natives.sharedBufferOf(array) === 0 ? 0 : natives.notifyCell(array, at, most);
    },
  });
  defineMembers(Atomics, 4, {
    compareExchange: (array, index, expected, value) =>
      atomic('compareExchange', array, index, value, expected) ??
      operate('compareExchange', array, index, value, expected),
    wait(given, index, value, timeout) {
      const { array, at, expected, ms } = waitArguments(given, index, value, timeout);
      if (!runtime.dialect.mayBlock) throw new TypeError('Atomics.wait cannot be called in this context');
      return RESULTS[natives.waitOnCell(array, at, expected, ms, true)];
    },
    waitAsync: (array, index, value, timeout) => waitAsync(waitArguments(array, index, value, timeout)),
  });
  return Atomics;
}

/** @param {import('../../runtime').Runtime} given */
export default function installSharedMemory(given) {
  connect(given);
  runtime.library.binaryTypes();
  return { SharedArrayBuffer: createBufferType(), Atomics: createAtomics(), open };
}
