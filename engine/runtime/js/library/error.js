// The error constructors, with `cause`, and AggregateError.

import {
  create,
  defineMembers,
  getPrototypeOf,
  makeConstructor,
  natives,
  ownKeys,
  replaceConstructor,
  runtime,
  setPrototypeOf,
} from './kit.js';
import { isObject, iterate, propertyOf, stringOf } from './operations.js';
import { push } from './primordials.js';

/** @import { Callable } from '../values' */

const DuktapeError = Error;

/**
 * @param {ErrorConstructor} original Duktape's constructor, which gives the object its kind and its stack.
 * @param {object | null} prototype
 * @param {unknown} message
 * @param {unknown} options
 */
function createError(original, prototype, message, options) {
  const error = message === undefined ? new original() : new original(stringOf(message));
  setPrototypeOf(error, prototype);
  if (isObject(options) && 'cause' in options) runtime.define(error, 'cause', options.cause);
  return error;
}

/** @param {ErrorConstructor} original */
function replaceErrorType(original) {
  const type = replaceConstructor(original, 1, function (message, options) {
    const prototype = runtime.isConstructing() ? getPrototypeOf(this) : original.prototype;
    return createError(original, prototype, message, options);
  });
  for (const key of ownKeys(original)) {
    if (key !== 'name' && key !== 'length' && key !== 'prototype')
      runtime.define(type, key, propertyOf(original, key));
  }
  return type;
}

export function installErrors() {
  const base = replaceErrorType(DuktapeError);
  defineMembers(base, 1, { isError: (value) => natives.kindOf(value) === 'Error' });
  for (const original of [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError]) {
    setPrototypeOf(replaceErrorType(original), base);
  }

  const prototype = create(base.prototype);
  runtime.define(prototype, 'name', 'AggregateError');
  runtime.define(prototype, 'message', '');
  /** @type {Callable} */
  function construct(errors, message, options) {
    const parent = runtime.isConstructing() ? getPrototypeOf(this) : prototype;
    const error = createError(DuktapeError, parent, message, options);
    /** @type {unknown[]} */
    const list = [];
    iterate(errors, (item) => push(list, item));
    runtime.define(error, 'errors', list);
    return error;
  }
  const type = setPrototypeOf(makeConstructor('AggregateError', 2, construct, prototype), base);
  runtime.define(runtime.global, 'AggregateError', type);
}
