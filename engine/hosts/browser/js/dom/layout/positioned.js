// Absolute, fixed and sticky boxes, which are placed once the flow is. https://drafts.csswg.org/css-position/

import { resolve } from '../style/lengths.js';
import { autoMarginsOf, shareBefore } from './alignment.js';
import { touch, windowBoxes } from './box.js';
import { borderBoxOf, offsetFrom, paddingBoxOf, scrollerOf } from './geometry.js';
import { scrollSizeOf } from './scrolling.js';
import { layOut, layOutAtWidth } from './layout.js';
import { clamp, fitContent, insetOf, limited, ownWidth, resolveEdges, X, Y } from './sizes.js';

/** @import { Sides } from '../style/types' */
/** @import { Axis, Box, Rect } from './types' */

/** @type {Box[]} */
let sticky = [];
/** @type {Box[]} */
let containers = [];

/** @param {Box} box */
function containerOf(box) {
  const { screen, viewport } = windowBoxes();
  const isFixed = box.style.position === 'fixed';
  for (let each = box.parent; each && each !== viewport; each = each.parent) {
    const { transforms, position } = each.style;
    if ((transforms.length > 0 && each.kind !== 'inline') || (!isFixed && position !== 'static')) return each;
  }
  return isFixed ? screen : viewport;
}

/** The stretch of its container that a box is placed in, and how far along it.
 * @typedef {{start: number, size: number, share: number, isPinned: boolean}} Stretch It is pinned by both its insets. */

/** https://drafts.csswg.org/css-position/#resolving-insets @param {Box} box @param {Axis} axis @param {Rect} area @returns {Stretch} */
function stretchOf(box, axis, area) {
  const [from, whole] = [area[axis.place], area[axis.size]];
  const [start, end] = [resolve(box.style[axis.start], whole), resolve(box.style[axis.end], whole)];
  if (start !== undefined || end !== undefined) {
    const size = whole - (start ?? 0) - (end ?? 0);
    const isPinned = start !== undefined && end !== undefined;
    const share = isPinned
      ? shareBefore(axis === X ? box.style.justifySelf : box.style.alignSelf)
      : start === undefined
        ? 1
        : 0;
    return { start: from + (start ?? 0), size: isPinned ? Math.max(size, 0) : size, share, isPinned };
  }
  const { anchor, parent, container } = box;
  const share = (axis === X ? anchor?.alongX : anchor?.alongY) ?? 0;
  const point =
    offsetFrom(parent, container)[axis.place] + (anchor ? anchor[axis.place] + anchor[axis.size] * share : 0);
  const [before, after] = [point - from, from + whole - point];
  const size = share === 0 ? after : share === 1 ? before : 2 * Math.min(before, after);
  return { start: point - size * share, size, share, isPinned: false };
}

/** @param {Box} box @param {Axis} axis @param {Stretch} stretch */
function placeIn(box, axis, { start, size, share, isPinned }) {
  const free = size - box[axis.size] - box[axis.margins];
  const automatic = isPinned ? autoMarginsOf(box, axis) : 0;
  const byMargin =
    box.style.margin[axis.start] === 'auto' && (free > 0 || automatic === 1 || axis === Y)
      ? free / automatic
      : 0;
  return start + box.margin[axis.start] + (automatic > 0 ? byMargin : free * share);
}

/** @param {Box} box @param {Axis} axis @param {Stretch} stretch */
function fills(box, axis, { isPinned }) {
  const alignment = axis === X ? box.style.justifySelf : box.style.alignSelf;
  const keepsSize = box.kind === 'table' || (box.kind === 'replaced' && box.style.display === 'inline');
  return (
    isPinned && !keepsSize && box.style[axis.size] === 'auto' && /^(auto|normal|stretch)$/.test(alignment)
  );
}

/** @param {Box} box */
function placeOutOfFlow(box) {
  const container = containerOf(box);
  const { x, y, container: old } = box;
  box.container = container;
  if (!container.contained) containers.push(container);
  container.contained ??= [];
  container.contained.push(box);

  const area = paddingBoxOf(container);
  resolveEdges(box, area.width);
  const [across, down] = [stretchOf(box, X, area), stretchOf(box, Y, area)];
  const wanted =
    ownWidth(box, area.width, area.height) ??
    (fills(box, X, across) ? across.size - box.marginWidth : fitContent(box, across.size));
  const width = limited(box, X, wanted, area.width);
  if (fills(box, Y, down) && box.style.aspectRatio === 0)
    layOut(box, width, limited(box, Y, down.size - box.marginHeight, area.height), true);
  else layOutAtWidth(box, width, area.height);
  box.shiftX = box.shiftY = 0;
  box.x = placeIn(box, X, across);
  box.y = placeIn(box, Y, down);
  if (box.hasNews || x !== box.x || y !== box.y || old !== container) touch(box);
}

/** @param {Box} box */
function visit(box) {
  for (const child of box.children) {
    if (child.style.isOutOfFlow) placeOutOfFlow(child);
    else if (child.style.position === 'sticky') sticky.push(child);
    if (child.holdsPositioned) visit(child);
  }
}

/** https://drafts.csswg.org/css-position/#stickypos-insets @param {Box} box @param {Axis} axis */
function stick(box, axis) {
  const { parent, style } = box;
  const scroller = scrollerOf(box) ?? windowBoxes().screen;
  if (!parent) return;
  const [marginBefore, marginAfter] = [axis.start, axis.end].map((side) =>
    style.margin[side] === 'auto' ? 0 : box.margin[side],
  );
  const inParent = box[axis.place] - box[axis.shift];
  const view = scroller[axis.size] - scroller[axis.frame];
  const inView =
    offsetFrom(parent, scroller)[axis.place] + inParent - insetOf(scroller, axis) - scroller[axis.scroll];
  const size = box[axis.size];
  const room =
    (parent === scroller
      ? scrollSizeOf(parent)[axis.size] + parent.style.border[axis.start] + parent.style.border[axis.end]
      : parent[axis.size]) - parent[axis.frame];
  const before = inParent - insetOf(parent, axis);
  const forward = clamp(
    (resolve(style[axis.start], view) ?? -Infinity) - inView,
    0,
    room - before - size - marginAfter,
  );
  const back = clamp(
    inView + forward + size - view + (resolve(style[axis.end], view) ?? -Infinity),
    0,
    before + forward - marginBefore,
  );
  if (forward - back === box[axis.shift]) return;
  box[axis.shift] = forward - back;
  box[axis.place] = inParent + forward - back;
  touch(box);
}

/** After a layout, and after a scroll. */
export function placeSticky() {
  for (const box of sticky) for (const axis of [X, Y]) stick(box, axis);
}

export function placePositioned() {
  for (const container of containers) container.contained = undefined;
  containers = [];
  sticky = [];
  visit(windowBoxes().viewport);
  placeSticky();
}

/** What `top` and the others come to, for a box that is relative or out of the flow. @param {Box} box @returns {Sides} */
export function insetsOf(box) {
  const { shiftX, shiftY, container, margin } = box;
  if (!box.style.isOutOfFlow || !container)
    return { top: shiftY, right: 0 - shiftX, bottom: 0 - shiftY, left: shiftX };
  const area = paddingBoxOf(container);
  const { width, height } = borderBoxOf(box);
  const [left, top] = [box.x - margin.left - area.x, box.y - margin.top - area.y];
  return {
    top,
    right: area.width - left - width - box.marginWidth,
    bottom: area.height - top - height - box.marginHeight,
    left,
  };
}
