// V8's additions to Error, and what is printed for an error that nothing caught.

import { define } from './definitions.js';
import { isObject } from './library/operations.js';

/** @param {import('./engine').Engine} engine @param {import('./internals').Internals} internals */
export function installErrors(engine, internals) {
  const type = internals.global.Error;
  // Duktape's own accessors. Each error gets its `stack` when it is made: see errors.cpp.
  for (const key of ['stack', 'fileName', 'lineNumber']) delete type.prototype[key];

  const captureStackTrace = internals.builtin('captureStackTrace', (target, below) => {
    if (!isObject(target)) throw new TypeError('Invalid argument');
    engine.captureStack(target, below);
  });
  define(type, 'captureStackTrace', captureStackTrace);
  type.stackTraceLimit = 10;

  internals.hooks.uncaught = (error) => {
    let text;
    try {
      text = typeof error === 'string' ? error : internals.library.inspect(error);
      // The console puts an error that has no frames in brackets.
      if (text === `[${/** @type {Error} */ (error)?.stack}]`) text = text.slice(1, -1);
    } catch {
      text = engine.preview(error);
    }
    engine.log('Uncaught', `Uncaught ${text}`, error);
  };
}
