// Takes a shorthand apart.

import { parseColor } from './colors.js';
import { BORDER_STYLE, itemsOf, partsOf } from './css.js';
import { longhandsOf } from './properties.js';

/** @import { Values } from './types' */

/** Shorthands that take one value for each side, corner or axis, and repeat those that are left out. */
export const REPEATS =
  /^((scroll-)?(margin|padding)(-block|-inline)?|inset(-block|-inline)?|border-((block-|inline-)?(width|style|color)|radius|spacing)|(grid-)?gap|overflow|overscroll-behavior|place-(content|items|self))$/;
/** Shorthands of a width, a style and a colour. */
export const IS_LINE = /^(outline|border(-(top|right|bottom|left|(block|inline)(-start|-end)?))?)$/;
export const GLOBAL_KEYWORD = /^(inherit|initial|unset|revert(-layer)?)$/;

/** @type {Record<string, string | undefined>} The values of white-space-collapse and text-wrap-mode. */
export const WHITE_SPACE = {
  normal: 'collapse wrap',
  nowrap: 'collapse nowrap',
  pre: 'preserve nowrap',
  'pre-wrap': 'preserve wrap',
  'pre-line': 'preserve-breaks wrap',
};

const NUMBER = /^[\d.]+$/;
const TIME = /^-?[\d.]+m?s$|^calc\(/;
const EASING = /^(ease(-in)?(-out)?|linear|step-(start|end))$|^(cubic-bezier|steps|linear)\(/;

/** @type {Record<string, [part: string, pattern: RegExp, initial: string][]>} Each word goes to the first that is free. */
const LISTS = {
  transition: [
    ['duration', TIME, '0s'],
    ['delay', TIME, '0s'],
    ['timing-function', EASING, 'ease'],
    ['behavior', /^(normal|allow-discrete)$/, 'normal'],
    ['property', /^[a-z-][\w-]*$/i, 'all'],
  ],
  animation: [
    ['duration', TIME, '0s'],
    ['delay', TIME, '0s'],
    ['timing-function', EASING, 'ease'],
    ['iteration-count', /^(infinite|[\d.]+)$/, '1'],
    ['direction', /^(normal|reverse|alternate(-reverse)?)$/, 'normal'],
    ['fill-mode', /^(forwards|backwards|both)$/, 'none'],
    ['play-state', /^(running|paused)$/, 'running'],
    ['name', /^[a-z_-][\w-]*$/i, 'none'],
  ],
};

/** @param {string} part */
const isColor = (part) => parseColor(part) !== undefined || /^currentcolor$/i.test(part);

/** @param {string[]} parts @param {string} longhand */
function partOfLine(parts, longhand) {
  if (longhand.endsWith('-style')) return parts.find((part) => BORDER_STYLE.test(part)) ?? 'initial';
  if (longhand.startsWith('border-image')) return 'initial';
  const isWidth = (/** @type {string} */ part) => /^([\d.]|calc\(|thin$|medium$|thick$)/.test(part);
  const fits = longhand.endsWith('-width')
    ? isWidth
    : (/** @type {string} */ part) => !isWidth(part) && !BORDER_STYLE.test(part);
  return parts.find(fits) ?? 'initial';
}

/** @param {string} name @param {string} value @returns {Values | undefined} */
function partsOfList(name, value) {
  const slots = LISTS[name];
  /** @type {string[][]} */
  const columns = slots.map(() => []);
  for (const item of itemsOf(value)) {
    /** @type {string[]} */
    const found = [];
    for (const part of partsOf(item)) {
      const at = slots.findIndex((slot, index) => found[index] === undefined && slot[1].test(part));
      if (at < 0 && part !== 'none') return undefined;
      if (at >= 0) found[at] = part;
    }
    for (let at = 0; at < slots.length; at++) columns[at].push(found[at] ?? slots[at][2]);
  }
  return Object.fromEntries(slots.map((slot, at) => [`${name}-${slot[0]}`, columns[at].join(', ')]));
}

/** @param {string} value @returns {Values | undefined} */
function partsOfFont(value) {
  const [, style, weight, size, lineHeight, family] =
    /^(?:(italic|normal) )?(?:(bold|normal|\d00) )?([\d.]+(?:[a-z]+|%))(?: ?\/ ?(\S+))? (.+)$/.exec(value) ??
    [];
  if (size === undefined) return undefined;
  return {
    'font-style': style,
    'font-weight': weight,
    'font-size': size,
    'line-height': lineHeight,
    'font-family': family.replace(/,\s*/g, ', '),
  };
}

/** @param {string} value @returns {Values} */
function partsOfFlex(value) {
  const parts = partsOf(value === 'none' ? '0 0 auto' : value);
  const [grow = '1', shrink = '1', zero] = parts.filter((part) => NUMBER.test(part));
  const basis = parts.find((part) => !NUMBER.test(part)) ?? (zero ? '0px' : '0%');
  return { 'flex-grow': grow, 'flex-shrink': shrink, 'flex-basis': basis };
}

/** A line that is left out repeats the name of its opposite. @param {string} value @param {string[]} longhands */
function partsOfLines(value, longhands) {
  const lines = value.split('/').map((line) => line.trim());
  for (let at = lines.length; at < longhands.length; at++) {
    const opposite = lines[Math.max(at - 2, 0)];
    lines[at] = /\d/.test(opposite[0]) || /^(span |-)/.test(opposite) ? 'auto' : opposite;
  }
  return lines;
}

/** Only its colour and its gradient are told apart. @param {string} value @param {string} longhand */
function partOfBackground(value, longhand) {
  const parts = partsOf(value);
  if (longhand === 'background-color')
    return (
      parts.find(isColor) ?? (parts.length > 1 || /^(none$|url|.*gradient)/.test(value) ? 'initial' : value)
    );
  if (isColor(value) || value === 'none') return 'initial';
  return longhand === 'background-image' ? parts.find((part) => part.includes('gradient(')) : undefined;
}

/** @type {Record<string, ((value: string, parts: string[]) => Values | undefined) | undefined>} What is left out is `initial`. */
const BY_NAME = {
  animation: (value) => partsOfList('animation', value),
  transition: (value) => partsOfList('transition', value),
  flex: partsOfFlex,
  font: partsOfFont,
  'flex-flow': (_value, parts) => ({
    'flex-direction': parts.find((part) => !part.includes('wrap')),
    'flex-wrap': parts.find((part) => part.includes('wrap')),
  }),
  'grid-template'(value) {
    const [rows, columns] = value.split('/').map((half) => half.trim());
    return /["']/.test(value) ? undefined : { 'grid-template-rows': rows, 'grid-template-columns': columns };
  },
  'list-style': (_value, parts) => ({
    'list-style-position': parts.find((part) => part.endsWith('side')),
    'list-style-type': parts.find((part) => !part.endsWith('side')),
  }),
  'text-decoration': (value, parts) =>
    parts.length === 1 && !isColor(value) ? { 'text-decoration-line': value } : undefined,
  'white-space'(value) {
    const [collapse, mode] = partsOf(Object.hasOwn(WHITE_SPACE, value) ? (WHITE_SPACE[value] ?? '') : '');
    return mode ? { 'white-space-collapse': collapse, 'text-wrap-mode': mode } : undefined;
  },
};

/**
 * @param {string} name
 * @param {string} value Without var().
 * @returns {(string | undefined)[]} For each of longhandsOf(name). Undefined where taking it apart is not simulated.
 */
export function valuesOfLonghands(name, value) {
  const longhands = longhandsOf(name);
  if (longhands.length === 1 || GLOBAL_KEYWORD.test(value)) return longhands.map(() => value);
  const parts = partsOf(value);
  if (REPEATS.test(name) && !parts.includes('/'))
    return longhands.map((_longhand, index) => parts[index] ?? parts[index - 2] ?? parts[0]);
  if (IS_LINE.test(name)) return longhands.map((longhand) => partOfLine(parts, longhand));
  if (name === 'background') return longhands.map((longhand) => partOfBackground(value, longhand));
  if (/^grid-(row|column|area)$/.test(name)) return partsOfLines(value, longhands);
  const plainName = name.replace('-webkit-', '');
  const named = Object.hasOwn(BY_NAME, plainName) ? BY_NAME[plainName]?.(value, parts) : undefined;
  return longhands.map((longhand) => named && (named[longhand] ?? 'initial'));
}

/** The shortest way to write the values of a shorthand that repeats. @param {string[]} values */
export function withoutRepeats(values) {
  const kept = values.slice();
  while (kept.length > 1 && kept[kept.length - 1] === kept[Math.max(kept.length - 3, 0)]) kept.pop();
  return kept.join(' ');
}
