// The APIs of every host, as Node 24 has them.
/** @import { Runtime } from './types' */
import { domException } from '../../common/js/dom-exception.js';
import { isSequence } from '../../common/js/web-idl.js';
import { codedError, invalidArgument } from './errors.js';
import { callListeners } from './event-listeners.js';

/** @param {string} message */
const wrongType = (message) => codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);

/** @param {string} argument */
const missing = (argument) =>
  codedError(TypeError, 'ERR_MISSING_ARGS', `The ${argument} argument must be specified`);

const badCharacter = () => domException('InvalidCharacterError', 'Invalid character');

/**
 * @param {Runtime} runtime
 * @returns {import('../../common/js/api-dialect').ApiDialect}
 */
export function nodeApis(runtime) {
  /** @param {string} name @param {string} type @param {unknown} value */
  const notA = (name, type, value) => invalidArgument(runtime, name, `an instance of ${type}`, value);
  return {
    objectUrlPrefix: 'blob:nodedata:',
    readsBlobsInMicrotask: true,
    clonesPlatformObjects: true,
    cloneBlame: '',
    abortMessage: 'This operation was aborted',
    timeoutMessage: 'The operation was aborted due to timeout',
    callListeners,

    blobParts(parts) {
      if (!isSequence(parts)) throw wrongType('Value can not be converted to sequence.');
      return Array.from(parts);
    },
    transferList(list) {
      if (!isSequence(list)) throw wrongType("Failed to execute 'structuredClone': transfer in Options can not be converted to sequence.");
      return Array.from(list);
    },

    illegalConstructor: () => codedError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor'),
    missingEventType: () => missing('"type"'),
    notAListener: (value) => notA('listener', 'EventListener', value),
    notASignalOption: (value) => notA('options.signal', 'AbortSignal', value),
    notASignalAt: (index, value) => notA(`signals[${index}]`, 'AbortSignal', value),
    notAnEvent: (value) => notA('event', 'Event', value),
    eventUnderWay: (type) =>
      codedError(Error, 'ERR_EVENT_RECURSION', `The event "${type}" is already being dispatched`),
    missingMark: (name) => domException('SyntaxError', `The "${name}" performance mark has not been set`),
    nothingToClone: () => missing('"The value argument must be specified"'),
    invalidUrl: (input) => Object.assign(codedError(TypeError, 'ERR_INVALID_URL', 'Invalid URL'), { input }),
    notABlob: (value) => notA('obj', 'Blob', value),
    notBytes: () =>
      wrongType(
        'The "list" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.',
      ),
    invalidUtf8: () =>
      codedError(
        TypeError,
        'ERR_ENCODING_INVALID_ENCODED_DATA',
        'The encoded data was not valid for encoding utf-8',
      ),
    invalidBase64: badCharacter,
    notLatin1: badCharacter,
    notIntegers: () =>
      domException('TypeMismatchError', 'The data argument must be an integer-type TypedArray'),
    tooManyRandomBytes: () => domException('QuotaExceededError', 'The requested length exceeds 65,536 bytes'),
  };
}
