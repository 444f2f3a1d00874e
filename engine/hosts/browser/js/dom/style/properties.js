// Which properties there are, and the longhands that a declaration sets.

import { runtime } from '../../../../common/js/web-idl.js';
import { longhands, shorthands } from '../../surface/css.json';

/** @import { CssValues } from './css-values.entry.js' */
/** @import { Declaration } from './css.js' */

/** Those that the layout, the painting or an animation could notice. css-values.json knows of the others. */
const INHERITED =
  /^(--|font-|list-style-|(color|visibility|direction|cursor|line-height|letter-spacing|white-space-collapse|pointer-events|border-collapse)$|text-(align|transform|indent|wrap-mode)$|-webkit-border-\w+-spacing$)/;

/** @type {Record<string, string[] | undefined>} For each property that Chromium has, the longhands that it sets. */
export const PROPERTIES = Object.create(null);
for (const name of longhands.split(' ')) PROPERTIES[name] = [name];
for (const [name, parts] of Object.entries(shorthands)) PROPERTIES[name] = parts.split(' ');

/** @type {Record<string, boolean | undefined>} */
const inheritance = Object.create(null);

/** @param {string} longhand */
export function isInherited(longhand) {
  inheritance[longhand] ??= INHERITED.test(longhand);
  return inheritance[longhand];
}

export const cssValues = () => /** @type {CssValues} */ (runtime.loadBundle('css-values.js'));

/** @param {string} name */
export const isProperty = (name) => name in PROPERTIES || name.startsWith('--');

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
export const longhandsOf = (name) => PROPERTIES[name] ?? [name];

/** @type {Record<string, string[] | undefined>} */
const targets = Object.create(null);

/** @param {Declaration} declaration @returns {string[]} The physical names of what it sets. */
export function targetsOf(declaration) {
  const { name } = declaration;
  targets[name] ??= (name === 'all' ? longhands.split(' ') : isProperty(name) ? longhandsOf(name) : []).map(
    physicalNameOf,
  );
  return targets[name];
}
