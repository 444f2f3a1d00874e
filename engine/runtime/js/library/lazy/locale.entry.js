// The toLocaleString methods and localeCompare, for the locale en-US. What needs Intl's data is refused.

import { apply, connect, natives, runtime } from '../kit.js';
import { lengthOf, propertyOf, requireFunction, requireObjectCoercible, stringOf } from '../operations.js';
import { dateMethod, MONTHS, pad, WEEKDAYS } from './calendar.js';

/** @import { LearnerObject } from '../../values' */

/**
 * @template Known The values that each option may have, or true for any number.
 * @typedef {{-readonly [Name in keyof Known]?: Known[Name] extends readonly (infer Value)[] ? Value : number}} Options
 */

/** ASCII's other characters, in the order of Unicode's collation. They come before digits and letters. */
const PUNCTUATION = '\t\n\r _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$';

/**
 * @template {Record<string, readonly unknown[] | true>} Known
 * @param {string} method
 * @param {unknown} locale
 * @param {unknown} given
 * @param {Known} known
 * @returns {Options<Known>}
 */
function checkedOptions(method, locale, given, known) {
  const options = { ...requireObjectCoercible(given ?? {}) };
  const advice = 'Only the common formats of the locale en-US are built in.';
  const tag = locale === undefined ? '' : stringOf(locale);
  if (!/^(en|en-US|default|)$/i.test(tag)) runtime.refuse(`The locale ${tag} in ${method}`, advice);
  for (const name of Object.keys(options)) {
    const values = known[name];
    if (values !== true && !values?.includes(options[name])) {
      runtime.refuse(`The option ${name}: ${runtime.preview(options[name])} of ${method}`, advice);
    }
  }
  return /** @type {Options<Known>} */ (options);
}

/**
 * Rounds the shortest decimal form, half away from zero, as ICU does. toFixed() rounds the binary value.
 * @param {number | bigint} value Its sign is ignored.
 * @param {number} decimals
 * @param {number} shift Multiplies by this power of ten.
 */
function roundedDigits(value, decimals, shift) {
  if (typeof value === 'bigint')
    return `${value < 0 ? -value : value}${'0'.repeat(decimals + (value ? shift : 0))}`;
  const [mantissa, exponent] = natives.significantDigits(Math.abs(value), 0, true).split('e');
  const digits = mantissa.replace('.', '');
  const kept = +exponent + 1 + shift + decimals;
  let whole = kept > 0 ? digits.slice(0, kept).padEnd(kept, '0') : '';
  if (digits[kept] >= '5') {
    whole = `0${whole}`.replace(/(\d??)(9*)$/, (_, last, nines) => +last + 1 + '0'.repeat(nines.length));
  }
  return whole.replace(/^0+/, '').padStart(decimals + 1, '0');
}

/** @type {Record<string, string>} */
const CURRENCY_SIGNS = { USD: '$', EUR: '€', GBP: '£' };

/** @returns {never} */
function missingCurrency() {
  throw new TypeError('Currency code is required with currency style.');
}

/** @param {string} digits */
function grouped(digits) {
  let text = digits.slice(0, digits.length % 3 || 3);
  for (let at = text.length; at < digits.length; at += 3) text += `,${digits.slice(at, at + 3)}`;
  return text;
}

/** @param {number | bigint} value @param {unknown} locale @param {unknown} given */
function numberText(value, locale, given) {
  const options = checkedOptions('toLocaleString', locale, given, {
    style: ['decimal', 'percent', 'currency'],
    currency: Object.keys(CURRENCY_SIGNS),
    useGrouping: [true, false],
    minimumIntegerDigits: true,
    minimumFractionDigits: true,
    maximumFractionDigits: true,
  });
  const isPercent = options.style === 'percent';
  const isCurrency = options.style === 'currency';
  const least =
    options.minimumFractionDigits ?? Math.min(isCurrency ? 2 : 0, options.maximumFractionDigits ?? 2);
  const usualMost = isPercent || isCurrency ? least : 3;
  const most = options.maximumFractionDigits ?? Math.max(least, isCurrency ? 2 : usualMost);

  let text = value !== value ? 'NaN' : '∞';
  if (typeof value === 'bigint' || Number.isFinite(value)) {
    const digits = roundedDigits(value, most, isPercent ? 2 : 0);
    const fraction = digits
      .slice(digits.length - most)
      .replace(/0+$/, '')
      .padEnd(least, '0');
    text = digits.slice(0, digits.length - most).padStart(options.minimumIntegerDigits ?? 1, '0');
    if (options.useGrouping !== false) text = grouped(text);
    if (fraction !== '') text += `.${fraction}`;
  }
  const symbol = isCurrency ? CURRENCY_SIGNS[options.currency ?? missingCurrency()] : '';
  return (value < 0 || Object.is(value, -0) ? '-' : '') + symbol + text + (isPercent ? '%' : '');
}

/** @this {number} @param {unknown} locale @param {unknown} given */
function textOfThisNumber(locale, given) {
  return numberText(this.valueOf(), locale, given);
}

/** @this {unknown} @param {unknown} locale @param {unknown} given */
function textOfThisBigInt(locale, given) {
  const value = natives.unboxBigInt(this);
  if (value === undefined)
    throw new TypeError("BigInt.prototype.toLocaleString requires that 'this' be a BigInt");
  return numberText(value, locale, given);
}

const DIGITS = ['numeric', '2-digit'];
const NAMES = ['long', 'short'];
const DATE_OPTIONS = {
  weekday: NAMES,
  year: DIGITS,
  month: [...DIGITS, ...NAMES],
  day: DIGITS,
  hour: DIGITS,
  minute: DIGITS,
  second: DIGITS,
  fractionalSecondDigits: [1, 2, 3],
  hour12: [true, false],
  timeZone: ['UTC'],
};

/** @type {(value: number, style?: string) => string | undefined} */
const digitsFor = (value, style) => style && (style === '2-digit' ? pad(value % 100) : `${value}`);
/** @type {(name: string, style?: string) => string | undefined} */
const nameFor = (name, style) => style && (style === 'short' ? name.slice(0, 3) : name);
/** @type {(parts: (string | undefined)[], separator: string) => string} */
const joined = (parts, separator) => parts.filter(Boolean).join(separator);

/** @param {Date} date @param {Options<typeof DATE_OPTIONS>} options */
function dayText(date, options) {
  const day = digitsFor(date.getUTCDate(), options.day);
  const year = digitsFor(date.getUTCFullYear(), options.year);
  const text = NAMES.includes(options.month ?? '')
    ? joined([joined([nameFor(MONTHS[date.getUTCMonth()], options.month), day], ' '), year], day ? ', ' : ' ')
    : joined([digitsFor(date.getUTCMonth() + 1, options.month), day, year], '/');
  return joined([nameFor(WEEKDAYS[date.getUTCDay()], options.weekday), text], ', ');
}

/** @param {Date} date @param {Options<typeof DATE_OPTIONS>} options */
function clockText(date, { hour, minute, second, hour12 = true, fractionalSecondDigits }) {
  const hours = date.getUTCHours();
  const parts = [
    hour12 ? digitsFor(hours % 12 || 12, hour) : hour && pad(hours),
    minute && (hour || second ? pad(date.getUTCMinutes()) : `${date.getUTCMinutes()}`),
    second && (minute ? pad(date.getUTCSeconds()) : `${date.getUTCSeconds()}`),
  ];
  const fraction = pad(date.getUTCMilliseconds(), 3).slice(0, fractionalSecondDigits ?? 0);
  const half = hours < 12 ? ' AM' : ' PM';
  return joined([joined(parts, ':'), fraction], '.') + (hour && hour12 ? half : '');
}

/** @param {string} method @param {boolean} showsDay @param {boolean} showsClock */
function localeDateMethod(method, showsDay, showsClock) {
  return dateMethod((date, locale, given) => {
    const options = checkedOptions(method, locale, given, DATE_OPTIONS);
    const asksDay = options.weekday || options.year || options.month || options.day;
    const asksClock = options.hour || options.minute || options.second || options.fractionalSecondDigits;
    if (!(showsDay && asksDay) && !(showsClock && asksClock)) {
      if (showsDay) options.year = options.month = options.day = 'numeric';
      if (showsClock) options.hour = options.minute = options.second = 'numeric';
    }
    return joined(
      [dayText(date, options), clockText(date, options)],
      options.month === 'long' ? ' at ' : ', ',
    );
  });
}

/**
 * What is compared first, second and third: the letters, their accents and their case.
 * @param {string} text
 * @param {boolean} isNumeric
 */
function collationKeys(text, isNumeric) {
  const digitsAligned = isNumeric ? text.replace(/\d+/g, (digits) => digits.padStart(32, '0')) : text;
  const keys = ['', '', ''];
  for (const cluster of digitsAligned.normalize('NFD').match(/[\s\S][\u0300-\u036f]*/g) ?? []) {
    const lower = cluster[0].toLowerCase();
    const rank = PUNCTUATION.indexOf(lower);
    keys[0] += rank < 0 ? lower : String.fromCharCode(rank);
    keys[1] += `${cluster.slice(1)} `;
    keys[2] += lower === cluster[0] ? '0' : '1';
  }
  return keys;
}

/** @type {Record<string, number[]>} */
const LEVELS = { base: [0], accent: [0, 1], case: [0, 2], variant: [0, 1, 2] };

/** @this {unknown} @param {unknown} other @param {unknown} locale @param {unknown} given */
function localeCompare(other, locale, given) {
  const known = { numeric: [true, false], sensitivity: Object.keys(LEVELS) };
  const { numeric = false, sensitivity = 'variant' } = checkedOptions('localeCompare', locale, given, known);
  const left = collationKeys(stringOf(requireObjectCoercible(this)), numeric);
  const right = collationKeys(stringOf(other), numeric);
  for (const level of LEVELS[sensitivity]) {
    if (left[level] !== right[level]) return left[level] < right[level] ? -1 : 1;
  }
  return 0;
}

/** @this {LearnerObject} @param {unknown} locale @param {unknown} options */
function arrayText(locale, options) {
  const parts = [];
  for (let at = 0; at < lengthOf(this); at++) {
    const item = this[at];
    if (item === undefined || item === null) {
      parts[at] = '';
      continue;
    }
    const method = propertyOf(item, 'toLocaleString');
    requireFunction(method);
    parts[at] = apply(method, item, [locale, options]);
  }
  return parts.join(',');
}

/** @param {import('../../runtime').Runtime} runtime */
export default function localeMethods(runtime) {
  connect(runtime);
  return {
    array: { toLocaleString: arrayText },
    number: { toLocaleString: textOfThisNumber },
    bigInt: { toLocaleString: textOfThisBigInt },
    string: { localeCompare },
    date: {
      toLocaleString: localeDateMethod('toLocaleString', true, true),
      toLocaleDateString: localeDateMethod('toLocaleDateString', true, false),
      toLocaleTimeString: localeDateMethod('toLocaleTimeString', false, true),
    },
  };
}
