// The state of form controls, which follows their attributes only until it is first changed.
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html

import { words } from '../../../../common/js/web-idl.js';
import { parseColor } from '../style/colors.js';
import { isNumericType, sliderValue, toNumber } from './numeric-values.js';
import { elementWithId } from '../tree/ids.js';
import { stateChanged } from '../style/changes.js';
import { closest, findElements, hasAttribute, rootOf, textOf } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

const TEXT_TYPES = words('text search tel url email password number');
const BUTTON_TYPES = words('button submit reset image');
const OTHER_TYPES = words('checkbox radio hidden range color file date month week time datetime-local');
const INPUT_TYPES = TEXT_TYPES.concat(BUTTON_TYPES, OTHER_TYPES);
const CONTROL_TAGS = words('input button select textarea');

/** @param {TreeNode} node */
export const isControl = (node) => CONTROL_TAGS.includes(node.tag);

/** Of an input or a button. Empty for any other element. @param {TreeNode} element */
export function inputType({ tag, attributes }) {
  const type = attributes.type?.toLowerCase() ?? '';
  if (tag === 'button') return type === 'button' || type === 'reset' ? type : 'submit';
  if (tag !== 'input') return '';
  return INPUT_TYPES.includes(type) ? type : 'text';
}

/** @param {TreeNode} element */
export const isTextField = (element) => element.tag === 'textarea' || TEXT_TYPES.includes(inputType(element));

/** @param {TreeNode} element */
export const isButton = (element) => BUTTON_TYPES.includes(inputType(element));

/** @param {TreeNode} element */
export const isCheckable = (element) => ['checkbox', 'radio'].includes(inputType(element));

/** @param {TreeNode} element */
export function isDisabled(element) {
  if (element.tag === 'option' && element.parent?.tag === 'optgroup' && isDisabled(element.parent))
    return true;
  if (!isControl(element)) return /^opt(ion|group)$/.test(element.tag) && hasAttribute(element, 'disabled');
  return (
    closest(
      element,
      (node) => (node === element || node.tag === 'fieldset') && hasAttribute(node, 'disabled'),
    ) !== null
  );
}

/** Whether it can be among a form's `elements`. @param {TreeNode} node */
export const isListed = (node) => isControl(node) || node.tag === 'fieldset' || node.tag === 'output';

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-owner @param {TreeNode} element */
export function formOf(element) {
  const id = element.attributes.form;
  if (id === undefined || !element.isConnected) return closest(element, (node) => node.tag === 'form');
  const named = elementWithId(id);
  return named?.tag === 'form' ? named : null;
}

/** @param {TreeNode} holder A form or a fieldset. */
export const elementsOf = (holder) =>
  holder.tag === 'form'
    ? findElements(rootOf(holder), (node) => isListed(node) && formOf(node) === holder)
    : findElements(holder, isListed);

/** @param {TreeNode} holder */
export const controlsOf = (holder) => elementsOf(holder).filter(isControl);

/** @param {TreeNode} select */
export const optionsOf = (select) => findElements(select, (node) => node.tag === 'option');

/** @param {TreeNode} option */
export const selectOf = (option) => closest(option, (node) => node.tag === 'select');

/** @param {TreeNode} option */
export const optionText = (option) => words(textOf(option)).join(' ');

/** Unless it has been emptied, a drop-down list falls back on its first option. @param {TreeNode} select */
export function selectedOptions(select) {
  const options = optionsOf(select);
  const chosen = options.filter((option) => option.isOn ?? hasAttribute(option, 'selected'));
  if (hasAttribute(select, 'multiple')) return chosen;
  if (chosen.length > 0) return chosen.slice(-1);
  return options.filter((option) => option.isOn === undefined && !isDisabled(option)).slice(0, 1);
}

/** @param {TreeNode} select @param {TreeNode | undefined} chosen */
export function selectOnly(select, chosen) {
  for (const option of optionsOf(select)) option.isOn = option === chosen;
  stateChanged(select, 'value', valueOf(select));
}

/** @param {TreeNode} element */
export function isChecked(element) {
  if (element.tag !== 'option')
    return isCheckable(element) && (element.isOn ?? hasAttribute(element, 'checked'));
  const select = selectOf(element);
  return select
    ? selectedOptions(select).includes(element)
    : (element.isOn ?? hasAttribute(element, 'selected'));
}

/** It holds the radio button itself. @param {TreeNode} radio */
export function radioGroupOf(radio) {
  const { name } = radio.attributes;
  if (!name || !radio.parent || inputType(radio) !== 'radio') return [radio];
  const form = formOf(radio);
  return findElements(
    rootOf(radio),
    (other) => other.attributes.name === name && inputType(other) === 'radio' && formOf(other) === form,
  );
}

/** @param {TreeNode} element @param {boolean} isOn */
export function setChecked(element, isOn) {
  for (const each of isOn ? radioGroupOf(element) : [element]) {
    const was = isChecked(each);
    each.isOn = isOn && each === element;
    if (each.isOn !== was) stateChanged(each, 'checked', each.isOn);
  }
}

/** @param {string} text */
const trimmed = (text) => text.replace(/^[ \t\f]+|[ \t\f]+$/g, '');

/** @param {string} text */
function hexColor(text) {
  const channels = (parseColor(text) ?? [0, 0, 0]).slice(0, 3);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** https://html.spec.whatwg.org/multipage/input.html#value-sanitization-algorithm @param {TreeNode} field @param {string} given */
function sanitize(field, given) {
  const type = inputType(field);
  if (field.tag === 'textarea') return given.replace(/\r\n?/g, '\n');
  if (type === 'range') return String(sliderValue(field, given));
  if (type === 'color') return hexColor(given);
  if (type === 'file') return '';
  if (isNumericType(type)) {
    if (Number.isNaN(toNumber(type, given))) return '';
    return type === 'datetime-local'
      ? given
          .replace(' ', 'T')
          .replace(/(\.\d*?)0*$/, '$1')
          .replace(/\.$/, '')
          .replace(/(:\d\d):00$/, '$1')
      : given;
  }
  if (!isTextField(field)) return given;
  const text = given.replace(/[\r\n]/g, '');
  if (type === 'email' && hasAttribute(field, 'multiple')) return text.split(',').map(trimmed).join();
  return type === 'email' || type === 'url' ? trimmed(text) : text;
}

/** As it stands in the control, even if it is not valid. @param {TreeNode} element */
export const rawValueOf = (element) =>
  element.value ?? (element.tag === 'textarea' ? textOf(element) : (element.attributes.value ?? ''));

/** @param {TreeNode} element @returns {string} */
export function valueOf(element) {
  if (element.tag === 'select') return selectedOptions(element).map(valueOf)[0] ?? '';
  if (element.tag === 'option') return element.attributes.value ?? optionText(element);
  if (isCheckable(element)) return element.attributes.value ?? 'on';
  const text = rawValueOf(element);
  // On its way to 1.5 or +1, what the user types is a number already.
  const isTypedNumber = element.wasTyped && inputType(element) === 'number';
  return sanitize(element, isTypedNumber ? text.replace(/^\+|\.$/g, '') : text);
}

/** @param {TreeNode} field @param {string} text */
export function setFieldValue(field, text, wasTyped = false) {
  const old = rawValueOf(field);
  field.value = wasTyped ? text : sanitize(field, text);
  field.wasTyped = wasTyped;
  if (field.value !== old) stateChanged(field, 'value', field.value);
}

/** @param {TreeNode} control */
export function resetControl(control) {
  for (const each of [control, ...optionsOf(control)])
    Object.assign(each, { value: undefined, isOn: undefined, wasTyped: false });
  if (!isButton(control)) stateChanged(control, 'value', valueOf(control));
}

/** What the picture shows in it. For a bar or a slider, how full it is, from 0 to 1. @param {TreeNode} element */
export function shownText(element) {
  const { tag, attributes } = element;
  const type = inputType(element);
  if (tag === 'select') return selectedOptions(element).map(optionText).join(', ');
  if (tag === 'img') return attributes.alt ?? '';
  if (tag === 'progress' || tag === 'meter' || type === 'range') {
    const least = Number(attributes.min ?? 0);
    return String((Number(valueOf(element)) - least) / (Number(attributes.max ?? (type ? 100 : 1)) - least));
  }
  if (tag !== 'input' && tag !== 'textarea') return '';
  if (type === 'password') return '•'.repeat(rawValueOf(element).length);
  return rawValueOf(element) || ({ submit: 'Submit', reset: 'Reset' }[type] ?? '');
}
