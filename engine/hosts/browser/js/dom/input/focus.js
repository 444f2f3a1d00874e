// https://html.spec.whatwg.org/multipage/interaction.html#focus

import { isRendered } from '../style/cascade.js';
import { isControl, isDisabled, rawValueOf } from './controls.js';
import { stateChanged } from '../style/painting.js';
import { hasAttribute } from '../tree/tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {TreeNode | null} */
let focused = null;
/** @type {string | undefined} What the focused field held before the user began to type. */
let valueBeforeTyping;

export const focusedElement = () => focused;

/** @param {TreeNode} node It has left the page. */
export function forgetFocus(node) {
  if (node !== focused) return;
  focused = null;
  valueBeforeTyping = undefined;
}

/** @param {TreeNode} element */
export function isFocusable(element) {
  const takesFocus = isControl(element) || hasAttribute(element, element.tag === 'a' ? 'href' : 'tabindex');
  return takesFocus && !isDisabled(element) && isRendered(element);
}

/** @param {TreeNode} field */
export function beginTyping(field) {
  valueBeforeTyping ??= rawValueOf(field);
}

/** `change` waits until the user is done: for Enter, or for the focus to leave. */
export function commitTyping() {
  const before = valueBeforeTyping;
  valueBeforeTyping = undefined;
  if (focused && before !== undefined && before !== rawValueOf(focused)) {
    services.fire(wrap(focused), 'change', { bubbles: true });
  }
}

/** @param {TreeNode} element @param {boolean} hasFocus @param {TreeNode | null} other */
function announce(element, hasFocus, other) {
  const init = { composed: true, relatedTarget: wrap(other) };
  focused = hasFocus ? element : null;
  stateChanged(element, 'focus', hasFocus);
  services.fire(wrap(element), hasFocus ? 'focus' : 'blur', init, 'FocusEvent');
  services.fire(wrap(element), hasFocus ? 'focusin' : 'focusout', { ...init, bubbles: true }, 'FocusEvent');
}

/** @param {TreeNode | null} element */
export function moveFocus(element) {
  if (element === focused) return;
  commitTyping();
  const old = focused;
  if (old) announce(old, false, element);
  // A listener may have moved the focus itself.
  if (element?.isConnected && !focused) announce(element, true, old);
}
