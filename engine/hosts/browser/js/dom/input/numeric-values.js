// The inputs whose value stands for a number: their grammar, their limits and their steps.
// https://html.spec.whatwg.org/multipage/input.html#common-input-element-attributes

/** @import { TreeNode } from '../tree/tree.js' */

const DAY_MS = 864e5;

/** @param {string} text */
function parseNumber(text) {
  const number = /^-?(\d*\.)?\d+(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(number) ? number : NaN;
}

/** @param {string} text */
function parseDate(text) {
  const [, year, month, day] = (/^(\d{4,6})-(\d\d)-(\d\d)$/.exec(text) ?? []).map(Number);
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return year > 0 && date.getUTCMonth() === month - 1 ? date.getTime() : NaN;
}

/** @param {string} text */
function parseMonth(text) {
  const date = new Date(parseDate(`${text}-01`));
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

/** The first week of a year holds its 4 January, and a week belongs to the year of its Thursday. @param {string} text */
function parseWeek(text) {
  const [, year, week] = /^(\d{4,6})-W(\d\d)$/.exec(text) ?? [];
  const fourth = parseDate(`${year}-01-04`);
  const monday = fourth + (7 * (Number(week) - 1) - ((new Date(fourth).getUTCDay() + 6) % 7)) * DAY_MS;
  return new Date(monday + 3 * DAY_MS).getUTCFullYear() === Number(year) ? monday : NaN;
}

/** @param {string} text */
function parseTime(text) {
  const [, hours, minutes, seconds = '0'] =
    /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d{1,3})?))?$/.exec(text) ?? [];
  return (Number(hours) * 60 + Number(minutes)) * 6e4 + Math.round(Number(seconds) * 1000);
}

/** @param {string} text */
function parseDateAndTime(text) {
  const [, date = '', time = ''] = /^(.*)[T ](.*)$/.exec(text) ?? [];
  return parseDate(date) + parseTime(time);
}

/**
 * @typedef {object} NumericType
 * @property {(text: string) => number} parse NaN if the text is not valid.
 * @property {number} [unit] What a step of 1 is worth.
 * @property {number} [step] The default.
 * @property {number} [base] Where steps start by default.
 */

/** @type {Record<string, NumericType | undefined>} */
const TYPES = {
  number: { parse: parseNumber },
  range: { parse: parseNumber },
  date: { parse: parseDate, unit: DAY_MS },
  month: { parse: parseMonth },
  week: { parse: parseWeek, unit: 7 * DAY_MS, base: -3 * DAY_MS },
  time: { parse: parseTime, unit: 1000, step: 60 },
  'datetime-local': { parse: parseDateAndTime, unit: 1000, step: 60 },
};

/** @param {string} type */
export const isNumericType = (type) => TYPES[type] !== undefined;

/** NaN if the text is no value of that type. @param {string} type @param {string} text */
export const toNumber = (type, text) => TYPES[type]?.parse(text) ?? NaN;

/** @typedef {{min: number, max: number, step: number, base: number}} Limits `step` is 0 for "any". */

/** @param {TreeNode} input @param {string} type @returns {Limits} */
export function limitsOf({ attributes }, type) {
  const { unit = 1, step: usualStep = 1, base = 0 } = TYPES[type] ?? {};
  /** @param {string} name @param {number} fallback */
  function read(name, fallback) {
    const number = toNumber(type, attributes[name] ?? '');
    return Number.isNaN(number) ? fallback : number;
  }
  const isRange = type === 'range';
  const min = read('min', isRange ? 0 : -Infinity);
  const max = isRange ? Math.max(min, read('max', 100)) : read('max', Infinity);
  const given = parseNumber(attributes.step ?? '');
  const step = attributes.step?.toLowerCase() === 'any' ? 0 : (given > 0 ? given : usualStep) * unit;
  return { min, max, step, base: read('min', read('value', base)) };
}

/** Chromium counts in decimals, so 3 steps of 0.1 are 0.3. @param {number} number */
const tidy = (number) => Number(number.toPrecision(15));

/** A whole number if the value is on a step. @param {Limits} limits @param {number} value */
export function stepsTo({ base, step }, value) {
  const count = (value - base) / step;
  return Math.abs(count - Math.round(count)) < 2 ** -24 ? Math.round(count) : tidy(count);
}

/** @param {Limits} limits @param {number} count */
export const atStep = ({ base, step }, count) => tidy(base + count * step);

/** The value at that step, or at the nearest one that is within the limits. @param {Limits} limits @param {number} count */
export function atAllowedStep(limits, count) {
  const [first, last] = [Math.ceil(stepsTo(limits, limits.min)), Math.floor(stepsTo(limits, limits.max))];
  return atStep(limits, Math.min(Math.max(count, first), last));
}

/** A slider always has a valid value. @param {TreeNode} range @param {string} text */
export function sliderValue(range, text) {
  const limits = limitsOf(range, 'range');
  const given = parseNumber(text);
  const value = Number.isNaN(given) ? (limits.min + limits.max) / 2 : given;
  if (limits.step === 0) return Math.min(Math.max(value, limits.min), limits.max);
  return atAllowedStep(limits, Math.round(stepsTo(limits, value)));
}

/**
 * https://html.spec.whatwg.org/multipage/input.html#dom-input-stepup
 * @param {Limits} limits
 * @param {string} text
 * @param {number} count Negative for down.
 */
export function stepped(limits, text, count) {
  const old = parseNumber(text);
  const from = stepsTo(limits, old || 0);
  const value = atAllowedStep(limits, (count > 0 ? Math.floor(from) : Math.ceil(from)) + count);
  return (value - old) * count < 0 || limits.min > limits.max ? text : String(value);
}
