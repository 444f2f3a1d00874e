// The APIs of every host, as Chromium has them.

import { domException } from '../../common/js/dom-exception.js';
import { constructionFailure, failure } from '../../common/js/web-idl.js';
import { chromiumIdlErrors } from './idl-errors.js';

/** @param {string} method @param {string} type @param {string} reason */
const misuse = (method, type, reason) => new TypeError(failure(method, type, reason));

/** @param {string} type @param {string} reason */
const notConstructed = (type, reason) => new TypeError(constructionFailure(type, reason));

/** @param {string} name @param {string} reason */
const noRandomValues = (name, reason) => domException(name, failure('getRandomValues', 'Crypto', reason));

/**
 * @param {string} scope The interface that has the global functions: "Window" or "WorkerGlobalScope".
 * @param {string} origin
 * @returns {import('../../common/js/api-dialect').ApiDialect}
 */
export function chromiumApis(scope, origin) {
  /** @param {string} method @param {string} reason */
  const badCharacter = (method, reason) =>
    domException('InvalidCharacterError', failure(method, scope, `The string to be ${reason}`));
  return {
    objectUrlPrefix: `blob:${origin}/`,
    readsBlobsInMicrotask: false,
    clonesPlatformObjects: false,
    cloneBlame: failure('structuredClone', scope, ''),
    abortMessage: 'signal is aborted without reason',
    timeoutMessage: 'signal timed out',
    idl: chromiumIdlErrors,

    illegalConstructor: (name) => notConstructed(name, 'Illegal constructor'),
    eventUnderWay: () =>
      domException(
        'InvalidStateError',
        failure('dispatchEvent', 'EventTarget', 'The event is already being dispatched.'),
      ),
    missingMark: (name) =>
      domException('SyntaxError', failure('measure', 'Performance', `The mark '${name}' does not exist.`)),
    invalidUrl: (_input, isBaseBad) => notConstructed('URL', `Invalid ${isBaseBad ? 'base ' : ''}URL`),
    invalidUtf8: () => misuse('decode', 'TextDecoder', 'The encoded data was not valid.'),
    invalidBase64: () => badCharacter('atob', 'decoded is not correctly encoded.'),
    notLatin1: () => badCharacter('btoa', 'encoded contains characters outside of the Latin1 range.'),
    notIntegers: (kind) =>
      noRandomValues(
        'TypeMismatchError',
        `The provided ArrayBufferView is of type '${kind}', which is not an integer array type.`,
      ),
    tooManyRandomBytes: (count, most) =>
      noRandomValues(
        'QuotaExceededError',
        `The ArrayBufferView's byte length (${count}) exceeds the number of bytes of entropy available via this API (${most}).`,
      ),
  };
}
