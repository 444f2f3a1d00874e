// Global declarations, `with`, and the errors of variables.

import { create, defineProperty, getOwnPropertyDescriptor, runtime } from '../library/kit.js';
import { isObject } from '../library/operations.js';
import { intrinsics } from './intrinsics.js';
import { services } from './services.js';
import { lexicals, UNINITIALIZED } from './support.js';

const { abs, ceil, floor } = Math;

/** An empty loop with fewer iterations than this runs them all. */
const MIN_ITERATIONS_TO_SKIP = 1000;
/** Those that are left to run show the learner how the loop ends. */
const ITERATIONS_TO_KEEP = 3;

/** The `var`s and functions of scripts, which a later `let` may not repeat. @type {Record<string, true>} */
const scriptVars = create(null);

/** @param {string} name */
function alreadyDeclared(name) {
  return new SyntaxError(`Identifier '${name}' has already been declared`);
}

/**
 * Nothing is declared unless everything can be.
 * https://tc39.es/ecma262/#sec-globaldeclarationinstantiation
 * @param {string[]} lexicalNames
 * @param {string[]} vars
 * @param {string[]} functions
 * @param {boolean} [isEval] What an eval declares can be deleted.
 */
export function declareGlobals(lexicalNames, vars, functions, isEval = false) {
  const { global } = runtime;
  for (const name of lexicalNames) {
    const isFixed = getOwnPropertyDescriptor(global, name)?.configurable === false;
    if (name in lexicals || name in scriptVars || isFixed) throw alreadyDeclared(name);
  }
  for (const names of [vars, functions]) {
    for (const name of names) if (name in lexicals) throw alreadyDeclared(name);
  }
  for (const name of functions) {
    const existing = getOwnPropertyDescriptor(global, name);
    if (existing && !existing.configurable && !(existing.writable && existing.enumerable)) {
      throw isEval ? new TypeError(`Cannot redefine property: ${name}`) : alreadyDeclared(name);
    }
  }

  for (const name of lexicalNames) lexicals[name] = UNINITIALIZED;
  for (const names of [vars, functions]) {
    for (const name of names) {
      const existing = getOwnPropertyDescriptor(global, name);
      if (!existing || (names === functions && existing.configurable)) {
        defineProperty(global, name, {
          value: undefined,
          writable: true,
          enumerable: true,
          configurable: isEval,
        });
      }
      if (!isEval) scriptVars[name] = true;
    }
  }
}

/**
 * @param {string} name
 * @returns {never}
 */
export function uninitialized(name) {
  throw new ReferenceError(
    name === 'this'
      ? "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
      : `Cannot access '${name}' before initialization`,
  );
}

export const helpers = {
  declareGlobals,
  uninitialized,

  assignConstant() {
    throw new TypeError('Assignment to constant variable.');
  },

  /**
   * The first of the other arguments, the objects of `with` statements, that has the variable.
   * @param {string} name
   */
  findIn(name) {
    for (let index = 1; index < arguments.length; index++) {
      /** @type {import('../values').LearnerObject} */
      const object = arguments[index];
      if (!(name in object)) continue;
      const hidden = object[intrinsics.unscopables];
      if (!isObject(hidden) || !hidden[name]) return object;
    }
    return undefined;
  },

  /**
   * The value that an empty loop's counter has a few iterations before the end.
   * @param {unknown} counter
   * @param {'<' | '<=' | '>' | '>='} comparison
   * @param {unknown} limit
   * @param {number} step
   */
  skipAhead(counter, comparison, limit, step) {
    if (typeof counter !== 'number' || typeof limit !== 'number') return counter;
    const isExact = floor(counter) === counter && floor(step) === step && abs(counter) + abs(limit) < 2 ** 52;
    const approaches = comparison === '<' || comparison === '<=' ? step > 0 : step < 0;
    const iterations = ceil((limit - counter) / step);
    if (!isExact || !approaches || iterations < MIN_ITERATIONS_TO_SKIP) return counter;
    const skipped = iterations - ITERATIONS_TO_KEEP;
    services.hooks.skipIterations(skipped);
    return counter + skipped * step;
  },
};
