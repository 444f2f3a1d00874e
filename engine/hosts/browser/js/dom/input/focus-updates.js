// The focus moves by itself: to an `autofocus` element, and away from one that can no longer have it.
// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { focusedElement, isFocusable, moveFocus } from './focus.js';
import { fragmentTarget } from './fragment-target.js';
import { contains, labelOf } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

// Before a frame's callbacks, or after them.
const FIRST = -1e9;
const LAST = 1e9;

/** @type {TreeNode[] | undefined} Undefined once the page has had its one autofocus. */
let candidates = [];
let awaitsFixup = false;

/** @param {string} api @param {TreeNode} element @param {number} rank @param {() => void} run */
const frameStep = (api, element, rank, run) =>
  runtime.hold({ kind: 'event', queue: 'frame', api, detail: labelOf(element), rank }, run);

/** https://html.spec.whatwg.org/multipage/interaction.html#flush-autofocus-candidates */
function flushAutofocusCandidates() {
  const chosen = candidates?.splice(0).find(isFocusable);
  const isTooLate = focusedElement() !== null || fragmentTarget() !== null;
  if (chosen || isTooLate) candidates = undefined;
  if (chosen && !isTooLate) moveFocus(chosen);
}

/** @param {TreeNode} element It has `autofocus`, and has entered the page. */
export function offerAutofocus(element) {
  if (candidates?.push(element) !== 1) return;
  runtime.note('browser.autofocus', labelOf(element));
  natives().waitForFrame(frameStep('autofocus', element, FIRST, flushAutofocusCandidates), 'animationFrames');
}

function strandedElement() {
  const focused = focusedElement();
  return focused && !isFocusable(focused) ? focused : null;
}

/** Chromium notices while it works out the styles, and leaves the rest to a task. */
function fixUpFocus() {
  awaitsFixup = false;
  const element = strandedElement();
  if (!element) return;
  runtime.post({ kind: 'event', queue: 'dom', api: 'blur', detail: labelOf(element) }, () => {
    if (strandedElement()) moveFocus(null);
  });
}

/** @param {TreeNode} element @param {string} name Of the attribute that has changed. */
export function checkFocusAfterChange(element, name) {
  const focused = focusedElement();
  if (!focused || !contains(element, focused) || isFocusable(focused)) return;
  // Chromium does not wait for the frame in this one case.
  if (name === 'hidden' && element === focused) return moveFocus(null);
  if (awaitsFixup) return;
  awaitsFixup = true;
  runtime.note('browser.focusFixup', labelOf(focused));
  natives().joinFrame(frameStep('blur', focused, LAST, fixUpFocus));
}
