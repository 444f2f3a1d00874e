// Methods as they were before the learner's program ran, since writing one's own `call`, `bind` or `push` is

/** @import { SomeFunction } from '../values' */

// a favourite exercise. Each takes its `this` first. Only the library's first bundle may import this.

const { bind, call: callMethod } = Function.prototype;

/**
 * Duktape calls through `call` and bound functions with no native frame, so recursion through these is as
 * deep as any other.
 * @template This
 * @template {unknown[]} Args
 * @template Result
 * @param {(this: This, ...args: Args) => Result} method
 * @returns {(self: This, ...args: Args) => Result}
 */
export const uncurry = (method) => uncurryAs(method);

/**
 * The same, with a signature that the caller gives: for a method that is overloaded, or that converts its own
 * arguments.
 * @template {SomeFunction} Uncurried
 * @param {SomeFunction} method
 * @returns {Uncurried}
 */
export function uncurryAs(method) {
  return bind.call(callMethod, method);
}

/** @type {(fn: SomeFunction, self: unknown, ...args: unknown[]) => unknown} */
export const call = uncurryAs(callMethod);
export const hasOwn = uncurry(Object.prototype.hasOwnProperty);
export const isEnumerable = uncurry(Object.prototype.propertyIsEnumerable);
/** @type {<Item>(list: ArrayLike<Item>, ...items: NoInfer<Item>[]) => number} */
export const push = uncurry(Array.prototype.push);
/** @type {(list: unknown, separator: unknown) => string} */
export const join = uncurryAs(Array.prototype.join);
/** @type {<Item>(list: ArrayLike<Item>, start?: number, end?: number) => Item[]} */
export const sliceList = uncurry(Array.prototype.slice);
/** @type {<Item>(list: Item[], item: NoInfer<Item>, start?: number) => number} */
export const indexInList = uncurry(Array.prototype.indexOf);
/** @type {<Item>(list: Item[], compare?: (left: Item, right: Item) => number) => Item[]} */
export const sortList = uncurry(Array.prototype.sort);
export const slice = uncurry(String.prototype.slice);
export const indexOf = uncurry(String.prototype.indexOf);
export const repeat = uncurry(String.prototype.repeat);
/** @type {(text: string, at: number) => number} For a position inside the text. */
export const codePointAt = uncurryAs(String.prototype.codePointAt);
// Duktape's own, which look at no symbol and leave RegExp.$1 alone.
/** @type {(text: string, separator?: string, limit?: unknown) => string[]} */
export const split = uncurryAs(String.prototype.split);
/** @type {(text: string, pattern: string | RegExp, by: string | ((...match: string[]) => string)) => string} */
export const replace = uncurryAs(String.prototype.replace);
export const exec = uncurry(RegExp.prototype.exec);
