// V8's additions to Error, and what is printed for an error that nothing caught.

import { define } from './definitions.js';
import { getOwnPropertyDescriptor, getPrototypeOf } from './library/kit.js';
import { createProperty, isObject, propertyOf, stringOf } from './library/operations.js';
import { hasOwn } from './library/primordials.js';

/** @import { LearnerObject } from './values' */

const { isExtensible } = Object;

/**
 * The getter and the setter of every `stack`. Its lines are captured when the error is made, but V8 writes its
 * heading only when it is first read. So it has the `name` that a subclass's constructor has set in between.
 * @param {import('./runtime').Runtime} runtime
 */
function makeStackAccessors(runtime) {
  /** The lines as errors.cpp leaves them, and later `{value}`. */
  const STACK = runtime.hiddenKey('stack');
  const FIRST_MESSAGE = runtime.hiddenKey('firstMessage');
  const LIBRARY_CALLS = runtime.hiddenKey('libraryCalls');
  /** Marks a host's own Error.prepareStackTrace, which writes what would be written anyway. */
  const IS_USUAL = runtime.hiddenKey('writesUsualStack');
  let isPreparing = false;

  /** @param {unknown} value @returns {LearnerObject | undefined} */
  function holderOf(value) {
    if (!isObject(value) || runtime.natives.proxyHandlerOf(value)) return undefined;
    if (hasOwn(value, STACK)) return value;
    return runtime.dialect.keepsFirstMessage ? undefined : holderOf(getPrototypeOf(value));
  }

  /** @param {LearnerObject} error */
  function headingOf(error) {
    const { name = 'Error' } = error;
    const isFirst = runtime.dialect.keepsFirstMessage && hasOwn(error, FIRST_MESSAGE);
    const message = isFirst ? error[FIRST_MESSAGE] : error.message;
    const [start, end] = [stringOf(name), message === undefined ? '' : stringOf(message)];
    return start === '' || end === '' ? start + end : `${start}: ${end}`;
  }

  /** @param {LearnerObject} error @param {string} lines @returns {unknown} */
  function writeStack(error, lines) {
    const type = runtime.library.types.Error;
    const prepare = getOwnPropertyDescriptor(type, 'prepareStackTrace')?.value;
    if (isPreparing || typeof prepare !== 'function' || hasOwn(prepare, IS_USUAL))
      return headingOf(error) + lines;
    const sites = runtime.loadBundle('call-sites.js')(lines, Number(error[LIBRARY_CALLS]));
    isPreparing = true;
    try {
      return runtime.apply(prepare, type, [error, sites]);
    } finally {
      isPreparing = false;
    }
  }

  /** @this {unknown} */
  function getStack() {
    const error = holderOf(this);
    const kept = error?.[STACK];
    if (!error || typeof kept !== 'string') return isObject(kept) ? kept.value : undefined;
    // For a getter of `name` that reads the stack, or throws.
    error[STACK] = { value: `Error${kept}` };
    const value = writeStack(error, kept);
    error[STACK] = { value };
    return value;
  }

  /** @this {unknown} @param {unknown} value */
  function setStack(value) {
    const error = holderOf(this);
    if (error) error[STACK] = { value };
  }

  return { getStack: runtime.builtin('', getStack), setStack: runtime.builtin('', setStack) };
}

/** @param {import('./core').CoreNatives} core @param {import('./runtime').Runtime} runtime */
export function installErrors(core, runtime) {
  const type = runtime.library.types.Error;
  // Duktape's own accessors. Each error gets its `stack` when it is made: see errors.cpp.
  for (const key of ['stack', 'fileName', 'lineNumber']) Reflect.deleteProperty(type.prototype, key);

  const captureStackTrace = runtime.builtin('captureStackTrace', (target, below) => {
    if (!isObject(target) || runtime.natives.proxyHandlerOf(target)) throw new TypeError('invalid_argument');
    if (!isExtensible(target)) throw new TypeError('Cannot define property stack, object is not extensible');
    core.captureStack(target, below);
  });
  define(type, 'captureStackTrace', captureStackTrace);
  createProperty(type, 'stackTraceLimit', 10);

  runtime.hooks.uncaught = (error, rejected) => {
    let text;
    try {
      text = typeof error === 'string' ? error : runtime.library.inspect(error);
      // The console puts an error that has no frames in brackets.
      if (text === `[${propertyOf(error, 'stack')}]`) text = text.slice(1, -1);
    } catch {
      text = core.preview(error);
    }
    const what = core.isStackOverflow(error) ? 'overflow' : rejected ? 'rejection' : 'error';
    core.logUncaught(
      what,
      `Uncaught ${text}`,
      core.positionOf(error)?.range,
      runtime.promises.stateOf(rejected)?.id,
      [error],
    );
  };
  return makeStackAccessors(runtime);
}
