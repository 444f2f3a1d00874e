// Node's coded errors, and the checks of arguments that throw them.
/** @import { Callable, LearnerObject, Runtime, Signal } from './types' */

/** @type {Record<string, object>} By the name of the standard's type. */
const codedPrototypes = Object.create(null);

/** It is of that type in all but its text, which has the code. @param {ErrorConstructor} Type */
function codedPrototypeOf(Type) {
  /** @this {{name: string, code: string, message: string}} */
  function toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }
  codedPrototypes[Type.name] ??= Object.create(Type.prototype, {
    toString: { value: toString, writable: true, configurable: true },
  });
  return codedPrototypes[Type.name];
}

/**
 * What Node's C++ throws, and the errors that have a name of their own.
 * @param {ErrorConstructor} Type
 * @param {string} code
 * @param {string} message
 */
export const plainCodedError = (Type, code, message) => Object.assign(new Type(message), { code });

/** @type {typeof plainCodedError} */
export function codedError(Type, code, message) {
  const error = plainCodedError(Type, code, message);
  error.stack = `${Type.name} [${code}]${String(error.stack).slice(Type.name.length)}`;
  return Object.setPrototypeOf(error, codedPrototypeOf(Type));
}

/**
 * @param {Runtime} runtime
 * @param {unknown} value
 */
export function describeReceived(runtime, value) {
  if (value === undefined || value === null) return `${value}`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const name = value.constructor?.name;
    return name === undefined ? runtime.library.inspect(value, { depth: -1 }) : `an instance of ${name}`;
  }
  if (typeof value !== 'string') return `type ${typeof value} (${runtime.library.inspect(value)})`;
  const text = value.length > 28 ? `${value.slice(0, 25)}...` : value;
  return `type string (${text.indexOf("'") < 0 ? `'${text}'` : runtime.library.toJson(text)})`;
}

/** @param {string} name */
const roleOf = (name) => (name.indexOf('.') < 0 ? 'argument' : 'property');

/**
 * @param {Runtime} runtime
 * @param {string} name Or a phrase that ends in " argument".
 * @param {string} expected Such as "of type function".
 * @param {unknown} value
 */
export function invalidArgument(runtime, name, expected, value) {
  const subject = / argument$/.test(name) ? name : `"${name}" ${roleOf(name)}`;
  const message = `The ${subject} must be ${expected}. Received ${describeReceived(runtime, value)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/** @type {(runtime: Runtime, name: string, value: unknown, reason?: string) => Error} */
export function invalidValue(runtime, name, value, reason = 'is invalid') {
  const message = `The ${roleOf(name)} '${name}' ${reason}. Received ${runtime.library.inspect(value)}`;
  return codedError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

/** @type {(name: string, range: string, value: unknown) => Error} */
export function outOfRange(name, range, value) {
  const isBigInt = typeof value === 'bigint';
  const isHuge = (isBigInt || Number.isInteger(value)) && Math.abs(Number(value)) > 2 ** 32;
  const shown = isHuge ? `${value}`.replace(/\B(?=(\d{3})+$)/g, '_') : value;
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${shown}${isBigInt ? 'n' : ''}`;
  return codedError(RangeError, 'ERR_OUT_OF_RANGE', message);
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

/** @type {(runtime: Runtime, value: unknown, name: string) => asserts value is string} */
export function requireString(runtime, value, name) {
  if (typeof value !== 'string') throw invalidArgument(runtime, name, 'of type string', value);
}

/** @type {(runtime: Runtime, value: unknown, name: string) => asserts value is boolean} */
export function requireBoolean(runtime, value, name) {
  if (typeof value !== 'boolean') throw invalidArgument(runtime, name, 'of type boolean', value);
}

/** @type {(runtime: Runtime, value: unknown, name: string) => asserts value is LearnerObject} */
export function requireObject(runtime, value, name) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw invalidArgument(runtime, name, 'of type object', value);
  }
}

/** @typedef {(runtime: Runtime, value: unknown, name: string, least?: number, most?: number) => asserts value is number} NumberCheck */

/** @type {NumberCheck} */
export function requireNumber(runtime, value, name, least, most) {
  if (typeof value !== 'number') throw invalidArgument(runtime, name, 'of type number', value);
  if (least === undefined || (value >= least && value <= (most ?? Infinity))) return;
  throw outOfRange(name, most === undefined ? `>= ${least}` : `>= ${least} && <= ${most}`, value);
}

/** @type {NumberCheck} */
export function requireInteger(runtime, value, name, least = 1 - 2 ** 53, most = 2 ** 53 - 1) {
  requireNumber(runtime, value, name);
  if (!Number.isInteger(value)) throw outOfRange(name, 'an integer', value);
  requireNumber(runtime, value, name, least, most);
}

/** @type {(runtime: Runtime, value: unknown, name?: string) => Signal | undefined} */
export function optionalSignal(runtime, value, name = 'options.signal') {
  if (value !== undefined && (typeof value !== 'object' || value === null || !('aborted' in value))) {
    throw invalidArgument(runtime, name, 'an instance of AbortSignal', value);
  }
  return /** @type {Signal | undefined} */ (value);
}

function AbortError() {}
Object.defineProperty(AbortError, 'name', { value: 'AbortError' });
Object.setPrototypeOf(AbortError.prototype, Error.prototype);

/** @param {{reason?: unknown}} [signal] */
export function abortError(signal) {
  const error = plainCodedError(Error, 'ABORT_ERR', 'The operation was aborted');
  error.name = 'AbortError';
  if (signal)
    Object.defineProperty(error, 'cause', { value: signal.reason, writable: true, configurable: true });
  return /** @type {Error} */ (Object.setPrototypeOf(error, AbortError.prototype));
}
