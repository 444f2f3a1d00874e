// https://html.spec.whatwg.org/multipage/interaction.html#focus

import { isRendered } from '../style/cascade.js';
import { isControl, isDisabled, rawValueOf } from './controls.js';
import { stateChanged } from '../style/changes.js';
import { detailsOf } from './details.js';
import { contains, hasAttribute } from '../tree/tree.js';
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

/** Chromium fires `blur` while the element is still in the page. @param {TreeNode} root It is about to leave. */
export function blurInside(root) {
  if (focused && contains(root, focused)) moveFocus(null);
}

/** Whether it takes the focus without a `tabindex`. @param {TreeNode} element */
export const isInteractive = (element) =>
  isControl(element) ||
  (element.tag === 'a' && hasAttribute(element, 'href')) ||
  (element.tag === 'summary' && detailsOf(element) !== null) ||
  /^(true|plaintext-only|)$/i.test(element.attributes.contenteditable ?? 'false');

/** @param {TreeNode} element */
export const isFocusable = (element) =>
  (isInteractive(element) || hasAttribute(element, 'tabindex')) &&
  !isDisabled(element) &&
  isRendered(element);

/** @param {TreeNode} field */
export function beginTyping(field) {
  valueBeforeTyping ??= rawValueOf(field);
}

/** For a change that fires `change` by itself. */
export function forgetTyping() {
  valueBeforeTyping = undefined;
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
export function fireFocusEvents(element, hasFocus, other) {
  const init = { composed: true, relatedTarget: wrap(other) };
  services.fire(wrap(element), hasFocus ? 'focus' : 'blur', init, 'FocusEvent');
  // A listener may have moved the focus on.
  if (hasFocus && focused !== element) return;
  services.fire(wrap(element), hasFocus ? 'focusin' : 'focusout', { ...init, bubbles: true }, 'FocusEvent');
}

/** @param {TreeNode} element @param {boolean} hasFocus @param {TreeNode | null} other */
function announce(element, hasFocus, other) {
  focused = hasFocus ? element : null;
  stateChanged(element, 'focus', hasFocus);
  fireFocusEvents(element, hasFocus, other);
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
