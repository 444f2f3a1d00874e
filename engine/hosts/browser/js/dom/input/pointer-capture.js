// An element that captures the pointer gets its events until the button comes up.
// https://w3c.github.io/pointerevents/#pointer-capture

import { failure } from '../../../../common/js/web-idl.js';
import { documentNode } from '../tree/tree.js';
import { services } from '../window-services.js';
import { hoverOver } from './hover.js';
import { fireMouse } from './mouse-events.js';
import { MOUSE_ID, pointer } from './pointer-state.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {TreeNode | null} */
let captor = null;
/** @type {TreeNode | null} It takes over just before the pointer's next event. */
let nextCaptor = null;

export const captorOfPointer = () => (captor?.isConnected ? captor : null);

/** @param {TreeNode | null} element */
export function askForCapture(element) {
  nextCaptor = element;
}

/** @param {number} button The one that has just changed, or -1. */
export function settleCapture(button) {
  if (!nextCaptor?.isConnected) nextCaptor = null;
  const [old, next] = [captor, nextCaptor];
  if (old === next) return;
  captor = next;
  if (old) fireMouse(old.isConnected ? old : documentNode, 'lostpointercapture', { button });
  if (!next) return;
  hoverOver(next, button);
  fireMouse(next, 'gotpointercapture', { button });
}

/** @param {unknown} id @param {string} method */
function requireMouse(id, method) {
  if (Number(id) === MOUSE_ID) return;
  const reason = 'No active pointer with the given id is found.';
  throw services.domException('NotFoundError', failure(method, 'Element', reason));
}

/** @type {Record<string, (element: TreeNode, id: unknown) => unknown>} */
export const captureMethods = {
  hasPointerCapture: (element, id) => Number(id) === MOUSE_ID && element === nextCaptor,
  setPointerCapture(element, id) {
    requireMouse(id, 'setPointerCapture');
    if (!element.isConnected)
      throw services.domException(
        'InvalidStateError',
        failure('setPointerCapture', 'Element', 'InvalidStateError'),
      );
    if (pointer.pressed) nextCaptor = element;
  },
  releasePointerCapture(element, id) {
    requireMouse(id, 'releasePointerCapture');
    if (element === nextCaptor) nextCaptor = null;
  },
};
