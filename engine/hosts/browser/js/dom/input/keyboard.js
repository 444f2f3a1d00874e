// A real keystroke and its default action. The caret is always at the end of a field.
// https://w3c.github.io/uievents/#events-keyboard-event-order

import { runtime } from '../../../../common/js/web-idl.js';
import { fireInputAndChange, requestSubmit, simulateClick } from './activation.js';
import {
  controlsOf,
  formOf,
  inputType,
  isButton,
  isCheckable,
  isDisabled,
  isTextField,
  optionsOf,
  rawValueOf,
  selectedOptions,
  selectOnly,
  setFieldValue,
  valueOf,
} from './controls.js';
import { reveal } from '../frame/scrolls.js';
import { detailsOf } from './details.js';
import { isCharacter, keysIn, MODIFIERS, physicalKeyOf } from './key-codes.js';
import { limitsOf, stepped } from './numeric-values.js';
import { lastPressed } from './mouse.js';
import { scrollByKey } from './user-scrolling.js';
import { lengthLimit } from './validity.js';
import { beginTyping, commitTyping, focusedElement, forgetTyping, isFocusable, moveFocus } from './focus.js';
import { documentNode, findElements, hasAttribute, sectionOfDocument } from '../tree/tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** What a number field lets the user type, on the way to a number. */
const PART_OF_A_NUMBER = /^(?!(.*[+-]){3})[\d+-]*\.?[\d+-]*(e[\d+-]*)?$/i;

/** @type {Record<string, boolean>} The fields of the modifiers that are down. */
const held = {};

/** Keys go to whatever has the focus by then. */
export const keyTarget = () => focusedElement() ?? sectionOfDocument('body') ?? documentNode;

/** @param {'keydown' | 'keypress' | 'keyup'} type @param {string} key */
function fireKey(type, key) {
  const physical = physicalKeyOf(key);
  const isPress = type === 'keypress';
  const keyCode = isPress && isCharacter(key) ? (key.codePointAt(0) ?? 0) : physical.keyCode;
  const modifier = MODIFIERS[key];
  if (modifier) held[modifier] = type === 'keydown';
  const codes = { key, ...physical, ...held, keyCode, which: keyCode, charCode: isPress ? keyCode : 0 };
  const init = { bubbles: true, cancelable: true, composed: true, view: runtime.global, ...codes };
  return services.fire(wrap(keyTarget()), type, init, 'KeyboardEvent');
}

/** @param {TreeNode} field @param {string} kind @param {string | null} data */
const allowsInput = (field, kind, data) =>
  services.fire(
    wrap(field),
    'beforeinput',
    { bubbles: true, cancelable: true, composed: true, inputType: kind, data },
    'InputEvent',
  );

/** @param {TreeNode} field @param {string} kind @param {string | null} data @param {(text: string) => string} change */
function edit(field, kind, data, change) {
  if (!isTextField(field) || hasAttribute(field, 'readonly') || !allowsInput(field, kind, data)) return;
  const old = rawValueOf(field);
  const text = change(old);
  if (text === old || (text.length > old.length && text.length > lengthLimit(field, 'maxlength'))) return;
  if (inputType(field) === 'number' && !PART_OF_A_NUMBER.test(text)) return;
  beginTyping(field);
  setFieldValue(field, text, true);
  services.fire(wrap(field), 'input', { bubbles: true, composed: true, inputType: kind, data }, 'InputEvent');
}

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission @param {TreeNode} field */
function submitImplicitly(field) {
  const form = formOf(field);
  if (!form) return;
  const controls = controlsOf(form);
  const button = controls.find((control) => inputType(control) === 'submit');
  if (button) simulateClick(button, true);
  else if (controls.filter((control) => control.tag === 'input' && isTextField(control)).length === 1)
    requestSubmit(form, null);
}

/** @param {TreeNode} element */
function pressEnter(element) {
  if (isButton(element) || element.tag === 'a' || detailsOf(element)) return simulateClick(element, true);
  edit(element, 'insertLineBreak', null, (text) => (element.tag === 'textarea' ? `${text}\n` : text));
  if (element.tag !== 'input') return;
  commitTyping();
  submitImplicitly(element);
}

/** @param {TreeNode} input @param {number} count */
function stepNumber(input, count) {
  const limits = limitsOf(input, inputType(input));
  const next = stepped({ ...limits, step: limits.step || 1 }, valueOf(input), count);
  if (next === valueOf(input) || (isTextField(input) && !allowsInput(input, 'insertText', next))) return;
  setFieldValue(input, next);
  forgetTyping();
}

/** The arrows move a slider, a number, or the choice in a list. @param {TreeNode} control @param {string} key */
function step(control, key) {
  const before = valueOf(control);
  if (control.tag === 'select') {
    const options = optionsOf(control).filter((option) => !isDisabled(option));
    const next = options[options.indexOf(selectedOptions(control)[0]) + (/Down|Right/.test(key) ? 1 : -1)];
    if (next) selectOnly(control, next);
  } else if (inputType(control) === 'range') {
    stepNumber(control, /Up|Right/.test(key) ? 1 : -1);
  } else if (inputType(control) === 'number' && /Up|Down/.test(key) && !hasAttribute(control, 'readonly')) {
    stepNumber(control, key === 'ArrowUp' ? 1 : -1);
  }
  if (valueOf(control) !== before) fireInputAndChange(control);
}

/** @param {TreeNode} element */
const tabIndexOf = (element) => Number.parseInt(element.attributes.tabindex ?? '', 10) || 0;

/** https://html.spec.whatwg.org/multipage/interaction.html#sequential-focus-navigation @param {TreeNode} element */
function pressTab(element) {
  const all = findElements(
    documentNode,
    (each) => isFocusable(each) && (each === element || tabIndexOf(each) >= 0),
  );
  const numbered = all.filter((each) => tabIndexOf(each) > 0).sort((a, b) => tabIndexOf(a) - tabIndexOf(b));
  const stops = numbered.concat(all.filter((each) => tabIndexOf(each) <= 0));
  if (held.shiftKey) stops.reverse();
  const next = stops[stops.indexOf(element) + 1] ?? null;
  moveFocus(next);
  if (next) reveal(next, { block: 'ifNeeded', inline: 'ifNeeded' });
}

/** @param {TreeNode} element */
const clicksOnSpace = (element) => isButton(element) || isCheckable(element) || detailsOf(element) !== null;

/** Whether the keys that would scroll are its own. @param {TreeNode} element */
const keepsKeys = (element) =>
  isTextField(element) || element.tag === 'select' || ['range', 'radio'].includes(inputType(element));

/** @param {string} key */
function scroll(key) {
  const element = focusedElement();
  if (!element || !keepsKeys(element)) scrollByKey(element ?? lastPressed(), key);
}

/** @param {TreeNode} element @param {string} key */
function pressCharacter(element, key) {
  edit(element, 'insertText', key, (text) => text + key);
  if (key === ' ' && !clicksOnSpace(element)) scroll(held.shiftKey ? 'PageUp' : 'PageDown');
}

/** @param {string} key */
function performDefaultAction(key) {
  const element = keyTarget();
  // A shortcut is the browser's business.
  if (held.ctrlKey || held.metaKey || held.altKey) return;
  if (key === 'Backspace')
    edit(element, 'deleteContentBackward', null, (text) => Array.from(text).slice(0, -1).join(''));
  else if (key === 'Tab') pressTab(element);
  else if (key.startsWith('Arrow') && keepsKeys(element)) step(element, key);
  else if (key !== 'Enter' && !isCharacter(key)) scroll(key);
  else if (!fireKey('keypress', key)) return;
  else if (key === 'Enter') pressEnter(element);
  else pressCharacter(element, key);
}

/** @param {string} key @returns {() => void} What happens when the key comes up. */
function pressKey(key) {
  const goesOn = fireKey('keydown', key);
  if (goesOn) performDefaultAction(key);
  return () => {
    const target = keyTarget();
    const clicks = goesOn && key === ' ' && clicksOnSpace(target);
    if (fireKey('keyup', key) && clicks) simulateClick(target, true);
  };
}

/** @param {string} chord "a", "Enter" or "Control+s". @returns {() => void} What happens when the keys come up. */
export function pressKeys(chord) {
  const releases = keysIn(chord).map(pressKey).reverse();
  return () => {
    for (const release of releases) release();
  };
}
