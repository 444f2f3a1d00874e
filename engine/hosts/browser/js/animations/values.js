// The values that animations start from and arrive at.

import { formatColor, parseColor } from '../dom/style/colors.js';
import { itemsOf } from '../dom/style/css.js';
import { parseDimension, written } from '../dom/style/lengths.js';
import { parseTransform } from '../dom/style/transforms.js';
import { page } from './page.js';

/** @import { Side, Style } from '../dom/style/types' */

const NOT_ANIMATABLE = /^(transition|animation|contain|will-change|direction|writing-mode|unicode-bidi)/;

/** @type {Record<string, string | undefined>} Where the computed style gives the result of the layout. */
const INITIAL = {
  width: 'auto',
  height: 'auto',
  'font-size': '16px',
  'min-width': 'auto',
  'min-height': 'auto',
  'transform-origin': '50% 50%',
};

/** @type {Record<string, string | undefined>} Keywords that compute to numbers. */
const NUMBERS = {
  'font-weight normal': '400',
  'font-weight bold': '700',
  'letter-spacing normal': '0px',
  'word-spacing normal': '0px',
};

/** @param {string} longhand */
export const isAnimatable = (longhand) => !NOT_ANIMATABLE.test(longhand);

/** @param {string} longhand @param {string} value */
export function withoutKeywords(longhand, value) {
  const given =
    value === 'initial' ? (INITIAL[longhand] ?? page.cssValues().longhands[longhand]?.[0] ?? value) : value;
  return NUMBERS[`${longhand} ${given}`] ?? given;
}

/** @param {Style} style @param {string} longhand */
export function valueIn(style, longhand) {
  if (longhand === 'font-size') return `${written(style.font.size)}px`;
  const side = /^border-(top|right|bottom|left)-width$/.exec(longhand)?.[1];
  if (side) return `${style.border[/** @type {Side} */ (side)]}px`;
  const inherited = page.isInherited(longhand) ? style.inherited[longhand] : undefined;
  return withoutKeywords(longhand, style.values[longhand] ?? inherited ?? 'initial');
}

/** @param {string} value @param {Style} style */
export const withCurrentColor = (value, style) =>
  /^currentcolor$/i.test(value) ? formatColor(style.color) : value;

/** @param {string} longhand @param {string} value */
function canonical(longhand, value) {
  const color = parseColor(value);
  if (color) return formatColor(color);
  const calls = longhand === 'transform' ? parseTransform(value) : undefined;
  const text = calls ? calls.map(({ name, args }) => `${name}(${args})`).join(' ') : value.toLowerCase();
  return text.replace(/-?[\d.]+[a-z]*/g, (word) => {
    const { number, unit } = parseDimension(word) ?? {};
    return number === undefined ? word : number === 0 ? '0' : written(number) + unit;
  });
}

/** @param {string} longhand @param {string} first @param {string} second */
export const areSame = (longhand, first, second) =>
  first === second || canonical(longhand, first) === canonical(longhand, second);

/** The list repeats if it is too short. @param {Style} style @param {string} longhand @param {number} index */
export function itemIn(style, longhand, index) {
  const items = itemsOf(valueIn(style, longhand));
  return items[index % items.length];
}

/** In milliseconds. @param {Style} style @param {string} longhand @param {number} index */
export function timeIn(style, longhand, index) {
  const { number = 0, unit } = parseDimension(itemIn(style, longhand, index)) ?? {};
  return unit === 's' ? Number(written(number * 1000)) : 0;
}
