// The callbacks that a program gives a stream.

import { constructionFailure, runtime, words } from '../../../common/js/web-idl.js';

/** @import { LearnerObject, SomeFunction } from '../../../common/js/types' */

/**
 * @param {LearnerObject} owner
 * @param {string} role Its name in an error: "underlyingSink".
 * @param {string} names
 * @param {string} type The stream that is being constructed.
 * @returns {(((...args: unknown[]) => unknown) | undefined)[]}
 */
export const methodsOf = (owner, role, names, type) =>
  words(names).map((name) => {
    const method = owner[name];
    if (method === undefined) return undefined;
    if (typeof method !== 'function')
      throw new TypeError(constructionFailure(type, `${role}.${name} must be a function or undefined`));
    return (...args) => runtime.callBack(/** @type {SomeFunction} */ (method), owner, args);
  });
