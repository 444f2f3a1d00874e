// Node's coded errors.
/** @import { Any, Internals } from './types' */

/**
 * @param {ErrorConstructor} Type
 * @param {string} code
 * @param {string} message
 * @returns {Any}
 */
export function codedError(Type, code, message) {
  return Object.assign(new Type(message), { code });
}

/**
 * @param {Internals} internals
 * @param {Any} value
 */
function describeReceived(internals, value) {
  if (value === undefined || value === null) return `${value}`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') return `an instance of ${value.constructor?.name ?? 'Object'}`;
  const shown = internals.library.inspect(value);
  return `type ${typeof value} (${shown.length > 28 ? `${shown.slice(0, 25)}...` : shown})`;
}

/**
 * @param {Internals} internals
 * @param {string} name
 * @param {string} expected Such as "of type function".
 * @param {unknown} value
 */
export function invalidArgument(internals, name, expected, value) {
  const message = `The "${name}" argument must be ${expected}. Received ${describeReceived(internals, value)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/**
 * @param {Internals} internals
 * @param {unknown} value
 * @param {string} [name]
 */
export function requireFunction(internals, value, name = 'callback') {
  if (typeof value !== 'function') throw invalidArgument(internals, name, 'of type function', value);
}

/** @param {Any} signal */
export function abortError(signal) {
  const error = codedError(Error, 'ABORT_ERR', 'The operation was aborted');
  error.name = 'AbortError';
  Object.defineProperty(error, 'cause', { value: signal.reason, writable: true, configurable: true });
  return error;
}
