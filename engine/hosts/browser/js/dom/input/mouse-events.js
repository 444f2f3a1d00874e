// Fires one event of the mouse, with its position. https://w3c.github.io/pointerevents/

import { runtime } from '../../../../common/js/web-idl.js';
import { wrap } from '../interfaces/wrappers.js';
import { windowBoxes } from '../layout/box.js';
import { matrixTo } from '../layout/geometry.js';
import { services } from '../window-services.js';
import { MOUSE_ID, pointer } from './pointer-state.js';

/** @import { EventInit } from '../../../../common/js/event-fields' */
/** @import { Point } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

/** The node, its ancestors and the document. @param {TreeNode | null} node */
export function pathOf(node) {
  const path = [];
  for (let each = node; each; each = each.parent) path.push(each);
  return path;
}

/** All that an event at the node would reach. @param {TreeNode} node */
export const targetsAround = (node) => [...pathOf(node).map(wrap), runtime.global];

/** @param {TreeNode} node @param {string[]} types */
export const isHeard = (node, types) =>
  targetsAround(node).some((target) => types.some((type) => services.hasListener(target, type)));

/** From the corner of its padding, with transforms undone. @param {TreeNode} node @param {Point} point @returns {Point | undefined} */
export function offsetIn({ box }, point) {
  if (!box) return undefined;
  const [a, b, c, d, left, top] = matrixTo(box);
  const [x, y, scale] = [point.x - left, point.y - top, a * d - b * c || 1];
  const { border } = box.style;
  return { x: (d * x - c * y) / scale - border.left, y: (a * y - b * x) / scale - border.top };
}

/** @param {number} number */
const roundOutwards = (number) => Math.sign(number) * Math.round(Math.abs(number));

/** Only the events named "pointer…" keep the fractions. @param {TreeNode} node @param {boolean} isExact */
export function positionFields(node, isExact, point = pointer.point ?? { x: 0, y: 0 }) {
  const { scrollX, scrollY } = windowBoxes().viewport;
  const page = { x: point.x + scrollX, y: point.y + scrollY };
  const offset = offsetIn(node, point) ?? page;
  const [floor, round] = isExact ? [Number, Number] : [Math.floor, roundOutwards];
  return {
    clientX: floor(point.x),
    clientY: floor(point.y),
    screenX: floor(point.x),
    screenY: floor(point.y),
    pageX: floor(page.x),
    pageY: floor(page.y),
    offsetX: round(offset.x) || 0,
    offsetY: round(offset.y) || 0,
  };
}

/** @param {TreeNode} node @param {string} type @returns {EventInit<'PointerEvent'>} */
export function mouseFields(node, type) {
  const travels = !/enter|leave/.test(type);
  return {
    bubbles: travels,
    cancelable: travels && !type.endsWith('capture'),
    composed: travels,
    view: runtime.global,
    buttons: pointer.pressed ? 1 : 0,
    pressure: pointer.pressed ? 0.5 : 0,
    pointerId: MOUSE_ID,
    pointerType: 'mouse',
    isPrimary: type !== 'click',
    ...positionFields(node, type.includes('pointer')),
  };
}

/** @param {TreeNode} node @param {string} type @param {EventInit<'PointerEvent'>} [init] @returns {boolean} False if it was cancelled. */
export function fireMouse(node, type, init) {
  if (!isHeard(node, [type])) return true;
  const name = type.includes('pointer') ? 'PointerEvent' : 'MouseEvent';
  return services.fire(wrap(node), type, { ...mouseFields(node, type), ...init }, name);
}
