// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraints

import { runtime } from '../../../../common/js/web-idl.js';
import {
  inputType,
  isButton,
  isChecked,
  isControl,
  isDisabled,
  isTextField,
  radioGroupOf,
  rawValueOf,
  valueOf,
} from './controls.js';
import { isNumericType, limitsOf, stepsTo, toNumber } from './numeric-values.js';
import { hasAttribute } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

const DOMAIN_LABEL = '[a-z\\d]([a-z\\d-]{0,61}[a-z\\d])?';
const ADDRESS = `^[\\w.!#$%&'*+/=?^\`{|}~-]+@${DOMAIN_LABEL}(\\.${DOMAIN_LABEL})*$`;

/** @param {string} text */
export const isAddress = (text) => new RegExp(ADDRESS, 'i').test(text);

/** None if it is empty. @param {TreeNode} control */
export function valuesOf(control) {
  const value = valueOf(control);
  if (value === '') return [];
  return inputType(control) === 'email' && hasAttribute(control, 'multiple') ? value.split(',') : [value];
}

/** @param {TreeNode} control */
export function willValidate(control) {
  if (!isControl(control) || isDisabled(control)) return false;
  if (isButton(control)) return inputType(control) === 'submit';
  return inputType(control) !== 'hidden' && (control.tag === 'select' || !hasAttribute(control, 'readonly'));
}

/** @param {TreeNode} control */
function isMissing(control) {
  const type = inputType(control);
  if (type === 'radio') {
    const group = control.attributes.name ? radioGroupOf(control) : [];
    return group.some((radio) => hasAttribute(radio, 'required')) && !group.some(isChecked);
  }
  if (!hasAttribute(control, 'required') || !willValidate(control) || isButton(control)) return false;
  return type === 'checkbox' ? !isChecked(control) : valueOf(control) === '';
}

/** A pattern that is not valid with the `v` flag is ignored. @param {TreeNode} control */
function missesPattern(control) {
  const { pattern } = control.attributes;
  if (
    pattern === undefined ||
    control.tag !== 'input' ||
    !isTextField(control) ||
    inputType(control) === 'number'
  )
    return false;
  try {
    const whole = new RegExp(`^(?:${new RegExp(pattern, 'v').source})$`, 'v');
    return valuesOf(control).some((value) => !whole.test(value));
  } catch {
    return false;
  }
}

/** NaN if the control has no such limit. @param {TreeNode} control @param {'minlength' | 'maxlength'} name */
export function lengthLimit(control, name) {
  const limit = Number.parseInt(control.attributes[name] ?? '', 10);
  return limit >= 0 && isTextField(control) && inputType(control) !== 'number' ? limit : NaN;
}

/** Only what the user typed can be too short or too long. @param {TreeNode} control */
const typedLength = (control) => (control.wasTyped && valueOf(control).length) || NaN;

/** @param {(value: number, limits: import('./numeric-values.js').Limits) => boolean} test */
const ofNumber = (test) => (/** @type {TreeNode} */ control) => {
  const type = inputType(control);
  const value = toNumber(type, valueOf(control));
  if (Number.isNaN(value)) return false;
  const limits = limitsOf(control, type);
  // The hours from 22:00 to 06:00 lie across midnight.
  const isOvernight =
    type === 'time' && limits.min > limits.max && (value >= limits.min || value <= limits.max);
  return test(value, isOvernight ? { ...limits, min: -Infinity, max: Infinity } : limits);
};

/** By the names of ValidityState, in the order in which Chromium looks for a message. */
export const FLAWS = {
  customError: (/** @type {TreeNode} */ control) => Boolean(control.customError),
  badInput: (/** @type {TreeNode} */ control) =>
    Boolean(control.wasTyped) &&
    isNumericType(inputType(control)) &&
    rawValueOf(control) !== '' &&
    valueOf(control) === '',
  valueMissing: isMissing,
  typeMismatch(/** @type {TreeNode} */ control) {
    const type = inputType(control);
    if (type === 'url') return valuesOf(control).some((value) => !runtime.global.URL.canParse(value));
    return type === 'email' && !valuesOf(control).every(isAddress);
  },
  patternMismatch: missesPattern,
  tooLong: (/** @type {TreeNode} */ control) => typedLength(control) > lengthLimit(control, 'maxlength'),
  tooShort: (/** @type {TreeNode} */ control) => typedLength(control) < lengthLimit(control, 'minlength'),
  rangeUnderflow: ofNumber((value, { min }) => value < min),
  rangeOverflow: ofNumber((value, { max }) => value > max),
  stepMismatch: ofNumber((value, limits) => limits.step > 0 && !Number.isInteger(stepsTo(limits, value))),
};

/** @typedef {keyof typeof FLAWS} Flaw */

/** @param {TreeNode} control */
export const firstFlawOf = (control) =>
  /** @type {Flaw[]} */ (Object.keys(FLAWS)).find((flaw) => FLAWS[flaw](control));

/** @param {TreeNode} control */
export const isValid = (control) => !willValidate(control) || firstFlawOf(control) === undefined;
