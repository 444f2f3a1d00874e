// BigInt's functions. Its operators are Duktape's: see duktape/bigint.h.

import {
  defineLazyMethods,
  defineMembers,
  defineReadOnly,
  getPrototypeOf,
  makeConstructor,
  natives,
  runtime,
} from './kit.js';
import { integerOf, radixOf } from './operations.js';

/** @param {unknown} self @param {string} method */
function thisBigInt(self, method) {
  const value = natives.unboxBigInt(self);
  if (value === undefined) throw new TypeError(`BigInt.prototype.${method} requires that 'this' be a BigInt`);
  return value;
}

/** @param {boolean} isSigned @returns {(bits: unknown, value: unknown) => bigint} */
const wrapping = (isSigned) => (given, value) => {
  const bits = integerOf(given);
  if (bits < 0 || bits >= 2 ** 53) throw new RangeError('Invalid value: not (convertible to) a safe integer');
  return natives.wrapBigInt(bits, value, isSigned);
};

export function installBigInt() {
  const prototype = /** @type {object} */ (getPrototypeOf(natives.makeBigInt(0)));
  /** @param {unknown} value */
  function convert(value) {
    if (runtime.isConstructing()) throw new TypeError('BigInt is not a constructor');
    return natives.makeBigInt(value);
  }
  const type = makeConstructor('BigInt', 1, convert, prototype);
  runtime.define(runtime.global, 'BigInt', type);
  defineMembers(type, 2, { asUintN: wrapping(false), asIntN: wrapping(true) });
  defineLazyMethods(prototype, 'locale.js', 'bigInt', { toLocaleString: 0 });
  defineMembers(prototype, 0, {
    /** @param {unknown} [argument] */
    toString(argument) {
      const value = thisBigInt(this, 'toString');
      return natives.bigIntText(value, radixOf(argument));
    },
    valueOf() {
      return thisBigInt(this, 'valueOf');
    },
  });
  defineReadOnly(prototype, Symbol.toStringTag, 'BigInt');
}
