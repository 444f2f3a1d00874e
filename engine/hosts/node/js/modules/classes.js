// Makes a class look like one of Node's, whose state is in the open, in members that start with "_".
/** @import { ApiRoles, Callable, LearnerObject, SomeFunction } from '../types' */
import host from 'given:host';

const { runtime } = host;
const { defineProperty, getOwnPropertyDescriptor, getOwnPropertyNames, getPrototypeOf } = Object;
const isInstance = Function.prototype[Symbol.hasInstance];

/** @param {object} source @param {object} target @param {string} prefix @param {ApiRoles} [roles] */
function frameMembers(source, target, prefix, roles = {}) {
  for (const name of getOwnPropertyNames(source)) {
    const property = getOwnPropertyDescriptor(source, name);
    const isMethod =
      typeof property?.value === 'function' && /^(?!constructor$|caller$|arguments$)[a-z]/.test(name);
    if (isMethod)
      defineProperty(target, name, {
        ...property,
        value: runtime.api(
          prefix + name,
          property.value,
          undefined,
          getOwnPropertyDescriptor(roles, name)?.value,
        ),
      });
    else if (property && !getOwnPropertyDescriptor(target, name)) defineProperty(target, name, property);
  }
}

/** @param {object} instance */
export const classNameOf = (instance) =>
  String(
    getOwnPropertyDescriptor(getPrototypeOf(instance), 'constructor')?.value?.name ??
      instance.constructor.name,
  );

/**
 * Gives it and its public methods API frames. As in Node, it can be called without `new`.
 * @template {SomeFunction & {prototype: object}} T
 * @param {string} name
 * @param {T} type
 * @param {string} prefix Of its methods' frames: "socket."
 * @param {ApiRoles} [roles]
 * @returns {T} The constructor that programs see.
 */
export function exposeClass(name, type, prefix, roles) {
  const construct = runtime.api(`new ${name}`, type);
  /** @type {Callable} */
  function Exposed(...args) {
    const self = runtime.apply(isInstance, type, [this]) ? this : Object.create(type.prototype);
    runtime.apply(construct, self, args);
    return self;
  }
  Exposed.prototype = type.prototype;
  defineProperty(Exposed, 'name', { value: name, configurable: true });
  defineProperty(Exposed, 'length', { value: type.length, configurable: true });
  const parent = getPrototypeOf(type.prototype);
  if (parent !== Object.prototype) Object.setPrototypeOf(Exposed, parent.constructor);
  frameMembers(type, Exposed, `${name}.`);
  frameMembers(type.prototype, type.prototype, prefix, roles);
  runtime.define(type.prototype, 'constructor', Exposed);
  runtime.describeAs(type.prototype, () => name);
  return /** @type {T} */ (/** @type {unknown} */ (Exposed));
}

/**
 * Node prints pages of its own inner state, which is not simulated. These fields are printed instead.
 * @param {object} prototype
 * @param {string} names With spaces between.
 */
export function printOnly(prototype, names) {
  /** @type {import('../../../common/js/types').Printer<LearnerObject>} */
  function print(depth, options, inspect) {
    if (depth < 0) return `[${classNameOf(this)}]`;
    const fields = Object.fromEntries(names.split(' ').map((name) => [name, this[name]]));
    return `${classNameOf(this)} ${inspect(fields, { ...options, depth }).replace(/\s*\}$/, ', … }')}`;
  }
  runtime.define(prototype, Symbol.for('nodejs.util.inspect.custom'), print);
}

/** Names the frames of methods that it inherits. @param {object} prototype @param {string} prefix @param {string} names */
export function frameInherited(prototype, prefix, names) {
  for (const name of names.split(' '))
    runtime.define(prototype, name, runtime.api(prefix + name, Reflect.get(prototype, name)));
}
