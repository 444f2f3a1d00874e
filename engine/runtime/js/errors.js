// V8's additions to Error, and what is printed for an error that nothing caught.

import { define } from './definitions.js';
import { createProperty, isObject, propertyOf } from './library/operations.js';

/** @param {import('./core').CoreNatives} core @param {import('./runtime').Runtime} runtime */
export function installErrors(core, runtime) {
  const type = runtime.library.types.Error;
  // Duktape's own accessors. Each error gets its `stack` when it is made: see errors.cpp.
  for (const key of ['stack', 'fileName', 'lineNumber']) Reflect.deleteProperty(type.prototype, key);

  const captureStackTrace = runtime.builtin('captureStackTrace', (target, below) => {
    if (!isObject(target)) throw new TypeError('Invalid argument');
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
    );
  };
}
