// The virtual time of built-ins that are written in JavaScript. duktape/meter.inc prices those in C.

import { natives } from './kit.js';

/** What V8 takes for each item, apart from the statements of a callback. */
export const NANOSECONDS = { visit: 12, collect: 25, from: 50, flatten: 80, entry: 150 };

/** A list this short is not worth a native call, either to charge for it or to go through it. */
export const SHORT_LIST = 8;

/**
 * @param {number} count
 * @param {number} nanoseconds For each.
 */
export function spendOn(count, nanoseconds) {
  if (count > SHORT_LIST) natives.spend(count * nanoseconds);
}
