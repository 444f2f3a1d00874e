// How Node words what the checks of Web IDL find. It writes each API's checks by hand, so these are its usual words.
/** @import { IdlErrors, Place } from '../../common/js/idl/idl' */
/** @import { Runtime } from './types' */
import { codedError, invalidArgument } from './errors.js';

/** @type {Record<string, string | undefined>} Where Node's name for an argument is not the standard's. */
const ARGUMENT_NAMES = {
  'addEventListener callback': 'listener',
  'removeEventListener callback': 'listener',
  'atob data': 'input',
  'btoa data': 'input',
  'encodeInto destination': 'dest',
  'mark markName': 'name',
  'measure measureName': 'name',
  'structuredClone value': 'The value argument must be specified',
  'timeout milliseconds': 'delay',
};

const NO_SEQUENCE = 'can not be converted to sequence.';

/** These take a missing argument for an undefined one. */
const UNCOUNTED = ['any', 'createObjectURL', 'encodeInto', 'forEach', 'timeout'];

/** @param {string} member @param {string} name */
const argumentName = (member, name) =>
  ARGUMENT_NAMES[`${member} ${name}`] ?? (/(Options|InitDict)$/.test(name) ? 'options' : name);

/** "options.signal", "signals[0]" @param {Place} place @returns {string} */
const nameOf = ({ use, name, owner, outer }) =>
  outer ? `${nameOf(outer)}${owner ? '.' : ''}${name}` : argumentName(use.name, name);

/** @param {string} message */
const wrongType = (message) => codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);

/** @param {Runtime} runtime @returns {IdlErrors} */
export const nodeIdlErrors = (runtime) => ({
  wrongReceiver: ({ owner }) =>
    owner === 'Window'
      ? undefined
      : codedError(TypeError, 'ERR_INVALID_THIS', `Value of "this" must be of type ${owner}`),

  tooFewArguments(use, required) {
    if (UNCOUNTED.includes(use.name)) return undefined;
    const names = required.map(({ name }) => `"${argumentName(use.name, name)}"`).join(' and ');
    const message = `The ${names} argument${required.length > 1 ? 's' : ''} must be specified`;
    return codedError(TypeError, 'ERR_MISSING_ARGS', message);
  },

  noOverload: ({ name }) => wrongType(`No form of ${name} takes these arguments`),

  mismatch(why, value, type, place) {
    /** @param {string} expected */
    const mustBe = (expected) => invalidArgument(runtime, nameOf(place), expected, value);
    switch (why) {
      case 'symbolAsString':
        return new TypeError('Cannot convert a Symbol value to a string');
      case 'symbolAsNumber':
        return new TypeError('Cannot convert a Symbol value to a number');
      case 'bigIntAsNumber':
        return new TypeError('Cannot convert a BigInt value to a number');
      case 'notFunction':
        return mustBe('of type function');
      case 'notDictionary':
        return mustBe('of type object');
      case 'notObject':
        return type.name === 'object'
          ? wrongType('Value is not an object')
          : mustBe(`an instance of ${type.name}`);
      case 'notInstance':
        return mustBe(`an instance of ${type.name}`);
      case 'notSequence':
      case 'notIterable':
        if (place.name === 'transfer')
          return wrongType(`Failed to execute '${place.use.name}': transfer in Options ${NO_SEQUENCE}`);
        return wrongType(
          `${/^(blobParts|fileBits)$/.test(place.name) ? 'Value' : place.name} ${NO_SEQUENCE}`,
        );
      case 'notFinite':
      case 'outOfRange':
        if (typeof value !== 'number') return mustBe('of type number');
        return codedError(
          RangeError,
          'ERR_OUT_OF_RANGE',
          `The value of "${nameOf(place)}" is out of range. It must be ${Number.isInteger(value) ? '>= 0 && <= 4294967295' : 'an integer'}. Received ${value}`,
        );
      case 'notInUnion':
        if (place.use.name === 'createObjectURL') return mustBe('an instance of Blob');
        if (place.use.name !== 'decode') return undefined;
        return wrongType(
          'The "list" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.',
        );
      default:
        return undefined;
    }
  },
});
