// The names and fields of a date, in UTC.

import { natives } from '../kit.js';

export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
export const MONTHS =
  'January February March April May June July August September October November December'.split(' ');

/** @param {number} value */
export const pad = (value, width = 2) => `${value}`.padStart(width, '0');

/**
 * Makes a method of Date.prototype that gives text.
 * @param {(date: Date, first: unknown, second: unknown) => string} write
 * @returns {import('../../values').Callable<Date>}
 */
export function dateMethod(write) {
  return function (first, second) {
    if (natives.kindOf(this) !== 'Date') throw new TypeError('this is not a Date object.');
    return Number.isNaN(this.getTime()) ? 'Invalid Date' : write(this, first, second);
  };
}
