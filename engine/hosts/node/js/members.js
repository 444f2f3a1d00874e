// Builds the objects that a program sees: the simulated members, and a refusal for each other real one.
/** @import { Callable, LearnerObject, Runtime } from './types' */

export const DISPOSE = /** @type {symbol} */ (Reflect.get(Symbol, 'dispose'));

/**
 * Adds the members that `target` lacks. A function refuses when it is called, so that importing it is
 * harmless; any other member refuses when it is read.
 * @template {object} Target
 * @param {Runtime} runtime
 * @param {Target} target
 * @param {string} prefix
 * @param {string} functions Names, separated by spaces.
 * @param {string} [values]
 */
export function refuseMembers(runtime, target, prefix, functions, values = '') {
  /** @param {string} names */
  const missing = (names) => names.split(' ').filter((name) => name !== '' && !(name in target));
  for (const name of missing(functions)) {
    /** @type {LearnerObject} */ (target)[name] = function () {
      runtime.refuse(prefix + name);
    };
  }
  for (const name of missing(values)) {
    Object.defineProperty(target, name, { get: () => runtime.refuse(prefix + name), configurable: true });
  }
  return target;
}

/**
 * A module's exports: each function gets an API frame, and all are enumerable, as named imports need.
 * @template {Record<string, Callable | object | string>} Exports
 * @param {Runtime} runtime
 * @param {string} prefix
 * @param {Exports} members
 * @param {import('../../../runtime/js/runtime').ApiRoles} [roles]
 * @returns {Exports & LearnerObject}
 */
export function exportApis(runtime, prefix, members, roles = {}) {
  /** @type {Record<string, unknown>} */
  const exported = {};
  for (const name of Object.keys(members)) {
    const member = members[name];
    const role = Object.getOwnPropertyDescriptor(roles, name)?.value;
    exported[name] =
      typeof member === 'function' ? runtime.api(prefix + name, member, undefined, role) : member;
  }
  return /** @type {Exports} */ (exported);
}
