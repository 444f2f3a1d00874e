// A body comes in parts of equal size. Its arrivals are the times at which they do.

import { runtime } from '../web-idl.js';

/** @typedef {{time: number, end: number}} Part `end` is the number of bytes that have come by then. */

/** None is empty. @param {number} length Of the whole body. @param {number[]} arrivals @returns {Part[]} */
export const partsOf = (length, arrivals) =>
  arrivals
    .map((time, index) => ({ time, end: Math.floor((length * (index + 1)) / arrivals.length) }))
    .filter(({ end }, index, parts) => end > (parts[index - 1]?.end ?? 0));

/** Zero or less once all of it is here. @param {number[] | undefined} arrivals */
export const timeUntilWhole = (arrivals) => (arrivals ? arrivals[arrivals.length - 1] - runtime.now() : 0);
