// Lengths and transforms, in pixels. https://drafts.csswg.org/css-values/#lengths

import { VIEWPORT } from '../../window/viewport.js';
import { isElement } from '../tree/tree.js';
import { partsOf } from './css.js';
import { declaredValue, refuseReading } from './declared-values.js';

/** @import { TreeNode } from '../tree/tree.js' */

const MEDIUM_FONT_PX = 16;

/** @type {Record<string, number | undefined>} */
const UNITS = {
  px: 1,
  pt: 4 / 3,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  vw: VIEWPORT.innerWidth / 100,
  vh: VIEWPORT.innerHeight / 100,
};
/** @type {Record<string, number | undefined>} */
const BORDER_WIDTHS = { thin: 1, medium: 3, initial: 3, thick: 5 };
/** @type {Record<string, string | undefined>} */
const FONT_SIZES = {
  smaller: `${100 / 1.2}%`,
  larger: '120%',
  medium: '16px',
  initial: '16px',
  inherit: '100%',
  unset: '100%',
};

/** @param {TreeNode} element */
const rootOf = (element) => {
  let root = element;
  while (root.parent && isElement(root.parent)) root = root.parent;
  return root;
};

/**
 * @param {string} length
 * @param {TreeNode | null} element Whose font an em is of.
 * @param {() => number | undefined} [whole] What 100% is.
 * @returns {number | undefined} Undefined if it is no length, or one that is not simulated.
 */
export function pixels(length, element, whole) {
  const [, digits, unit] = /^(-?[\d.]+)([a-z]+|%)$/.exec(length === '0' ? '0px' : length) ?? [];
  let scale = UNITS[unit];
  if (unit === 'em') scale = fontSizeOf(element);
  if (unit === 'rem') scale = fontSizeOf(element && isElement(element) ? rootOf(element) : null);
  if (unit === '%') scale = (whole?.() ?? Number.NaN) / 100;
  return scale === undefined || Number.isNaN(scale) ? undefined : Number(digits) * scale;
}

/** @param {TreeNode | null} element @returns {number} */
export function fontSizeOf(element) {
  if (!element || !isElement(element)) return MEDIUM_FONT_PX;
  const value = declaredValue(element, 'font-size') ?? 'inherit';
  const size = pixels(FONT_SIZES[value] ?? value, element.parent, () => fontSizeOf(element.parent));
  if (size === undefined) refuseReading(`font-size: ${value}`);
  return size ?? MEDIUM_FONT_PX;
}

/** @param {TreeNode} element @param {string} side */
export function borderWidthOf(element, side) {
  if (/^(none|hidden|initial|unset)$/.test(declaredValue(element, `border-${side}-style`) ?? 'none'))
    return 0;
  const value = declaredValue(element, `border-${side}-width`) ?? 'medium';
  const width = BORDER_WIDTHS[value] ?? pixels(value, element);
  if (width === undefined) refuseReading(`border-width: ${value}`);
  return width ? Math.max(1, Math.floor(width)) : 0;
}

/** @param {string} call Such as "translateX(5px)". @param {TreeNode} element @returns {(number | undefined)[]} */
function matrixOfCall(call, element) {
  const [, name, axis, list] = /^(translate|scale|rotate)([xy]?)\((.*)\)$/.exec(call.toLowerCase()) ?? [];
  const [first, second] = (list ?? '').split(',').map((each) => each.trim());
  /** @param {string} neutral @param {string} repeated */
  const both = (neutral, repeated) =>
    axis === 'y' ? [neutral, first] : [first, axis ? neutral : (second ?? repeated)];
  if (name === 'translate') return [1, 0, 0, 1, ...both('0', '0').map((length) => pixels(length, element))];
  if (name === 'scale') return [Number(both('1', first)[0]), 0, 0, Number(both('1', first)[1]), 0, 0];
  if (name !== 'rotate' || axis || !first.endsWith('deg')) return [undefined];
  const angle = (Number.parseFloat(first) * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)].map((each) =>
    Math.abs(each) < 1e-12 ? 0 : each,
  );
  return [cosine, sine, -sine, cosine, 0, 0];
}

/** @param {TreeNode} element @returns {number[] | undefined} The six numbers of matrix(). Undefined for none. */
export function matrixOf(element) {
  const value = declaredValue(element, 'transform') ?? 'none';
  if (/^(none|initial|unset)$/.test(value)) return undefined;
  let [a, b, c, d, x, y] = [1, 0, 0, 1, 0, 0];
  for (const call of partsOf(value)) {
    const next = matrixOfCall(call, element).map(Number);
    if (next.some(Number.isNaN)) return void refuseReading(`transform: ${value}`);
    [a, b, c, d, x, y] = [
      a * next[0] + c * next[1],
      b * next[0] + d * next[1],
      a * next[2] + c * next[3],
      b * next[2] + d * next[3],
      a * next[4] + c * next[5] + x,
      b * next[4] + d * next[5] + y,
    ];
  }
  return [a, b, c, d, x, y];
}
