/** @import { LearnerObject } from '../../types' */
import host from 'given:host';
import { requireObject } from '../../errors.js';
import { messageOf } from './messages.js';

const { runtime } = host;

const CODE = 'ERR_ASSERTION';

/** @this {object} @param {unknown} options @returns {Error} */
export function AssertionError(options) {
  requireObject(runtime, options, 'options');
  const { actual, expected, operator, message } = options;
  const error = Object.setPrototypeOf(new Error(messageOf(options)), Object.getPrototypeOf(this));
  error.stack = `AssertionError [${CODE}]${String(error.stack).replace(/^\w+/, '')}`;
  runtime.define(error, 'name', 'AssertionError');
  return Object.assign(error, {
    generatedMessage: !message,
    code: CODE,
    actual,
    expected,
    operator,
    diff: 'simple',
  });
}
Object.defineProperty(AssertionError, 'name', { value: 'AssertionError' });
Object.setPrototypeOf(AssertionError, Error);
Object.setPrototypeOf(AssertionError.prototype, Error.prototype);
runtime.define(
  AssertionError.prototype,
  'toString',
  /** @this {Error} */ function () {
    return `${this.name} [${CODE}]: ${this.message}`;
  },
);
runtime.define(
  AssertionError.prototype,
  Symbol.for('nodejs.util.inspect.custom'),
  /** @this {Error} */ function () {
    return runtime.library.inspect(this, { customInspect: false, depth: 0 });
  },
);

/**
 * @param {LearnerObject} options
 * @param {string} [usual] The message, unless the program has given one.
 * @param {LearnerObject} [fields] What the error says, where that is not what its message compares.
 * @returns {never}
 */
export function fail(options, usual, fields) {
  if (options.message instanceof Error) throw options.message;
  const error = AssertionError.call(Object.create(AssertionError.prototype), {
    ...options,
    message: options.message ?? usual,
  });
  throw Object.assign(error, { generatedMessage: !options.message }, fields);
}
