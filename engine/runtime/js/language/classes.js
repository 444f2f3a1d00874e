// Constructors, `super()` and private members.

import { apply, create, defineProperty, getPrototypeOf, setPrototypeOf } from '../library/kit.js';
import { isObject, mention } from '../library/operations.js';
import { services } from './services.js';
import { UNINITIALIZED } from './support.js';
import { uninitialized } from './variables.js';

/** @import { Constructor, SomeFunction } from '../values' */

/**
 * One `#name` of one evaluation of a class. An object that has it keeps it in its slots, under `key`.
 * @typedef {object} PrivateName
 * @property {`#${string}`} key It ends in a field's name, or in "()", for runtime/memory/.
 * @property {string} name
 * @property {string} className
 * @property {'field' | 'method' | 'accessor'} kind
 * @property {boolean} isStatic
 * @property {SomeFunction | null} method
 * @property {SomeFunction | null} get
 * @property {SomeFunction | null} set
 */

const { construct } = Reflect;
let privateNameCount = 0;

/**
 * The slots of an object that has the private member.
 * @param {unknown} object
 * @param {PrivateName} member
 * @param {boolean} isWrite
 */
function slotsWith(object, member, isWrite) {
  const slots = services.natives.slotsOf(object);
  if (slots !== undefined && member.key in slots) return slots;
  const { name, className } = member;
  if (object === undefined || object === null) {
    throw new TypeError(
      isWrite
        ? `Cannot set properties of ${object} (setting '${name}')`
        : `Cannot read properties of ${object} (reading '${name}')`,
    );
  }
  if (member.kind !== 'field') {
    throw new TypeError(`Receiver must be ${member.isStatic ? '' : 'an instance of '}class ${className}`);
  }
  const action = isWrite ? `write private member ${name} to` : `read private member ${name} from`;
  throw new TypeError(`Cannot ${action} an object whose class did not declare it`);
}

export const helpers = {
  prototypeOf: getPrototypeOf,

  /**
   * @param {Constructor} type The constructor.
   * @param {unknown} [parent] Left out if there is no `extends`.
   */
  defineClass(type, parent) {
    if (parent === null) {
      setPrototypeOf(type.prototype, null);
    } else if (arguments.length > 1) {
      if (!services.natives.isConstructor(parent)) {
        throw new TypeError(`Class extends value ${mention(parent)} is not a constructor or null`);
      }
      /** @type {unknown} */
      const prototype = parent.prototype;
      if (prototype !== null && !isObject(prototype)) {
        throw new TypeError(
          `Class extends value does not have valid prototype property ${mention(prototype)}`,
        );
      }
      setPrototypeOf(type.prototype, prototype);
      setPrototypeOf(type, parent);
    }
    const property = create(null);
    property.writable = false;
    return defineProperty(type, 'prototype', property);
  },

  /** @param {string} name */
  calledWithoutNew(name) {
    throw new TypeError(
      `Class ${name ? `constructor ${name}` : 'constructors'} cannot be invoked without 'new'`,
    );
  },

  /**
   * @param {unknown} parent
   * @param {ArrayLike<unknown>} args
   * @param {Constructor} newTarget
   */
  constructParent(parent, args, newTarget) {
    if (!services.natives.isConstructor(parent)) {
      const name = parent === Function.prototype ? 'null' : mention(parent);
      throw new TypeError(`Super constructor ${name} of anonymous class is not a constructor`);
    }
    return construct(parent, args, newTarget);
  },

  superCalledTwice() {
    throw new ReferenceError('Super constructor may only be called once');
  },

  /**
   * What `new` gives for a derived class.
   * @param {unknown} returned
   * @param {unknown} self
   */
  derivedResult(returned, self) {
    if (isObject(returned)) return returned;
    if (returned !== undefined)
      throw new TypeError('Derived constructors may only return object or undefined');
    return self === UNINITIALIZED ? uninitialized('this') : self;
  },

  /**
   * @param {string} name
   * @param {string} className
   * @returns {PrivateName}
   */
  privateName(name, className) {
    /** @type {PrivateName['key']} */
    const key = `#${privateNameCount++}${name}`;
    return { key, name, className, kind: 'field', isStatic: false, method: null, get: null, set: null };
  },

  /**
   * @param {PrivateName} member
   * @param {'method' | 'get' | 'set'} kind
   * @param {SomeFunction} fn
   * @param {boolean} isStatic
   */
  privateMember(member, kind, fn, isStatic) {
    member.kind = kind === 'method' ? kind : 'accessor';
    member.key = `${member.key}()`;
    member.isStatic = isStatic;
    member[kind] = fn;
  },

  /**
   * @param {object} object
   * @param {PrivateName} member
   * @param {unknown} [value] Of a field.
   */
  addPrivate(object, member, value) {
    const slots = services.natives.ensureSlots(object);
    if (member.key in slots) {
      const what = member.kind === 'field' ? member.name : `private methods of class ${member.className}`;
      throw new TypeError(`Cannot initialize ${what} twice on the same object`);
    }
    slots[member.key] = member.kind === 'field' ? value : member.method;
  },

  /**
   * @param {unknown} object
   * @param {PrivateName} member
   */
  hasPrivate(object, member) {
    if (!isObject(object)) {
      throw new TypeError(`Cannot use 'in' operator to search for '${member.name}' in ${mention(object)}`);
    }
    const slots = services.natives.slotsOf(object);
    return slots !== undefined && member.key in slots;
  },

  /**
   * @param {unknown} object
   * @param {PrivateName} member
   */
  getPrivate(object, member) {
    const slots = slotsWith(object, member, false);
    if (member.kind !== 'accessor') return slots[member.key];
    if (!member.get) throw new TypeError(`'${member.name}' was defined without a getter`);
    return apply(member.get, object, []);
  },

  /**
   * @param {unknown} object
   * @param {PrivateName} member
   * @param {unknown} value
   */
  setPrivate(object, member, value) {
    const slots = slotsWith(object, member, true);
    if (member.kind === 'method') throw new TypeError(`Private method '${member.name}' is not writable`);
    if (member.kind === 'field') slots[member.key] = value;
    else if (member.set) apply(member.set, object, [value]);
    else throw new TypeError(`'${member.name}' was defined without a setter`);
    return value;
  },
};
