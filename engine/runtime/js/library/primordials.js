// Methods as they were before the learner's program ran, since writing one's own `call`, `bind` or `push` is
// a favourite exercise. Each takes its `this` first. Only the library's first bundle may import this.

/** @typedef {import('./kit.js').Any} Any */

const { bind, call: callMethod } = Function.prototype;

/**
 * Duktape calls through `call` and bound functions with no native frame, so recursion through these is as
 * deep as any other.
 * @param {Function} method
 * @returns {(self: Any, ...args: Any[]) => Any}
 */
export const uncurry = (method) => bind.call(callMethod, method);

export const call = uncurry(callMethod);
export const hasOwn = uncurry(Object.prototype.hasOwnProperty);
export const isEnumerable = uncurry(Object.prototype.propertyIsEnumerable);
export const push = uncurry(Array.prototype.push);
export const join = uncurry(Array.prototype.join);
export const sliceList = uncurry(Array.prototype.slice);
export const indexInList = uncurry(Array.prototype.indexOf);
export const slice = uncurry(String.prototype.slice);
export const indexOf = uncurry(String.prototype.indexOf);
export const repeat = uncurry(String.prototype.repeat);
export const codePointAt = uncurry(String.prototype.codePointAt);
// Duktape's own, which look at no symbol and leave RegExp.$1 alone.
export const split = uncurry(String.prototype.split);
export const replace = uncurry(String.prototype.replace);
export const exec = uncurry(RegExp.prototype.exec);
