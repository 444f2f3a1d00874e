// Which properties there are, and the longhands that a declaration sets.

import { runtime } from '../../../../common/js/web-idl.js';
import { parseColor } from './colors.js';
import { BORDER_STYLE, partsOf } from './css.js';

/** @import { CssValues } from './css-values.entry.js' */
/** @import { Declaration } from './css.js' */

/** @type {(name: string) => void} */
let defineAccessors;
/** @typedef {ReturnType<typeof import('./css-names.entry.js').default>} CssNames */
/** @type {CssNames | undefined} */
let names;

/** @param {(name: string) => void} define It is called for each property, once they are needed. */
export function onLoadOfProperties(define) {
  defineAccessors = define;
}

export function cssNames() {
  names ??= /** @type {CssNames} */ (runtime.loadBundle('css-names.js', defineAccessors));
  return names;
}

export const cssValues = () => /** @type {CssValues} */ (runtime.loadBundle('css-values.js'));

/** @param {string} name */
export const isProperty = (name) => name in cssNames() || name.startsWith('--');

/** @type {[kind: string, pattern: RegExp][]} */
const KINDS = [
  ['<fraction>', /^(0(\.\d+)?|1)$/],
  ['<integer>', /^-?\d+$/],
  ['<length>', /^-?[\d.]+px$/],
  ['<percentage>', /^-?[\d.]+%$/],
  ['<time>', /^-?[\d.]+s$/],
  ['<color>', /^rgba?\([\d., ]+\)$/],
  ['<name>', /^[a-z_-][\w-]*(, [a-z_-][\w-]*)*$/i],
];

/** Whether the value is valid, and computes to itself. @param {string} longhand @param {string} value */
export function isKeptAsItIs(longhand, value) {
  const kept = ` ${cssValues().longhands[longhand]?.[2]} `;
  return kept.includes(` ${value} `) || KINDS.some((kind) => kept.includes(kind[0]) && kind[1].test(value));
}

/** @type {Record<string, string>} For text that runs from left to right. */
const PHYSICAL = {
  'block-start': 'top',
  'inline-end': 'right',
  'block-end': 'bottom',
  'inline-start': 'left',
  'inline-size': 'width',
  'block-size': 'height',
};

/** @param {string} longhand */
export const physicalNameOf = (longhand) =>
  longhand.startsWith('--')
    ? longhand
    : longhand.replace(/(block|inline)-(start|end|size)/, (part) => PHYSICAL[part]).replace(/^inset-/, '');

/** As they are named, in Chromium's order. @param {string} name */
export const longhandsOf = (name) => cssNames()[name] ?? [name];

/** Shorthands that take one value for each side, corner or axis, and repeat those that are left out. */
export const REPEATS =
  /^((scroll-)?(margin|padding)(-block|-inline)?|inset(-block|-inline)?|border-((block-|inline-)?(width|style|color)|radius)|gap|overflow)$/;
/** Shorthands of a width, a style and a colour. */
export const IS_LINE = /^(outline|border(-(top|right|bottom|left|(block|inline)(-start|-end)?))?)$/;

/** @type {Record<string, string | undefined>} The values of white-space-collapse and text-wrap-mode. */
export const WHITE_SPACE = {
  normal: 'collapse wrap',
  nowrap: 'collapse nowrap',
  pre: 'preserve nowrap',
  'pre-wrap': 'preserve wrap',
  'pre-line': 'preserve-breaks wrap',
};

export const GLOBAL_KEYWORD = /^(inherit|initial|unset|revert(-layer)?)$/;

/** @param {string} part */
const isColor = (part) => parseColor(part) !== undefined || /^currentcolor$/i.test(part);

/** @param {string[]} parts @param {string} longhand */
function partOfLine(parts, longhand) {
  if (longhand.endsWith('-style')) return parts.find((part) => BORDER_STYLE.test(part)) ?? 'initial';
  if (longhand.endsWith('-color')) return parts.find(isColor) ?? 'initial';
  if (longhand.startsWith('border-image')) return 'initial';
  return parts.find((part) => !isColor(part) && !BORDER_STYLE.test(part)) ?? 'initial';
}

/** @param {string} value @returns {Record<string, string | undefined> | undefined} */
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

/** @param {string} value @returns {Record<string, string | undefined> | undefined} */
function partsOfFlex(value) {
  const [, grow, shrink = '1', basis = '0%'] =
    /^([\d.]+)(?: ([\d.]+))?(?: (auto|[\d.]+(?:[a-z]+|%)))?$/.exec(value) ?? [];
  return grow === undefined ? undefined : { 'flex-grow': grow, 'flex-shrink': shrink, 'flex-basis': basis };
}

/**
 * @param {string} name
 * @param {string} value Without var().
 * @returns {(string | undefined)[]} For each of longhandsOf(name). Undefined where taking it apart is not simulated.
 */
export function valuesOfLonghands(name, value) {
  const longhands = longhandsOf(name);
  if (longhands.length === 1 || GLOBAL_KEYWORD.test(value)) return longhands.map(() => value);
  const parts = partsOf(value);
  if (REPEATS.test(name) && !value.includes('/'))
    return longhands.map((_longhand, index) => parts[index] ?? parts[index - 2] ?? parts[0]);
  if (IS_LINE.test(name)) return longhands.map((longhand) => partOfLine(parts, longhand));
  if (name === 'white-space' && Object.hasOwn(WHITE_SPACE, value)) return partsOf(WHITE_SPACE[value] ?? '');
  if (name === 'background' && (isColor(value) || value === 'none'))
    return longhands.map((longhand) =>
      longhand === 'background-color' && value !== 'none' ? value : 'initial',
    );
  const named = name === 'font' ? partsOfFont(value) : name === 'flex' ? partsOfFlex(value) : undefined;
  return longhands.map((longhand) => named && (named[longhand] ?? 'initial'));
}

/** The shortest way to write the values of a shorthand that repeats. @param {string[]} values */
export function withoutRepeats(values) {
  const kept = values.slice();
  while (kept.length > 1 && kept[kept.length - 1] === kept[Math.max(kept.length - 3, 0)]) kept.pop();
  return kept.join(' ');
}

/** @param {Declaration} declaration @returns {string[]} The physical names of what it sets. */
export function targetsOf(declaration) {
  const { name } = declaration;
  declaration.targets ??=
    name === 'all'
      ? Object.keys(cssValues().longhands).map(physicalNameOf)
      : isProperty(name)
        ? longhandsOf(name).map(physicalNameOf)
        : [];
  return declaration.targets;
}
