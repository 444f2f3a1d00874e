// How each property gets from one value to another.

import { parseColor } from '../dom/style/colors.js';
import { partsOf } from '../dom/style/css.js';
import { NEUTRAL } from '../dom/style/transforms.js';
import { joined, mixColors, mixNumbers } from './mix-numbers.js';
import { mixTransforms } from './mix-transforms.js';
import { page } from './page.js';
import { clamp } from './timing.js';

/** @import { Mix } from './types' */

const ALWAYS_JUMPS =
  /^(--|content$|font-family|counter-|grid-(row|column|auto|template-areas)|list-style|cursor|quotes)/;
/** These move even from a keyword. */
const ALWAYS_MOVES = /shadow$|filter$|^transform$|-(position(-[xy])?|origin)$/;
const NEVER_NEGATIVE = /(width|height|radius|gap)$|^(padding|flex|font-size)/;

/** @param {string} longhand @returns {((number: number) => number) | undefined} */
function limitsOf(longhand) {
  if (longhand.endsWith('opacity')) return (number) => clamp(number, 0, 1);
  if (/^(z-index|order|column-count)$/.test(longhand)) return Math.round;
  return NEVER_NEGATIVE.test(longhand) ? (number) => Math.max(number, 0) : undefined;
}

/** It shows for the whole way. @param {string} hidden @param {string} from @param {string} to @returns {Mix} */
const mixShowing = (hidden, from, to) => (share) =>
  share <= 0 ? from : share >= 1 || from === hidden ? to : from;

/** With those that `translate`, `scale` and `rotate` leave out. @param {string} longhand @param {string} value */
function allPartsOf(longhand, value) {
  const neutral = NEUTRAL[longhand];
  if (!neutral) return partsOf(value);
  const parts = value === 'none' ? neutral : partsOf(value);
  return parts.length < neutral.length ? [parts[0], longhand === 'scale' ? parts[0] : neutral[1]] : parts;
}

/** @param {string} longhand @param {string} from @param {string} to */
function mixParts(longhand, from, to) {
  const [first, second] = [allPartsOf(longhand, from), allPartsOf(longhand, to)];
  if (first.length !== second.length) return undefined;
  const fit = limitsOf(longhand);
  return joined(
    first.map((part, at) => (part === second[at] ? () => part : mixNumbers(part, second[at], fit))),
    ' ',
  );
}

/**
 * @param {string} longhand @param {string} from @param {string} to
 * @returns {Mix | null | undefined} Null if the value jumps. Undefined if it moves in a way that is not simulated.
 */
export function mixOf(longhand, from, to) {
  if (page.styleSheets().registered.includes(longhand)) return undefined;
  if (ALWAYS_JUMPS.test(longhand)) return null;
  if (longhand.endsWith('-image')) return from.startsWith('url') && to.startsWith('url') ? undefined : null;
  if (longhand === 'transform') return mixTransforms(from, to);
  if (longhand === 'visibility')
    return from === 'visible' || to === 'visible'
      ? mixShowing(from === 'visible' ? to : from, from, to)
      : null;
  const [start, end] = [parseColor(from), parseColor(to)];
  if (start && end) return mixColors(start, end);
  const mix = mixParts(longhand, from, to);
  if (mix || ALWAYS_MOVES.test(longhand)) return mix;
  const isKeyword = (/** @type {string} */ value) => !/\d/.test(value) && !parseColor(value);
  const isOtherKind = longhand === 'line-height' && from.endsWith('px') !== to.endsWith('px');
  return isKeyword(from) || isKeyword(to) || isOtherKind ? null : undefined;
}

/** For a value that jumps. @param {string} longhand @param {string} from @param {string} to @param {number} share */
export function jumped(longhand, from, to, share) {
  if (longhand === 'display' && (from === 'none' || to === 'none'))
    return mixShowing('none', from, to)(share);
  return share < 0.5 ? from : to;
}
