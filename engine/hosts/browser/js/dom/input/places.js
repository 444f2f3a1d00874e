// Where an input happens: at "#box", at "40,80" in the window, or at "#box 5,5" from that element's corner.

import { runtime } from '../../../../common/js/web-idl.js';
import { bringLayoutUpToDate } from '../frame/reading.js';
import { reveal } from '../frame/scrolls.js';
import { boxAt } from '../layout/describe.js';
import { overlapOf, rectInWindow } from '../layout/geometry.js';
import { isRendered } from '../style/cascade.js';
import { parseSelectors, select } from '../tree/selectors.js';
import { contains, documentNode } from '../tree/tree.js';
import { services } from '../window-services.js';
import { pointer } from './pointer-state.js';

/** @import { Point, Rect } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/**
 * @typedef {object} Spot
 * @property {Point} point
 * @property {TreeNode} [named] The target, even if something else is in front of it there.
 */

const CORNER_INSET = 3;

const windowRect = () => ({ x: 0, y: 0, width: services.viewport.width, height: services.viewport.height });

/** @param {Rect} rect */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Null outside the window. @param {Point} point @returns {TreeNode | null} */
export function elementAt({ x, y }) {
  const { width, height } = services.viewport;
  if (x < 0 || y < 0 || x >= width || y >= height) return null;
  bringLayoutUpToDate();
  return boxAt(x, y)?.node ?? null;
}

/** Says so if there is none. @param {string} selector */
export function elementNamed(selector) {
  const [element] = select(documentNode, parseSelectors(selector) ?? [], 1);
  if (element && isRendered(element)) return element;
  runtime.note('browser.noSuchElement', selector);
  return undefined;
}

/** One that is past the limit of the layout has no box. @param {TreeNode} element */
function rectOf(element) {
  bringLayoutUpToDate();
  return element.box ? rectInWindow(element.box) : windowRect();
}

/** Where it can be seen, if possible where no child covers it. @param {TreeNode} element */
function visiblePointOn(element) {
  const rect = rectOf(element);
  const corner = { x: rect.x + CORNER_INSET, y: rect.y + CORNER_INSET };
  const points = [centreOf(rect), corner, centreOf(overlapOf(rect, windowRect()) ?? rect)];
  return (
    points.find((point) => elementAt(point) === element) ??
    points.find((point) => contains(element, elementAt(point)))
  );
}

/** A user scrolls to what is out of sight. @param {TreeNode} element */
function pointOn(element) {
  const point = visiblePointOn(element);
  if (point) return point;
  reveal(element, { block: 'nearest', inline: 'nearest', behavior: 'instant' });
  return visiblePointOn(element) ?? centreOf(rectOf(element));
}

/**
 * @param {string} place Empty for where the pointer is.
 * @param {boolean} [passesChildren] The element is the target even if its children cover all of it.
 * @returns {Spot | undefined}
 */
export function spotAt(place, passesChildren = false) {
  if (place === '') return { point: pointer.point ?? centreOf(windowRect()) };
  const [, selector, x, y] = /^(?:(.*?) +)?(-?[\d.]+) *, *(-?[\d.]+)$/.exec(place) ?? ['', place];
  if (!selector) return { point: { x: Number(x), y: Number(y) } };
  const element = elementNamed(selector);
  if (!element) return undefined;
  if (x === undefined) {
    const point = pointOn(element);
    return passesChildren || !contains(element, elementAt(point)) ? { point, named: element } : { point };
  }
  const corner = rectOf(element);
  return { point: { x: corner.x + Number(x), y: corner.y + Number(y) } };
}

/** "30,120", or "120" for down only. @param {string} text @param {number} otherwiseX @returns {Point} */
export function readDistance(text, otherwiseX) {
  const [first, second] = text.split(/[,x]/).map(Number);
  return second === undefined ? { x: otherwiseX, y: first } : { x: first, y: second };
}

/** In whole pixels. @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = (from, to, share) => ({
  x: Math.round(from.x + (to.x - from.x) * share),
  y: Math.round(from.y + (to.y - from.y) * share),
});
