// The header fields of a message that is being written.
import host from 'given:host';
import { codedError, invalidValue } from '../../errors.js';
import { asFields } from '../../members.js';

/** @typedef {[name: string, value: unknown]} Field */

/** @param {unknown} text */
export const isToken = (text) => typeof text === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** @param {unknown} text */
export const hasBadCharacter = (text) => /[^\t\x20-\x7e\x80-\xff]/.test(`${text}`);

/** @type {(name: unknown, label?: unknown) => asserts name is string} */
export function validateHeaderName(name, label = 'Header name') {
  if (!isToken(name))
    throw codedError(TypeError, 'ERR_INVALID_HTTP_TOKEN', `${label} must be a valid HTTP token ["${name}"]`);
}

/** @param {unknown} name @param {unknown} value */
export function validateHeaderValue(name, value) {
  if (value === undefined)
    throw codedError(
      TypeError,
      'ERR_HTTP_INVALID_HEADER_VALUE',
      `Invalid value "undefined" for header "${name}"`,
    );
  if (hasBadCharacter(value))
    throw codedError(TypeError, 'ERR_INVALID_CHAR', `Invalid character in header content ["${name}"]`);
}

/** From an object, a list of pairs, or names and values by turns. @param {unknown} given @returns {Field[]} */
export function fieldsOf(given) {
  if (!Array.isArray(given)) return Object.entries(asFields(given));
  if (Array.isArray(given[0])) return given;
  if (given.length % 2 !== 0) throw invalidValue(host.runtime, 'headers', given);
  return given.flatMap((name, at) => (at % 2 === 0 ? [/** @type {Field} */ ([name, given[at + 1]])] : []));
}

/** @param {Field[]} fields */
export function linesOf(fields) {
  /** @param {Field} field */
  function write([name, value]) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    const values = !Array.isArray(value) ? [value] : /^cookie$/i.test(name) ? [value.join('; ')] : value;
    return values.map((each) => `${name}: ${each}\r\n`).join('');
  }
  return fields.map(write).join('');
}
