// https://webidl.spec.whatwg.org/#idl-DOMException

import { declareSlots, defineInterface, runtime } from './web-idl.js';

/** @import { HiddenSlots } from './types' */

/** @type {HiddenSlots<{name: string, message: string, code: number}>} */
export const exceptionSlots = declareSlots('DOMException');

/** @type {Record<string, number | undefined>} */
const LEGACY_CODES = {
  IndexSizeError: 1,
  HierarchyRequestError: 3,
  InvalidCharacterError: 5,
  NoModificationAllowedError: 7,
  NotFoundError: 8,
  NotSupportedError: 9,
  InvalidStateError: 11,
  SyntaxError: 12,
  InvalidAccessError: 15,
  TypeMismatchError: 17,
  SecurityError: 18,
  NetworkError: 19,
  AbortError: 20,
  QuotaExceededError: 22,
  TimeoutError: 23,
  DataCloneError: 25,
};

class DOMException {
  constructor(message = '', name = 'Error') {
    const slots = { message: String(message), name: String(name), code: LEGACY_CODES[name] ?? 0 };
    exceptionSlots.set(this, slots);
    runtime.define(this, 'stack', `${slots.name}: ${slots.message}${runtime.stackText()}`);
  }
}

/** @param {string} name @param {string} message @returns {object} */
export const domException = (name, message) => new DOMException(message, name);

export function installDomException() {
  Object.setPrototypeOf(DOMException.prototype, Error.prototype);
  exceptionSlots.expose(DOMException.prototype, ['name', 'message', 'code']);
  defineInterface('DOMException', DOMException);
  runtime.describeAs(DOMException.prototype, (exception) => {
    const { name = 'DOMException', message = '' } = exceptionSlots.find(exception) ?? {};
    return message ? `${name}: ${message}` : name;
  });
}
