// Node's coded errors.
/** @import { Any, Runtime } from './types' */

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
 * @param {Runtime} runtime
 * @param {Any} value
 */
function describeReceived(runtime, value) {
  if (value === undefined || value === null) return `${value}`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') return `an instance of ${value.constructor?.name ?? 'Object'}`;
  const shown = runtime.library.inspect(value);
  return `type ${typeof value} (${shown.length > 28 ? `${shown.slice(0, 25)}...` : shown})`;
}

/**
 * @param {Runtime} runtime
 * @param {string} name
 * @param {string} expected Such as "of type function".
 * @param {unknown} value
 */
export function invalidArgument(runtime, name, expected, value) {
  const message = `The "${name}" argument must be ${expected}. Received ${describeReceived(runtime, value)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/**
 * @param {Runtime} runtime
 * @param {unknown} value
 * @param {string} [name]
 */
export function requireFunction(runtime, value, name = 'callback') {
  if (typeof value !== 'function') throw invalidArgument(runtime, name, 'of type function', value);
}

/** @param {Any} signal */
export function abortError(signal) {
  const error = codedError(Error, 'ABORT_ERR', 'The operation was aborted');
  error.name = 'AbortError';
  Object.defineProperty(error, 'cause', { value: signal.reason, writable: true, configurable: true });
  return error;
}
