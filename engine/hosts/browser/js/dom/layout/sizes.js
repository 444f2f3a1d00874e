// What a box's own style says of its size. https://drafts.csswg.org/css-sizing/

import { resolve } from '../style/lengths.js';
import { algorithmOf } from './layout.js';

/** @import { Length, Sides } from '../style/types' */
/** @import { Axis, Box, Widths } from './types' */

/** @type {Axis} */
export const X = {
  size: 'width',
  least: 'minWidth',
  most: 'maxWidth',
  start: 'left',
  end: 'right',
  place: 'x',
  frame: 'frameWidth',
  margins: 'marginWidth',
  gap: 'columnGap',
  scroll: 'scrollX',
  shift: 'shiftX',
};
/** @type {Axis} */
export const Y = {
  size: 'height',
  least: 'minHeight',
  most: 'maxHeight',
  start: 'top',
  end: 'bottom',
  place: 'y',
  frame: 'frameHeight',
  margins: 'marginHeight',
  gap: 'rowGap',
  scroll: 'scrollY',
  shift: 'shiftY',
};

/** @param {Sides<Length>} sides @param {number} whole @returns {Sides} */
const resolveSides = ({ top, right, bottom, left }, whole) => ({
  top: resolve(top, whole) ?? 0,
  right: resolve(right, whole) ?? 0,
  bottom: resolve(bottom, whole) ?? 0,
  left: resolve(left, whole) ?? 0,
});

/** Its margins and padding, in a container of that width. @param {Box} box @param {number} whole */
export function resolveEdges(box, whole) {
  const { style } = box;
  if (box.edgesOf === style && style.hasFixedEdges) return;
  const old = box.padding;
  const margin = resolveSides(style.margin, whole);
  const padding = resolveSides(style.padding, whole);
  const { border } = style;
  box.edgesOf = style;
  box.margin = margin;
  box.padding = padding;
  box.marginWidth = margin.left + margin.right;
  box.marginHeight = margin.top + margin.bottom;
  box.frameWidth = padding.left + padding.right + border.left + border.right;
  box.frameHeight = padding.top + padding.bottom + border.top + border.bottom;
  if (
    old.top === padding.top &&
    old.right === padding.right &&
    old.bottom === padding.bottom &&
    old.left === padding.left
  )
    return;
  box.isDirty = true;
  box.measured = undefined;
}

/** From the border box to the content. @param {Box} box @param {Axis} axis */
export const insetOf = (box, axis) => box.style.border[axis.start] + box.padding[axis.start];

/** Of its content box. @param {Box} box @returns {Widths} */
export function contentWidths(box) {
  box.widths ??= algorithmOf(box).measure(box);
  return box.widths;
}

/** As wide as its content, if that fits. @param {Box} box @param {number} room With its margins. */
export function fitContent(box, room) {
  const { least, most } = contentWidths(box);
  return Math.min(most, Math.max(least, room - box.marginWidth - box.frameWidth)) + box.frameWidth;
}

/** Of the border box. Undefined for `auto`. @param {Box} box @param {Axis} axis @param {Length} length @param {number | undefined} room */
export function outerLength(box, axis, length, room) {
  if (typeof length === 'string') {
    if (axis === Y || !length.endsWith('-content')) return undefined;
    return fitContent(
      box,
      length === 'min-content' ? -Infinity : length === 'max-content' ? Infinity : (room ?? Infinity),
    );
  }
  const size = resolve(length, room);
  const frame = box[axis.frame];
  if (size === undefined) return undefined;
  return box.style.boxSizing === 'border-box' ? Math.max(size, frame) : Math.max(size, 0) + frame;
}

/** An inline element that holds blocks is laid out as a block, but takes no size from its style. @param {Box} box */
const takesSize = (box) =>
  box.style.display !== 'inline' ||
  box.kind === 'replaced' ||
  box.style.isOutOfFlow ||
  box.parent?.kind === 'flex' ||
  box.parent?.kind === 'grid';

/** @param {Box} box @param {Axis} axis @param {number | undefined} room */
export function specifiedSize(box, axis, room) {
  const length = box.style[axis.size];
  return length !== 'auto' && takesSize(box) ? outerLength(box, axis, length, room) : undefined;
}

/** @param {Box} box @param {Axis} axis @param {number | undefined} room */
export function leastSize(box, axis, room) {
  const length = box.style[axis.least];
  return (length === 'auto' ? undefined : outerLength(box, axis, length, room)) ?? box[axis.frame];
}

/** @param {Box} box @param {Axis} axis @param {number | undefined} room */
export function mostSize(box, axis, room) {
  const length = box.style[axis.most];
  return (length === 'none' ? undefined : outerLength(box, axis, length, room)) ?? Infinity;
}

/** The lower limit wins. @param {number} size @param {number} least @param {number} most */
export const clamp = (size, least, most) => Math.max(Math.min(size, most), least);

/** @param {Box} box @param {Axis} axis @param {number} size @param {number | undefined} room */
export const limited = (box, axis, size, room) =>
  clamp(size, leastSize(box, axis, room), mostSize(box, axis, room));

/** What `aspect-ratio` makes of its size along the other axis. @param {Box} box @param {Axis} axis @param {number | undefined} other */
export function sizeByRatio(box, axis, other) {
  const { aspectRatio, boxSizing } = box.style;
  if (aspectRatio === 0 || other === undefined) return undefined;
  const factor = axis === X ? aspectRatio : 1 / aspectRatio;
  if (boxSizing === 'border-box') return other * factor;
  return (other - box[axis === X ? 'frameHeight' : 'frameWidth']) * factor + box[axis.frame];
}

/** Undefined if it is left to its container or its content. @param {Box} box @param {number | undefined} room @param {number | undefined} roomForHeight */
export function ownWidth(box, room, roomForHeight) {
  const width = specifiedSize(box, X, room);
  return width !== undefined || box.style.aspectRatio === 0
    ? width
    : sizeByRatio(box, X, specifiedSize(box, Y, roomForHeight));
}

/** @param {Box} box @param {number} room @param {number | undefined} roomForHeight */
export const shrunkWidth = (box, room, roomForHeight) =>
  limited(box, X, ownWidth(box, room, roomForHeight) ?? fitContent(box, room), room);

/** What it asks of a container that is as wide as its content, with its margins. @param {Box} box @returns {Widths} */
export function contributionOf(box) {
  resolveEdges(box, 0);
  const own = ownWidth(box, undefined, undefined);
  const { least, most } =
    own === undefined ? contentWidths(box) : { least: own - box.frameWidth, most: own - box.frameWidth };
  // A control or an image with a width in percent can be squeezed to nothing.
  const isSqueezable =
    box.kind === 'replaced' &&
    (typeof box.style.width === 'function' || typeof box.style.maxWidth === 'function');
  return {
    least: limited(box, X, (isSqueezable ? 0 : least) + box.frameWidth, undefined) + box.marginWidth,
    most: limited(box, X, most + box.frameWidth, undefined) + box.marginWidth,
  };
}

/** @param {Box} box */
export const inFlow = (box) => box.children.filter((child) => !child.style.isOutOfFlow);

/** @param {Box} box @param {Axis} axis @param {number | undefined} room @returns {number} How far `position: relative` moves it. */
function shiftOf({ style }, axis, room) {
  return resolve(style[axis.start], room) ?? 0 - (resolve(style[axis.end], room) ?? 0);
}

/** Puts a box of the flow there in its parent. @param {Box} box @param {number} x @param {number} y @param {number} width @param {number | undefined} height Of its containing block. */
export function place(box, x, y, width, height) {
  const isRelative = box.style.position === 'relative';
  box.shiftX = isRelative ? shiftOf(box, X, width) : 0;
  box.shiftY = isRelative ? shiftOf(box, Y, height) : 0;
  box.x = x + box.shiftX;
  box.y = y + box.shiftY;
}
