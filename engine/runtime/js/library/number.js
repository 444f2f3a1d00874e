// Number's formats, and the rest of Math.

import { defineLazyMethods, defineMembers, natives } from './kit.js';
import { integerOf, radixOf } from './operations.js';
import { uncurry } from './primordials.js';

/** @import { Members } from '../values' */

const MATH_FUNCTIONS = /** @type {const} */ ([
  'acosh',
  'asinh',
  'atanh',
  'cbrt',
  'cosh',
  'expm1',
  'fround',
  'log1p',
  'sinh',
  'tanh',
]);

const { prototype, isFinite } = Number;
const numberOf = uncurry(prototype.valueOf);
const textOf = uncurry(prototype.toString);

/** @type {Members} */
const formats = {
  /** @param {unknown} [argument] */
  toString(argument) {
    return textOf(this, radixOf(argument));
  },
  toFixed(argument) {
    const value = numberOf(this);
    const decimals = integerOf(argument);
    if (decimals < 0 || decimals > 100)
      throw new RangeError('toFixed() digits argument must be between 0 and 100');
    return value > -1e21 && value < 1e21 ? natives.fixedDigits(value, decimals) : textOf(value);
  },
  toExponential(argument) {
    const value = numberOf(this);
    const decimals = integerOf(argument);
    if (!isFinite(value)) return textOf(value);
    if (decimals < 0 || decimals > 100)
      throw new RangeError('toExponential() argument must be between 0 and 100');
    return natives.significantDigits(value, argument === undefined ? 0 : decimals + 1, true);
  },
  toPrecision(argument) {
    const value = numberOf(this);
    const digits = integerOf(argument);
    if (argument === undefined || !isFinite(value)) return textOf(value);
    if (digits < 1 || digits > 100) throw new RangeError('toPrecision() argument must be between 1 and 100');
    return natives.significantDigits(value, digits, false);
  },
};

export function installNumber() {
  defineMembers(prototype, 1, formats);
  defineLazyMethods(prototype, 'locale.js', 'number', { toLocaleString: 0 });
  for (const name of MATH_FUNCTIONS) {
    defineMembers(Math, 1, { [name]: natives[name] });
  }
}
