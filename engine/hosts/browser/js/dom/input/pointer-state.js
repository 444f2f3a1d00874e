// Where the mouse is, as far as selectors and events need to know.

/** @import { Point } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

export const MOUSE_ID = 1;

export const pointer = {
  /** @type {Point | undefined} In the window. Undefined until the mouse is first used. */
  point: undefined,
  /** @type {TreeNode | null} It and its ancestors match :hover. */
  hovered: null,
  /** @type {TreeNode | null} The button went down on it, and is still down. It and its ancestors match :active. */
  pressed: null,
};
