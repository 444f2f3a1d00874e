import { create } from '../library/kit.js';
import { host } from './host.js';

/** @typedef {import('../runtime').Any} Any */

/** What a variable holds in its temporal dead zone: compile::kUninitialized. */
export const HOLE = '\ufdd0tdz';

/** `_$`. installLanguage() fills it with the `helpers` of each file. @type {Record<string, Any>} */
export const support = create(null);

/**
 * Gives a compiled unit its support. See engine/compile/lower_units.cpp for what each kind of unit returns.
 * @param {number} unit
 * @param {Function} [closure] For a direct eval: a function that closes over the caller's variables.
 * @returns {Any}
 */
export function instantiate(unit, closure) {
  const shell = host.natives.instantiate(unit, closure);
  return shell(support);
}
