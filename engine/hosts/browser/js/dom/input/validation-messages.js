// What Chromium says, in English, of a control that is not valid.

import { runtime } from '../../../../common/js/web-idl.js';
import { inputType, valueOf } from './controls.js';
import { atStep, limitsOf, stepsTo } from './numeric-values.js';
import { firstFlawOf, isAddress, lengthLimit, valuesOf, willValidate } from './validity.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {Record<string, string | undefined>} By type, or by tag. */
const MISSING = {
  checkbox: 'Please check this box if you want to proceed.',
  radio: 'Please select one of these options.',
  file: 'Please select a file.',
  select: 'Please select an item in the list.',
};

/** @param {string} address */
function complainOfAddress(address) {
  const at = address.indexOf('@');
  const [name, domain] = [address.slice(0, at), address.slice(at + 1)];
  const [badInName] = /[^\w.!#$%&'*+/=?^`{|}~-]/u.exec(name) ?? [];
  const [badInDomain] = /[^a-z\d.-]/iu.exec(domain) ?? [];
  if (address === '') return 'Please enter a non-empty email address.';
  if (at < 0) return `Please include an '@' in the email address. '${address}' is missing an '@'.`;
  if (name === '') return `Please enter a part followed by '@'. '${address}' is incomplete.`;
  if (domain === '') return `Please enter a part following '@'. '${address}' is incomplete.`;
  if (badInName) return `A part followed by '@' should not contain the symbol '${badInName}'.`;
  if (badInDomain) return `A part following '@' should not contain the symbol '${badInDomain}'.`;
  if (/^\.|\.\.|\.$/.test(domain)) return `'.' is used at a wrong position in '${domain}'.`;
  return 'Please enter an email address.';
}

/** @param {TreeNode} control */
function lengthInUse(control) {
  const { length } = valueOf(control);
  return `(you are currently using ${length} character${length === 1 ? '' : 's'}).`;
}

/** @param {TreeNode} input */
function numberLimitsOf(input) {
  const type = inputType(input);
  if (type !== 'number')
    runtime.refuse(`The validationMessage for the limits of a ${type} input`, 'Read its validity.');
  return limitsOf(input, type);
}

/** @param {TreeNode} input @param {'min' | 'max'} limit @param {string} side */
function complainOfRange(input, limit, side) {
  const limits = numberLimitsOf(input);
  return `Value must be ${limits.min === limits.max ? '' : `${side} than or equal to `}${limits[limit]}.`;
}

/** @param {TreeNode} input */
function complainOfStep(input) {
  const limits = numberLimitsOf(input);
  const below = Math.floor(stepsTo(limits, Number(valueOf(input))));
  const nearest = [below, below + 1]
    .map((count) => atStep(limits, count))
    .filter((value) => value >= limits.min && value <= limits.max);
  const advice = nearest.length === 1 ? 'nearest valid value is' : 'two nearest valid values are';
  return `Please enter a valid value. The ${advice} ${nearest.join(' and ')}.`;
}

/** @type {Record<import('./validity.js').Flaw, (control: TreeNode) => string>} */
const MESSAGES = {
  customError: (control) => control.customError ?? '',
  badInput: () => 'Please enter a number.',
  valueMissing: (control) => MISSING[inputType(control) || control.tag] ?? 'Please fill out this field.',
  typeMismatch: (input) =>
    inputType(input) === 'url'
      ? 'Please enter a URL.'
      : complainOfAddress(valuesOf(input).find((value) => !isAddress(value)) ?? ''),
  patternMismatch: () => 'Please match the requested format.',
  tooLong: (field) =>
    `Please shorten this text to ${lengthLimit(field, 'maxlength')} characters or less ${lengthInUse(field)}`,
  tooShort: (field) =>
    `Please lengthen this text to ${lengthLimit(field, 'minlength')} characters or more ${lengthInUse(field)}`,
  rangeUnderflow: (input) => complainOfRange(input, 'min', 'greater'),
  rangeOverflow: (input) => complainOfRange(input, 'max', 'less'),
  stepMismatch: complainOfStep,
};

/** @param {TreeNode} control */
export function validationMessageOf(control) {
  const flaw = willValidate(control) && firstFlawOf(control);
  return flaw ? MESSAGES[flaw](control) : '';
}
