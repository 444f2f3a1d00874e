// The way between two numbers, lengths or colours. https://drafts.csswg.org/css-values/#combining-values

import { formatColor } from '../dom/style/colors.js';
import { parseDimension, parseLength, written } from '../dom/style/lengths.js';
import { clamp } from './timing.js';

/** @import { Color } from '../dom/style/colors.js' */
/** @import { Mix } from './types' */

/** @param {number} from @param {number} to @param {number} share */
export const between = (from, to, share) => from + (to - from) * share;

/** With premultiplied alpha. @param {Color} from @param {Color} to @returns {Mix} */
export const mixColors = (from, to) => (share) => {
  const alpha = clamp(between(from[3], to[3], share), 0, 1);
  /** @param {number} at */
  const channel = (at) =>
    Math.round(clamp(between(from[at] * from[3], to[at] * to[3], share) / alpha || 0, 0, 255));
  // Chromium keeps the alpha in a byte, and prints no more digits than tell the bytes apart.
  const byte = Math.round(alpha * 255);
  const short = Math.round(byte / 2.55) / 100;
  const shown = Math.round(short * 255) === byte ? short : Math.round(byte / 0.255) / 1000;
  return formatColor([channel(0), channel(1), channel(2), shown]);
};

/** Its pixels and its percentage, if it is a sum of those. @param {string} text */
function partsOfLength(text) {
  const length = /min\(|max\(|clamp\(/.test(text) ? undefined : parseLength(text);
  if (typeof length === 'function') return [length(0), length(100) - length(0)];
  return length === undefined ? undefined : [length, 0];
}

/** @param {string} from @param {string} to @param {(number: number) => number} [fit] @returns {Mix | undefined} */
export function mixNumbers(from, to, fit = (number) => number) {
  const [first, second] = [parseDimension(from), parseDimension(to)];
  if (first && second && (first.unit === second.unit || from === '0' || to === '0')) {
    const unit = first.unit || second.unit;
    return (share) => written(fit(between(first.number, second.number, share))) + unit;
  }
  const [start, end] = [partsOfLength(from), partsOfLength(to)];
  if (!start || !end) return undefined;
  return (share) => {
    const [pixels, percent] = [between(start[0], end[0], share), between(start[1], end[1], share)];
    if (percent === 0) return `${written(fit(pixels))}px`;
    return pixels === 0 ? `${written(fit(percent))}%` : `calc(${written(percent)}% + ${written(pixels)}px)`;
  };
}

/** Undefined if any part is. @param {(Mix | undefined)[]} parts @param {string} separator @returns {Mix | undefined} */
export const joined = (parts, separator) =>
  parts.includes(undefined) ? undefined : (share) => parts.map((mix) => mix?.(share)).join(separator);
