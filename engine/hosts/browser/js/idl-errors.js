// How Chromium words what the checks of Web IDL find.

import { constructionFailure, failure } from '../../common/js/web-idl.js';

/** @import { IdlErrors, Mismatch, Place, Type, Use } from '../../common/js/idl/idl' */

const VIEW = /^(DataView|\w+Array)$/;
const NO_OVERLOAD = 'Overload resolution failed.';

/** @param {Use} use @param {string} reason */
function misuse({ kind, owner, name }, reason) {
  if (kind === 'set') return new TypeError(`Failed to set the '${name}' property on '${owner}': ${reason}`);
  return new TypeError(kind === 'call' ? failure(name, owner, reason) : constructionFailure(owner, reason));
}

/** @param {Type} type @returns {string} */
function nameOf({ name, of = [] }) {
  const inner = of.map(nameOf);
  if (name !== 'union') return inner.length > 0 ? `${name}<${inner.join(', ')}>` : name;
  if (inner.every((each) => VIEW.test(each))) return 'ArrayBufferView';
  return inner.includes('ArrayBuffer') ? 'ArrayBuffer' : `(${inner.sort().join(' or ')})`;
}

/** @param {string} type @param {Place} place */
const notOfType = (type, { position }) =>
  position === undefined
    ? `Failed to convert value to '${type}'.`
    : `parameter ${position + 1} is not of type '${type}'.`;

/** @param {string} type */
const notProvided = (type) => `The provided value is not of type '${type}'.`;

/** @type {Record<Mismatch, (type: string, place: Place, value: unknown) => string>} */
const REASONS = {
  symbolAsString: () => 'Cannot convert a Symbol value to a string',
  symbolAsNumber: () => 'Cannot convert a Symbol value to a number',
  bigIntAsNumber: () => 'Cannot convert a BigInt value to a number',
  notBytes: () => 'String contains non ISO-8859-1 code point.',
  notFinite(type, _place, value) {
    if (/double|float/.test(type)) return `The provided ${type} value is non-finite.`;
    return `Value is${Number.isNaN(Number(value)) ? '' : ' infinite and'} not of type '${type}'.`;
  },
  outOfRange: (type) => `Value is outside the '${type}' value range.`,
  notInEnum: (type, _place, value) =>
    `The provided value '${value}' is not a valid enum value of type ${type}.`,
  notInstance: notOfType,
  notFunction: (_type, place) => notOfType('Function', place),
  notObject: (type, place) => notOfType(type === 'object' ? type : 'Object', place),
  notDictionary: notProvided,
  notSequence: () => 'The provided value cannot be converted to a sequence.',
  notIterable: () => 'The object must have a callable @@iterator property.',
  notInUnion(type, place) {
    // Chromium declares this one as two overloads.
    if (place.use.name === 'createObjectURL') return NO_OVERLOAD;
    return type.startsWith('(') ? notProvided(type) : notOfType(type, place);
  },
  missingField: () => 'Required member is undefined.',
};

/** @param {Place | undefined} place @returns {string} */
const fieldsTo = (place) =>
  place
    ? fieldsTo(place.outer) +
      (place.owner ? `Failed to read the '${place.name}' property from '${place.owner}': ` : '')
    : '';

/** @type {IdlErrors} */
export const chromiumIdlErrors = {
  wrongReceiver: (use, rejects) =>
    rejects ? misuse(use, 'Illegal invocation') : new TypeError('Illegal invocation'),
  tooFewArguments: (use, { length }, given) =>
    misuse(use, `${length} argument${length > 1 ? 's' : ''} required, but only ${given} present.`),
  noOverload: (use) => misuse(use, NO_OVERLOAD),
  mismatch: (why, value, type, place) =>
    misuse(place.use, fieldsTo(place) + REASONS[why](nameOf(type), place, value)),
};
