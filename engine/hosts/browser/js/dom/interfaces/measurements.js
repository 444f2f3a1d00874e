// What a program can read of the boxes, and how it scrolls. https://drafts.csswg.org/cssom-view/

import { toDictionary } from '../../../../common/js/web-idl.js';
import { boxToMeasure, forceStyle } from '../frame/reading.js';
import { requestScroll, reveal, windowScroller } from '../frame/scrolls.js';
import { toDomRect } from '../frame/watcher.js';
import { boxAt } from '../layout/describe.js';
import { borderBoxOf, mapped, matrixTo, offsetFrom, paddingBoxOf, rectInWindow } from '../layout/geometry.js';
import { scrollSizeOf } from '../layout/scrolling.js';
import { closest, isElement } from '../tree/tree.js';
import { services } from '../window-services.js';
import { defineMethods, defineProperties, wrap } from './wrappers.js';

/** @import { NodePrototype, Property } from './wrappers.js' */
/** @import { Box } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @typedef {'width' | 'height'} Size */

const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

/** @param {unknown} value */
const finite = (value) => (Number.isFinite(Number(value)) ? Number(value) : 0);

/** @param {number} length */
const rounded = (length) => Math.round(length) + 0;

/**
 * The root element stands for the window. What is read here is mostly used to scroll to the end, so it is never refused.
 * @param {TreeNode} [element]
 */
function scrollerFor(element) {
  if (element && !element.isConnected) return undefined;
  forceStyle(true);
  const box = !element || element.tag === 'html' ? windowScroller() : element.box;
  return box?.kind === 'inline' ? undefined : box;
}

/** @param {'scrollX' | 'scrollY'} axis @param {TreeNode} [element] Without it, the window's. */
export const scrollOffsetOf = (axis, element) => scrollerFor(element)?.[axis] ?? 0;

/** @param {unknown[]} args Of scrollTo() or scrollBy(). @param {boolean} isRelative @param {TreeNode} [element] */
export function scrollAsAsked(args, isRelative, element) {
  const { left, top, behavior } =
    args.length > 1 ? { left: args[0], top: args[1], behavior: undefined } : toDictionary(args[0]);
  const box = scrollerFor(element);
  if (!box) return;
  /** @param {unknown} given @param {number} present */
  const aim = (given, present) =>
    given === undefined ? undefined : finite(given) + (isRelative ? present : 0);
  requestScroll(box, aim(left, box.scrollX), aim(top, box.scrollY), String(behavior ?? 'auto'));
}

/** @param {Size} size @param {string} reading @returns {Property} */
const clientSize = (size, reading) => (element) => {
  if (element.tag === 'html') return services.viewport[size];
  const box = boxToMeasure(element, reading, size);
  return box && box.kind !== 'inline' ? rounded(paddingBoxOf(box)[size]) : 0;
};

/** @param {'left' | 'top'} side @returns {Property} */
const clientInset = (side) => (element) => rounded(scrollerFor(element)?.style.border[side] ?? 0);

/** @param {Size} size @returns {Property} */
const scrollSize = (size) => (element) => {
  const box = scrollerFor(element);
  return box ? rounded(scrollSizeOf(box)[size]) : 0;
};

/** @param {'scrollX' | 'scrollY'} axis @param {'left' | 'top'} side @returns {Property} */
const scrollOffset = (axis, side) => [
  (element) => scrollOffsetOf(axis, element),
  (element, value) => scrollAsAsked([{ [side]: finite(value) }], false, element),
];

/** @param {TreeNode} element */
function clientRects(element) {
  const box = boxToMeasure(element, 'getClientRects()', 'rect');
  if (!box) return [];
  const rects = box.kind === 'inline' ? (box.pieces ?? []) : [borderBoxOf(box)];
  return rects.map((rect) => toDomRect(mapped(matrixTo(box), rect), 'DOMRect'));
}

/** @param {TreeNode} element @param {unknown} given */
function scrollIntoView(element, given) {
  const options =
    typeof given === 'object' ? toDictionary(given) : { block: (given ?? true) ? 'start' : 'end' };
  forceStyle(true);
  reveal(element, /** @type {Record<string, string>} */ (options));
}

/** @param {NodePrototype} prototype Element's. */
export function defineMeasurements(prototype) {
  defineProperties(prototype, {
    clientWidth: clientSize('width', 'clientWidth'),
    clientHeight: clientSize('height', 'clientHeight'),
    clientLeft: clientInset('left'),
    clientTop: clientInset('top'),
    scrollWidth: scrollSize('width'),
    scrollHeight: scrollSize('height'),
    scrollLeft: scrollOffset('scrollX', 'left'),
    scrollTop: scrollOffset('scrollY', 'top'),
  });
  defineMethods(prototype, {
    getBoundingClientRect(element) {
      const box = boxToMeasure(element, 'getBoundingClientRect()', 'rect');
      return toDomRect(box ? rectInWindow(box) : NOWHERE, 'DOMRect');
    },
    getClientRects: clientRects,
    scrollIntoView,
    scroll: (element, ...args) => scrollAsAsked(args, false, element),
    scrollTo: (element, ...args) => scrollAsAsked(args, false, element),
    scrollBy: (element, ...args) => scrollAsAsked(args, true, element),
  });
}

/** @param {Box} box */
function offsetParentOf({ node, style }) {
  if (!node?.parent || node.tag === 'body') return undefined;
  return closest(node.parent, (each) => {
    if (!isElement(each) || !each.box) return false;
    if (each.box.style.transforms.length > 0) return true;
    if (style.position === 'fixed') return false;
    const isTablePart = style.position === 'static' && /^(td|th|table)$/.test(each.tag);
    return each.box.style.position !== 'static' || each.tag === 'body' || isTablePart;
  });
}

/** An inline box is measured from its first line. @param {Box} box @param {'x' | 'y'} axis */
const startOf = (box, axis) =>
  offsetFrom(box)[axis] + (box.kind === 'inline' ? (box.pieces?.[0]?.[axis] ?? 0) : 0);

/** @param {'x' | 'y'} axis @param {string} reading @returns {Property} */
const offset = (axis, reading) => (element) => {
  const box = boxToMeasure(element, reading);
  if (!box || element.tag === 'body') return 0;
  const parent = offsetParentOf(box)?.box;
  if (!parent || (parent.node?.tag === 'body' && parent.style.position === 'static'))
    return rounded(startOf(box, axis));
  const border = parent.node?.tag === 'body' ? 0 : parent.style.border[axis === 'x' ? 'left' : 'top'];
  return rounded(startOf(box, axis) - startOf(parent, axis) - border);
};

/** @param {Size} size @param {string} reading @returns {Property} */
const offsetSize = (size, reading) => (element) => {
  const box = boxToMeasure(element, reading, size);
  return box ? rounded(borderBoxOf(box)[size]) : 0;
};

/** @param {NodePrototype} prototype HTMLElement's. */
export function defineOffsets(prototype) {
  defineProperties(prototype, {
    offsetParent(element) {
      forceStyle(true);
      return wrap(element.box && offsetParentOf(element.box));
    },
    offsetLeft: offset('x', 'offsetLeft'),
    offsetTop: offset('y', 'offsetTop'),
    offsetWidth: offsetSize('width', 'offsetWidth'),
    offsetHeight: offsetSize('height', 'offsetHeight'),
  });
}

/** @param {unknown} x @param {unknown} y */
export function elementFromPoint(x, y) {
  const { width, height } = services.viewport;
  const [left, top] = [finite(x), finite(y)];
  forceStyle(true);
  return wrap(left < 0 || top < 0 || left >= width || top >= height ? null : boxAt(left, top)?.node);
}
