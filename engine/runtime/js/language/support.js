import { create } from '../library/kit.js';
import { services } from './services.js';

/** @import { SomeFunction } from '../values' */

/** What a variable holds in its temporal dead zone: compile::kUninitialized. */
export const UNINITIALIZED = '\ufdd0tdz';

/** The top-level `let`, `const` and classes of scripts. */
export const lexicals = create(null);

/** `_$`. installLanguage() fills it with the `helpers` of each file. */
export const support = create(null);
support.lexicals = lexicals;

/**
 * Gives a compiled unit its support. See engine/compile/lower/lower_units.cpp for what each kind of unit returns.
 * @template Code
 * @param {number} unit
 * @param {SomeFunction} [closure] For a direct eval: a function that closes over the caller's variables.
 * @returns {Code}
 */
export function instantiate(unit, closure) {
  const shell = services.natives.instantiate(unit, closure);
  return /** @type {Code} */ (shell(support, unit));
}
