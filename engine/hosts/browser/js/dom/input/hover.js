// What the pointer is over: the events of crossing a boundary, :hover and :active.

import { wrap } from '../interfaces/wrappers.js';
import { markChanged, recordChange } from '../style/changes.js';
import { knownSheets } from '../style/sheets.js';
import { contains, isElement } from '../tree/tree.js';
import { services } from '../window-services.js';
import { fireMouse, pathOf } from './mouse-events.js';
import { pointer } from './pointer-state.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {TreeNode[]} As it was when the pointer came, since the element may be removed. */
let hoveredPath = [];

/** @param {'hover' | 'active'} state @param {TreeNode[]} before @param {TreeNode[]} after */
function restyle(state, before, after) {
  if (!knownSheets()?.followsPointer) return;
  const gained = after.filter((node) => !before.includes(node));
  const lost = before.filter((node) => !after.includes(node));
  const changed = [...gained, ...lost].filter((node) => isElement(node) && node.isConnected);
  for (const element of changed) markChanged(element);
  if (changed.length > 0) recordChange(changed[0], `${state}=${gained.includes(changed[0])}`);
}

/** @param {TreeNode | null} element */
export function setPressed(element) {
  restyle('active', pathOf(pointer.pressed), pathOf(element));
  pointer.pressed = element;
}

/** Chromium skips the event if only the window would capture it. @param {TreeNode} node @param {string} type */
const isHeardInPage = (node, type) =>
  pathOf(node).some((each) =>
    services
      .listenersOf(wrap(each))
      .some((listener) => listener.type === type && (listener.capture || each === node)),
  );

/** @param {TreeNode | null} element @param {number} [button] The one that has just changed. */
export function hoverOver(element, button = -1) {
  if (element === pointer.hovered) return;
  const before = hoveredPath.filter((node) => node.isConnected);
  const old = before[0] ?? null;
  const isOldGone = old !== pointer.hovered;
  const after = pathOf(element);
  pointer.hovered = element;
  hoveredPath = after;
  restyle('hover', before, after);

  const left = before.filter((node) => !contains(node, element));
  const entered = after.filter((node) => !before.includes(node)).reverse();
  for (const device of ['pointer', 'mouse']) {
    const away = { relatedTarget: wrap(element), button: device === 'pointer' ? button : 0 };
    const towards = { ...away, relatedTarget: wrap(old) };
    if (old && !isOldGone) fireMouse(old, `${device}out`, away);
    for (const node of left)
      if (isHeardInPage(node, `${device}leave`)) fireMouse(node, `${device}leave`, away);
    if (element) fireMouse(element, `${device}over`, towards);
    for (const node of entered)
      if (isHeardInPage(node, `${device}enter`)) fireMouse(node, `${device}enter`, towards);
  }
}
