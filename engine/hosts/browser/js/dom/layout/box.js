// One box, and what has to be done again when it changes.

import { BLANK } from '../style/resolve.js';
import { takeNodeId } from '../tree/tree.js';

/** @import { Style } from '../style/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Box } from './types' */

/** @param {Style} style @param {TreeNode} [node] @returns {Box} */
export const createBox = (style, node) => ({
  id: node?.id ?? takeNodeId(),
  node,
  style,
  kind: 'block',
  parent: undefined,
  container: undefined,
  children: [],
  number: 0,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  margin: BLANK.border,
  padding: BLANK.border,
  frameWidth: 0,
  frameHeight: 0,
  marginWidth: 0,
  marginHeight: 0,
  shiftX: 0,
  shiftY: 0,
  baseline: undefined,
  lastBaseline: undefined,
  topStrut: undefined,
  bottomStrut: undefined,
  isEmpty: false,
  holdsPositioned: false,
  clips: false,
  scrolls: false,
  scrollX: 0,
  scrollY: 0,
  isDirty: true,
  needsChildren: true,
  hasNews: true,
  needsDress: true,
  needsList: true,
  shownX: 0,
  shownY: 0,
});

/** @type {{screen: Box, viewport: Box} | undefined} */
let window;

/** `screen` holds what is fixed. `viewport` scrolls inside it, and holds the root element. */
export function windowBoxes() {
  if (window) return window;
  const [screen, viewport] = [createBox(BLANK), createBox(BLANK)];
  Object.assign(screen, { children: [viewport], clips: true });
  Object.assign(viewport, { parent: screen, container: screen, clips: true, scrolls: true });
  window = { screen, viewport };
  return window;
}

let hasChanged = false;

/** Whether any box has to be laid out again. */
export const needsLayout = () => hasChanged;

export function noteLaidOut() {
  hasChanged = false;
}

/** It looks different, or has moved. @param {Box | undefined} box */
export function touch(box) {
  for (let each = box; each; each = each.parent) {
    each.hasNews = true;
    each.reach = undefined;
  }
}

/** Its size may change, and so may that of its ancestors, up to one that is out of the flow. @param {Box} box */
export function markDirty(box) {
  hasChanged = true;
  touch(box);
  for (let /** @type {Box | undefined} */ each = box; each; each = each.parent) {
    each.isDirty = true;
    each.widths = each.measured = undefined;
    if (each.style.isOutOfFlow && each.kind !== 'text') break;
  }
}
