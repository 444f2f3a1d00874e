// The APIs of every host, as Node 24 has them.
/** @import { Runtime } from './types' */
import { domException } from '../../common/js/dom-exception.js';
import { codedError } from './errors.js';
import { callListeners } from './event-listeners.js';
import { nodeIdlErrors } from './idl-errors.js';

const badCharacter = () => domException('InvalidCharacterError', 'Invalid character');

/**
 * @param {Runtime} runtime
 * @returns {import('../../common/js/api-dialect').ApiDialect}
 */
export function nodeApis(runtime) {
  return {
    objectUrlPrefix: 'blob:nodedata:',
    readsBlobsInMicrotask: true,
    clonesPlatformObjects: true,
    cloneBlame: '',
    abortMessage: 'This operation was aborted',
    timeoutMessage: 'The operation was aborted due to timeout',
    callListeners,
    idl: nodeIdlErrors(runtime),

    illegalConstructor: () => codedError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor'),
    eventUnderWay: (type) =>
      codedError(Error, 'ERR_EVENT_RECURSION', `The event "${type}" is already being dispatched`),
    missingMark: (name) => domException('SyntaxError', `The "${name}" performance mark has not been set`),
    invalidUrl: (input) => Object.assign(codedError(TypeError, 'ERR_INVALID_URL', 'Invalid URL'), { input }),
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
