// Where a box is, seen from another or from the window. https://drafts.csswg.org/cssom-view/

import { IDENTITY, product, shiftBy, transformOf } from '../style/transforms.js';

/** @import { Matrix } from '../style/types' */
/** @import { Box, Point, Rect } from './types' */

/** @param {Rect[]} rects @returns {Rect} */
function unionOf(rects) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return rects.length === 0
    ? { x: 0, y: 0, width: 0, height: 0 }
    : { x: left, y: top, width: right - left, height: bottom - top };
}

/** From its own corner, which for an inline box is that of the block around it. @param {Box} box @returns {Rect} */
export function borderBoxOf({ kind, pieces = [], width, height }) {
  return kind === 'inline' || kind === 'text' || kind === 'break'
    ? unionOf(pieces)
    : { x: 0, y: 0, width, height };
}

/** @param {Box} box @returns {Rect} */
export function paddingBoxOf(box) {
  const { x, y, width, height } = borderBoxOf(box);
  const { top, right, bottom, left } = box.style.border;
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}

/** Of its corner, as if nothing were scrolled or transformed. @param {Box | undefined} box @param {Box} [container] @returns {Point} */
export function offsetFrom(box, container) {
  const offset = { x: 0, y: 0 };
  for (let each = box; each && each !== container; each = each.container) {
    offset.x += each.x;
    offset.y += each.y;
  }
  return offset;
}

/** The nearest that scrolls it. @param {Box} box */
export function scrollerOf(box) {
  let each = box.container;
  while (each && !each.scrolls) each = each.container;
  return each;
}

/** An inline box cannot be transformed. @param {Box} box */
export const ownTransformOf = (box) => (box.kind === 'inline' ? IDENTITY : transformOf(box.style, box));

/** From its corner to its container's, as that has scrolled. @param {Box} box @returns {Matrix} */
export function matrixToContainer(box) {
  const shift = shiftBy(box.x - (box.container?.scrollX ?? 0), box.y - (box.container?.scrollY ?? 0));
  return box.style.transforms.length === 0 ? shift : product(shift, ownTransformOf(box));
}

/** The upright rectangle around it. @param {Matrix} matrix @param {Rect} rect @returns {Rect} */
export function mapped(matrix, { x, y, width, height }) {
  const [a, b, c, d, left, top] = product(matrix, [width, 0, 0, height, x, y]);
  return {
    x: left + Math.min(a, 0) + Math.min(c, 0),
    y: top + Math.min(b, 0) + Math.min(d, 0),
    width: Math.abs(a) + Math.abs(c),
    height: Math.abs(b) + Math.abs(d),
  };
}

/** From its corner to that of an ancestor among its containers, or of the window. @param {Box} box @param {Box} [ancestor] */
export function matrixTo(box, ancestor) {
  let matrix = IDENTITY;
  for (let /** @type {Box | undefined} */ each = box; each && each !== ancestor; each = each.container)
    matrix = product(matrixToContainer(each), matrix);
  return matrix;
}

/** As the user sees it. @param {Box} box */
export const rectInWindow = (box) => mapped(matrixTo(box), borderBoxOf(box));

/** Undefined unless they at least touch. @param {Rect} first @param {Rect} second @returns {Rect | undefined} */
export function overlapOf(first, second) {
  const [x, y] = [Math.max(first.x, second.x), Math.max(first.y, second.y)];
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  const height = Math.min(first.y + first.height, second.y + second.height) - y;
  return width >= 0 && height >= 0 ? { x, y, width, height } : undefined;
}
