// Builds the objects that a program sees.
/** @import { Callable, LearnerObject, Runtime } from './types' */

export const DISPOSE = /** @type {symbol} */ (Reflect.get(Symbol, 'dispose'));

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
