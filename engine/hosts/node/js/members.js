// Builds the objects that a program sees.
/** @import { Callable, LearnerObject, Runtime } from './types' */

export const DISPOSE = /** @type {symbol} */ (Reflect.get(Symbol, 'dispose'));

/** Any value, as something whose properties can be read. @param {unknown} value @returns {LearnerObject} */
export const asFields = (value) => Object(value);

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

/** A member that is made when it is first read, since it needs a bundle. @param {object} holder @param {string} name @param {() => unknown} make */
export function defineLazily(holder, name, make) {
  /** @param {unknown} value */
  function set(value) {
    Reflect.defineProperty(holder, name, { value, writable: true, enumerable: true, configurable: true });
    return value;
  }
  Object.defineProperty(holder, name, { get: () => set(make()), set, enumerable: true, configurable: true });
}
