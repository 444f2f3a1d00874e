// The inputs that come many to a frame. Each report says how much of its gesture is done: see gestures.h.

import { bringLayoutUpToDate } from '../frame/reading.js';
import { endScroll, resizeWindow, scrollTo, windowScroller } from '../frame/scrolls.js';
import { scrollerOf } from '../layout/geometry.js';
import { services } from '../window-services.js';
import { catchUpWithPage, moveMouse } from './mouse.js';
import { between, elementNamed, readDistance, spotAt } from './places.js';
import { pointer } from './pointer-state.js';
import { turnWheel } from './user-scrolling.js';

/** @import { Point } from '../layout/types' */
/** @import { Spot } from './places.js' */

/**
 * @typedef {object} Report
 * @property {string} place
 * @property {string} text
 * @property {number} time When the user did it.
 * @property {number} share 0 at the start of the gesture, and 1 at its end.
 * @property {boolean} isLast False if it is merged with the next.
 */

/** @type {((share: number) => void) | undefined} Takes the gesture that is under way that far. */
let advance;
/** @type {Spot[]} Since the last move that the page heard of. */
let passed = [];
/** @type {Point} */
let turned = { x: 0, y: 0 };

/** Its ends are found once, so that it does not chase what it drags. @param {Report} report @param {(report: Report) => ((share: number) => void) | undefined} begin */
function follow(report, begin) {
  advance ??= begin(report) ?? (() => {});
  const step = advance;
  if (report.share === 1) advance = undefined;
  step(report.share);
}

/** @param {Report} report */
function beginMove({ place, text }) {
  const from = spotAt(place);
  const to = text ? spotAt(text) : from;
  if (!from || !to) return undefined;
  return (/** @type {number} */ share) => {
    const spot = share === 1 ? to : share === 0 ? from : { point: between(from.point, to.point, share) };
    const last = passed[passed.length - 1]?.point ?? pointer.point;
    if (spot.point.x !== last?.x || spot.point.y !== last.y) passed.push(spot);
  };
}

/** @param {Report} report */
export function move(report) {
  follow(report, beginMove);
  const spot = report.isLast && passed.pop();
  if (!spot) return;
  const points = passed.map(({ point }) => point);
  passed = [];
  moveMouse(spot, points);
}

/** @param {string} selector Empty for the window. */
function scrollerNamed(selector) {
  bringLayoutUpToDate();
  if (selector === '') return windowScroller();
  const box = elementNamed(selector)?.box;
  return box && (box.scrolls ? box : (scrollerOf(box) ?? windowScroller()));
}

/** As by a scroll bar, so there is no `wheel`. @param {Report} report */
function beginScroll({ place, text }) {
  const box = scrollerNamed(place);
  if (!box) return undefined;
  const from = { x: box.scrollX, y: box.scrollY };
  let hasMoved = false;
  return (/** @type {number} */ share) => {
    const { x, y } = between(from, readDistance(text, from.x), share);
    bringLayoutUpToDate();
    if (scrollTo(box, x, y, true)) hasMoved = true;
    if (hasMoved && share === 1) endScroll(box);
  };
}

/** @param {Report} report */
export function scroll(report) {
  follow(report, beginScroll);
  if (report.isLast) catchUpWithPage();
}

/** @param {Report} report */
function beginResize({ text }) {
  const from = { x: services.viewport.width, y: services.viewport.height };
  return (/** @type {number} */ share) => {
    const { x, y } = between(from, readDistance(text, from.x), share);
    resizeWindow(x, y);
  };
}

/** @param {Report} report */
export const resize = (report) => follow(report, beginResize);

/** @param {Report} report */
export function wheel({ place, text, isLast }) {
  const { x, y } = readDistance(text, 0);
  const distance = { x: turned.x + x, y: turned.y + y };
  turned = isLast ? { x: 0, y: 0 } : distance;
  const spot = isLast && spotAt(place);
  if (!spot) return;
  moveMouse(spot);
  turnWheel(spot, distance);
}
