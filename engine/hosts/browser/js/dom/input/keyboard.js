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
  isControl,
  isDisabled,
  isTextField,
  optionsOf,
  rawValueOf,
  selectedOptions,
  selectOnly,
  setFieldValue,
  valueOf,
} from './controls.js';
import { beginTyping, commitTyping, focusedElement, isFocusable, moveFocus } from './focus.js';
import { documentNode, findElements, hasAttribute, sectionOfDocument } from '../tree/tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {Record<string, number | undefined>} */
const KEY_CODES = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

/** @param {string} key */
const isCharacter = (key) => !/^[A-Z]\w+$/.test(key);

/** The physical key, on a US keyboard. @param {string} key */
function codeOf(key) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  if (key === ' ') return 'Space';
  return isCharacter(key) ? '' : key;
}

/** Keys go to whatever has the focus by then. */
const keyTarget = () => focusedElement() ?? sectionOfDocument('body') ?? documentNode;

/** @param {'keydown' | 'keypress' | 'keyup'} type @param {string} key */
function fireKey(type, key) {
  const letter = type === 'keypress' ? key : key.toUpperCase();
  const keyCode = isCharacter(key) ? letter.charCodeAt(0) : (KEY_CODES[key] ?? 0);
  const codes = {
    key,
    code: codeOf(key),
    keyCode,
    which: keyCode,
    charCode: type === 'keypress' ? keyCode : 0,
  };
  const init = { bubbles: true, cancelable: true, composed: true, view: runtime.global, ...codes };
  return services.fire(wrap(keyTarget()), type, init, 'KeyboardEvent');
}

/** @param {TreeNode} field @param {string} inputType @param {string | null} data @param {(text: string) => string} change */
function edit(field, inputType, data, change) {
  if (!isTextField(field) || hasAttribute(field, 'readonly')) return;
  const init = { bubbles: true, composed: true, inputType, data };
  if (!services.fire(wrap(field), 'beforeinput', { ...init, cancelable: true }, 'InputEvent')) return;
  const old = rawValueOf(field);
  const text = change(old);
  if (
    text === old ||
    (text.length > old.length && text.length > Number(field.attributes.maxlength ?? Infinity))
  )
    return;
  beginTyping(field);
  setFieldValue(field, text);
  services.fire(wrap(field), 'input', init, 'InputEvent');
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
  if (isButton(element) || element.tag === 'a') return simulateClick(element, true);
  edit(element, 'insertLineBreak', null, (text) => (element.tag === 'textarea' ? `${text}\n` : text));
  if (element.tag !== 'input') return;
  commitTyping();
  submitImplicitly(element);
}

/** The arrows move a slider, or the choice in a list. @param {TreeNode} control @param {string} key */
function step(control, key) {
  const before = valueOf(control);
  if (control.tag === 'select') {
    const options = optionsOf(control).filter((option) => !isDisabled(option));
    const next = options[options.indexOf(selectedOptions(control)[0]) + (/Down|Right/.test(key) ? 1 : -1)];
    if (next) selectOnly(control, next);
  } else if (inputType(control) === 'range') {
    setFieldValue(
      control,
      String(Number(before) + Number(control.attributes.step ?? 1) * (/Up|Right/.test(key) ? 1 : -1)),
    );
  }
  if (valueOf(control) !== before) fireInputAndChange(control);
}

/** @param {TreeNode} element */
function focusAfter(element) {
  const stops = findElements(documentNode, isFocusable);
  moveFocus(stops[stops.indexOf(element) + 1] ?? null);
}

/** @param {string} key */
function performDefaultAction(key) {
  const element = keyTarget();
  if (key === 'Backspace')
    edit(element, 'deleteContentBackward', null, (text) => Array.from(text).slice(0, -1).join(''));
  else if (key === 'Tab') focusAfter(element);
  else if (key.startsWith('Arrow') && isControl(element)) step(element, key);
  else if (key === 'Enter' && fireKey('keypress', key)) pressEnter(element);
  else if (isCharacter(key) && fireKey('keypress', key))
    edit(element, 'insertText', key, (text) => text + key);
}

/** @param {TreeNode} element @param {string} name @returns {() => void} What happens when the key comes up. */
export function pressKey(element, name) {
  const key = name === 'Space' ? ' ' : name;
  if (isFocusable(element)) moveFocus(element);
  const goesOn = fireKey('keydown', key);
  if (goesOn) performDefaultAction(key);
  return () => {
    const target = keyTarget();
    const clicks = goesOn && key === ' ' && (isButton(target) || isCheckable(target));
    if (fireKey('keyup', key) && clicks) simulateClick(target, true);
  };
}
