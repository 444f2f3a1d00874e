// What a click does unless a listener prevents it: the default actions.
// https://dom.spec.whatwg.org/#eventtarget-activation-behavior

import { runtime } from '../../../../common/js/web-idl.js';
import {
  controlsOf,
  formOf,
  inputType,
  isCheckable,
  isChecked,
  isControl,
  isDisabled,
  radioGroupOf,
  resetControl,
  setChecked,
} from './controls.js';
import { detailsOf } from './details.js';
import { isValid } from './validity.js';
import { resolveUrl } from '../interfaces/reflection.js';
import { isFocusable, moveFocus } from './focus.js';
import { elementWithId } from '../tree/ids.js';
import { setFlag } from '../tree/mutations.js';
import { closest, contains, findElement, hasAttribute, labelOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { EventInit } from '../../../../common/js/event-fields' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Activation } from '../../../../common/js/listeners.js' */

/** @param {TreeNode} label */
export function controlOfLabel(label) {
  const id = label.attributes.for;
  return id === undefined ? findElement(label, isControl) : elementWithId(id);
}

/** @param {TreeNode} element @param {EventInit<'PointerEvent'>} init */
export function fireClick(element, init) {
  const common = { bubbles: true, cancelable: true, composed: true, view: runtime.global };
  services.fire(wrap(element), 'click', { ...common, ...init }, 'PointerEvent');
}

/** https://html.spec.whatwg.org/multipage/interaction.html#dom-click @param {TreeNode} element */
export function simulateClick(element, isTrusted = false) {
  if (isDisabled(element)) return runtime.note('browser.disabledControl', labelOf(element));
  if (element.isBusy) return;
  element.isBusy = true;
  fireClick(element, { isTrusted, pointerId: -1 });
  element.isBusy = false;
}

/** @param {TreeNode} control */
export function fireInputAndChange(control) {
  services.fire(wrap(control), 'input', { bubbles: true, composed: true });
  services.fire(wrap(control), 'change', { bubbles: true });
}

/** @param {string | undefined} address */
export const noteNavigation = (address) => runtime.note('browser.wouldNavigate', address || '/');

/** Fires `invalid` at each control that is. @param {TreeNode[]} controls */
export function checkValidity(controls) {
  const invalid = controls.filter((control) => !isValid(control));
  const unhandled = invalid.filter((control) =>
    services.fire(wrap(control), 'invalid', { cancelable: true }),
  );
  return { invalid, unhandled };
}

/** The same, and takes the user to the first problem. @param {TreeNode[]} controls @returns {TreeNode | undefined} */
export function reportValidity(controls) {
  const { invalid, unhandled } = checkValidity(controls);
  const shown = unhandled.find(isFocusable);
  if (shown) moveFocus(shown);
  return invalid[0];
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-form-submit @param {TreeNode} form @param {TreeNode | null} submitter */
export function requestSubmit(form, submitter) {
  if (!form.isConnected || form.isBusy) return;
  const isUnchecked =
    hasAttribute(form, 'novalidate') || (submitter && hasAttribute(submitter, 'formnovalidate'));
  const invalid = isUnchecked ? undefined : reportValidity(controlsOf(form));
  if (invalid) return runtime.note('browser.invalidForm', labelOf(invalid));
  form.isBusy = true;
  const init = { bubbles: true, cancelable: true, submitter: wrap(submitter) };
  if (services.fire(wrap(form), 'submit', init, 'SubmitEvent')) noteNavigation(form.attributes.action);
  form.isBusy = false;
}

/** @param {TreeNode} form */
export function resetForm(form) {
  if (services.fire(wrap(form), 'reset', { bubbles: true, cancelable: true }))
    controlsOf(form).forEach(resetControl);
}

/** The tick changes before the listeners run, and is put back if one of them cancels. @param {TreeNode} input @returns {Activation} */
function toggle(input) {
  const wasChecked = isChecked(input);
  const previous = radioGroupOf(input).find(isChecked);
  setChecked(input, inputType(input) === 'radio' || !wasChecked);
  return {
    name: 'change',
    run() {
      if (input.isConnected && isChecked(input) !== wasChecked) fireInputAndChange(input);
    },
    undo: () => setChecked(previous ?? input, previous !== undefined),
  };
}

/** @param {TreeNode} label @param {TreeNode} target @param {boolean} isTrusted @returns {Activation | undefined} */
function forwardToControl(label, target, isTrusted) {
  const control = controlOfLabel(label);
  if (!control || contains(control, target)) return undefined;
  const run = () => {
    if (isTrusted && isFocusable(control)) moveFocus(control);
    simulateClick(control, isTrusted);
  };
  return { name: `click ${labelOf(control)}`, run };
}

/** @param {TreeNode} link */
function followLink(link) {
  const { href = '', target = '' } = link.attributes;
  if (/^\s*javascript:/i.test(href) && !/^\s*javascript:\s*(void\s*\(?0\)?)?;?\s*$/i.test(href)) {
    runtime.refuse('A javascript: link', 'Use a click listener.');
  }
  if (/^\s*javascript:/i.test(href)) return;
  const isForThisWindow = /^(_self|_top|_parent|)$/i.test(target) && !hasAttribute(link, 'download');
  if (!isForThisWindow || !services.navigateToFragment(resolveUrl(href)?.href ?? '')) noteNavigation(href);
}

/** @param {TreeNode} node */
const hasActivation = (node) => isControl(node) || ['a', 'label', 'summary'].includes(node.tag);

/** @param {TreeNode} target @param {import('../../../../common/js/event.js').EventSlots} event @returns {Activation | undefined} */
export function activate(target, event) {
  // Only a mouse event has a button: `new Event('click')` sets nothing off.
  if (event.type !== 'click' || !('button' in event)) return undefined;
  const element = closest(target, hasActivation);
  if (!element || isDisabled(element) || (element !== target && !event.bubbles)) return undefined;

  const { tag, attributes } = element;
  const { href } = attributes;
  if (isCheckable(element)) return toggle(element);
  if (tag === 'label') return forwardToControl(element, target, event.isTrusted);
  if (tag === 'a' && href !== undefined) return { name: `href="${href}"`, run: () => followLink(element) };
  const details = detailsOf(element);
  if (details) return { name: 'open', run: () => setFlag(details, 'open', !hasAttribute(details, 'open')) };

  const form = isControl(element) && formOf(element);
  const type = inputType(element);
  if (form && type === 'submit') return { name: 'submit', run: () => requestSubmit(form, element) };
  return form && type === 'reset' ? { name: 'reset', run: () => resetForm(form) } : undefined;
}
