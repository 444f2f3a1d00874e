// Node's coded errors.
/** @import { Callable, Runtime } from './types' */

/**
 * @param {ErrorConstructor} Type
 * @param {string} code
 * @param {string} message
 */
export function codedError(Type, code, message) {
  return Object.assign(new Type(message), { code });
}

/**
 * @param {Runtime} runtime
 * @param {unknown} value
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
  const role = name.indexOf('.') < 0 ? 'argument' : 'property';
  const message = `The "${name}" ${role} must be ${expected}. Received ${describeReceived(runtime, value)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/**
 * @param {Runtime} runtime
 * @param {unknown} value
 * @param {string} [name]
 * @returns {asserts value is Callable}
 */
export function requireFunction(runtime, value, name = 'callback') {
  if (typeof value !== 'function') throw invalidArgument(runtime, name, 'of type function', value);
}

/** @param {{reason?: unknown}} signal */
export function abortError(signal) {
  const error = codedError(Error, 'ABORT_ERR', 'The operation was aborted');
  error.name = 'AbortError';
  Object.defineProperty(error, 'cause', { value: signal.reason, writable: true, configurable: true });
  return error;
}
