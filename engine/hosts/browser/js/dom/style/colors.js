// https://drafts.csswg.org/css-color/

import NAMED_COLORS from 'color-name';

/** @typedef {number[]} Color Red, green and blue from 0 to 255, then alpha from 0 to 1. */

/** @param {string} digits @returns {Color} */
function fromHex(digits) {
  const pairs =
    digits.length <= 4 ? digits.split('').map((digit) => digit + digit) : (digits.match(/../g) ?? []);
  const [red, green, blue, alpha = 255] = pairs.map((pair) => Number.parseInt(pair, 16));
  return [red, green, blue, Math.round((alpha / 255) * 1000) / 1000];
}

/** @param {number} value @param {number} most */
const clamp = (value, most) => Math.min(Math.max(value, 0), most);

/** https://drafts.csswg.org/css-color/#hsl-to-rgb @param {number[]} parts */
function fromHsl([hue, saturation, lightness]) {
  const light = clamp(lightness / 100, 1);
  const reach = clamp(saturation / 100, 1) * Math.min(light, 1 - light);
  return [0, 8, 4].map((offset) => {
    const place = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (light - reach * Math.max(-1, Math.min(place - 3, 9 - place, 1)));
  });
}

/** @param {string} text @returns {Color | undefined} */
export function parseColor(text) {
  const lower = text.toLowerCase();
  if (lower === 'transparent') return [0, 0, 0, 0];
  if (Object.hasOwn(NAMED_COLORS, lower)) return [...NAMED_COLORS[/** @type {'red'} */ (lower)], 1];
  if (/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(lower)) return fromHex(lower.slice(1));

  const [, space, inside = ''] = /^(rgb|hsl)a?\((.*)\)$/.exec(lower) ?? [];
  const parts = inside.trim().split(/[\s,/]+/);
  const numbers = parts.map((part) => Number.parseFloat(part));
  if (parts.length < 3 || parts.length > 4 || numbers.some(Number.isNaN)) return undefined;
  /** @param {number} index @param {number} whole */
  const scaled = (index, whole) => numbers[index] * (parts[index].endsWith('%') ? whole / 100 : 1);
  const channels = space === 'hsl' ? fromHsl(numbers) : [0, 1, 2].map((index) => scaled(index, 255));
  return [
    ...channels.map((channel) => Math.round(clamp(channel, 255))),
    parts.length === 4 ? clamp(scaled(3, 1), 1) : 1,
  ];
}

/** @param {Color} color */
export const formatColor = (color) =>
  color[3] === 1 ? `rgb(${color.slice(0, 3).join(', ')})` : `rgba(${color.join(', ')})`;

/** As trace::Rgba. @param {Color} color */
export const packColor = (color) =>
  ((color[0] * 256 + color[1]) * 256 + color[2]) * 256 + Math.round(color[3] * 255);
