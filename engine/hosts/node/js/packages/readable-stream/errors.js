// The package's errors, in Node 24's words. It calls each of these with `new`.
/** @import { LearnerObject } from '../../types' */
import host from 'given:host';
import {
  abortError,
  codedError,
  describeReceived,
  invalidArgument,
  invalidValue,
  outOfRange,
} from '../../errors.js';

const { runtime } = host;

/** @type {Record<string, string>} "%s" is the argument. */
const MESSAGES = {
  ERR_METHOD_NOT_IMPLEMENTED: 'The %s method is not implemented',
  ERR_MULTIPLE_CALLBACK: 'Callback called multiple times',
  ERR_STREAM_ALREADY_FINISHED: 'Cannot call %s after a stream was finished',
  ERR_STREAM_CANNOT_PIPE: 'Cannot pipe, not readable',
  ERR_STREAM_DESTROYED: 'Cannot call %s after a stream was destroyed',
  ERR_STREAM_PREMATURE_CLOSE: 'Premature close',
  ERR_STREAM_PUSH_AFTER_EOF: 'stream.push() after EOF',
  ERR_STREAM_UNABLE_TO_PIPE: 'Cannot pipe to a closed or destroyed stream',
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: 'stream.unshift() after end event',
  ERR_STREAM_WRITE_AFTER_END: 'write after end',
};
/** @type {Record<string, string>} */
const MESSAGES_OF_TYPE_ERRORS = {
  ERR_ILLEGAL_CONSTRUCTOR: 'Illegal constructor',
  ERR_MISSING_ARGS: 'The "%s" argument must be specified',
  ERR_STREAM_NULL_VALUES: 'May not write null values to stream',
  ERR_UNKNOWN_ENCODING: 'Unknown encoding: %s',
};

/** @param {string[]} names */
const eitherOf = (names) =>
  names.length < 3 ? names.join(' or ') : `${names.slice(0, -1).join(', ')}, or ${names[names.length - 1]}`;

/** @param {string[]} kinds */
function expectationOf(kinds) {
  const types = kinds.filter((kind) => /^(string|function)$/i.test(kind));
  const classes = kinds.filter((kind) => !types.includes(kind));
  const ofType = types.length > 0 ? `of type ${eitherOf(types).toLowerCase()} or ` : '';
  return `${ofType}an instance of ${eitherOf(classes)}`;
}

/** @type {Record<string, (...args: never[]) => Error>} */
export const codes = {
  /** @param {string} name @param {string | string[]} kinds @param {unknown} value */
  ERR_INVALID_ARG_TYPE: (name, kinds, value) =>
    invalidArgument(runtime, name, expectationOf([kinds].flat()), value),
  ERR_INVALID_ARG_VALUE: (name, value, reason) => invalidValue(runtime, name, value, reason),
  ERR_OUT_OF_RANGE: outOfRange,
  ERR_INVALID_RETURN_VALUE: (expected, name, value) =>
    codedError(
      TypeError,
      'ERR_INVALID_RETURN_VALUE',
      `Expected ${expected} to be returned from the "${name}" function but got ${describeReceived(runtime, value)}.`,
    ),
};
for (const [Type, messages] of /** @type {const} */ ([
  [Error, MESSAGES],
  [TypeError, MESSAGES_OF_TYPE_ERRORS],
])) {
  for (const code of Object.keys(messages))
    codes[code] = (subject) =>
      codedError(
        Type,
        code,
        messages[code].replace('%s', () => String(subject)),
      );
}

/** @param {unknown} _message @param {{cause?: unknown}} [options] */
export const AbortError = (_message, options) => abortError(options && { reason: options.cause });

/** @param {unknown} inner @param {LearnerObject | undefined} outer */
export function aggregateTwoErrors(inner, outer) {
  if (!inner || !outer || inner === outer) return inner || outer;
  if (!Array.isArray(outer.errors))
    return Object.assign(new AggregateError([outer, inner], String(outer.message)), { code: outer.code });
  outer.errors.push(inner);
  return outer;
}
