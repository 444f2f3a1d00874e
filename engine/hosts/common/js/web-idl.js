// What the web's interfaces have in common: conversions, hidden state, native-looking members, and
// Chromium's wording. https://webidl.spec.whatwg.org/

import idl from 'real:idl';

/** @import { Callable, HiddenSlots, Hiding, InterfaceObject, InterfaceOptions } from './types' */
/** @import { LearnerObject, Printer, ProxyTraps, SomeFunction, WebRuntime } from './types' */
/** @import { Traps } from '../../../runtime/js/library/lazy/proxy.entry.js' */
/** @typedef {import('./types').Runtime} Runtime */

/** The runtime's services. Filled in by connect(). */
export const runtime = /** @type {WebRuntime} */ ({});

/** @type {symbol} */
let slotsKey;

/** Each bundle calls this first. @param {Runtime} given */
export function connect(given) {
  Object.setPrototypeOf(runtime, given);
  slotsKey = runtime.hiddenKey('webSlots');
}

/** @param {unknown} value @returns {value is LearnerObject} */
export const isObject = (value) =>
  (typeof value === 'object' && value !== null) || typeof value === 'function';

/** @param {unknown} value @returns {value is LearnerObject & Iterable<unknown>} */
export const isSequence = (value) => isObject(value) && typeof value[Symbol.iterator] === 'function';

/** Options that may have been left out. @param {unknown} value @returns {LearnerObject} */
export const toDictionary = (value) => (isObject(value) ? value : {});

/** https://webidl.spec.whatwg.org/#es-long, which is what the operator does to any value. @param {unknown} value */
export const toLong = (value) => /** @type {number} */ (value) | 0;

/** @typedef {Hiding<{brand?: string}>} PlatformObject */

/** Whether it is an object of the host's, and not the learner's own. @param {unknown} value */
export const isPlatformObject = (value) => isObject(value) && value[slotsKey] !== undefined;

/** For an interface that keeps no slots. @param {object} prototype */
export function markAsPlatformObject(prototype) {
  /** @type {PlatformObject} */ (prototype)[slotsKey] = {};
}

/**
 * The slots of one interface and its subclasses. They carry its name, so their type is checked at run time,
 * even in another bundle.
 * @template {object} Slots
 * @param {string} brand "Blob"
 * @returns {HiddenSlots<Slots>}
 */
export function declareSlots(brand) {
  /** @param {unknown} value */
  function find(value) {
    const slots = /** @type {PlatformObject | undefined} */ (value)?.[slotsKey];
    return slots?.brand === brand ? /** @type {Slots} */ (slots) : undefined;
  }
  /** @param {unknown} self */
  function of(self) {
    const slots = find(self);
    if (slots) return slots;
    throw new TypeError('Illegal invocation');
  }
  /** @param {object} self @param {Slots & {brand?: string}} slots */
  function set(self, slots) {
    slots.brand = brand;
    /** @type {PlatformObject} */ (self)[slotsKey] = slots;
  }
  return {
    find,
    of,
    set,
    create(type, slots) {
      const instance = Object.create(type.prototype);
      set(instance, slots);
      return instance;
    },
    expose(prototype, names, isWritable) {
      for (const name of names) {
        /** @this {unknown} */
        function get() {
          return of(this)[name];
        }
        /** @this {unknown} @param {unknown} value */
        function assign(value) {
          of(this)[name] = /** @type {Slots[typeof name]} */ (value);
        }
        defineAccessor(prototype, name, get, isWritable ? assign : undefined);
      }
    },
  };
}

/**
 * A proxy without the bundle behind a program's `Proxy`, which is slower. The console and Reflect take every
 * handler for that bundle's `Traps`, so this one has the members that they use.
 * @param {LearnerObject} target
 * @param {ProxyTraps} traps
 * @returns {object}
 */
export function createProxy(target, traps) {
  const { duktape, setProperty, deleteProperty, withInheritedKeys } = runtime.library;
  const enumerableKeys = () => traps.ownKeys?.() ?? Object.keys(target);
  /** @type {ProxyTraps & Pick<Traps, 'target' | 'run' | 'enumerableKeys' | 'keysForIn' | 'describe'>} */
  const handler = {
    target,
    run: (_name, args, fallback) => runtime.apply(fallback, undefined, args),
    enumerableKeys,
    keysForIn: () => withInheritedKeys(enumerableKeys(), Object.getPrototypeOf(target)),
    describe: (key) => duktape.Reflect.getOwnPropertyDescriptor(target, /** @type {PropertyKey} */ (key)),
    get: (_, key) => target[key],
    set: (_, key, value) => setProperty(target, key, value, target),
    deleteProperty: (_, key) => deleteProperty(target, key),
  };
  return new duktape.Proxy(target, Object.assign(handler, traps));
}

/** @param {string} method @param {string} type @param {string} reason */
export const failure = (method, type, reason) => `Failed to execute '${method}' on '${type}': ${reason}`;

/** @param {string} type @param {string} reason */
export const constructionFailure = (type, reason) => `Failed to construct '${type}': ${reason}`;

/**
 * Gives each method an API frame.
 * @param {object} target
 * @param {string} prefix Of the frames' names: "classList."
 * @param {import('../../../runtime/js/runtime').ApiRoles} [roles]
 */
function frameMethods(target, prefix, roles = {}) {
  for (const key of Object.keys(target)) {
    const method = Object.getOwnPropertyDescriptor(target, key)?.value;
    const role = Object.getOwnPropertyDescriptor(roles, key)?.value;
    if (typeof method === 'function' && key !== 'constructor')
      /** @type {LearnerObject} */ (target)[key] = runtime.api(prefix + key, method, undefined, role);
  }
}

/**
 * Gives a finished object the checks of its Web IDL, and a refusal for each real member that it lacks.
 * @template {object} T
 * @param {T} value
 * @param {string} path Where the real engine has it: "crypto", "URL".
 * @param {string} [prefix] Of its members' names in a refusal.
 */
export const conform = (value, path, prefix) => runtime.surface.conform(value, path, idl, prefix);

/** @type {Record<string, object | undefined>} */
const recordPrototypes = Object.create(null);

/**
 * Makes plain fields an instance of a real class that holds nothing but data.
 * @template {object} T @param {string} name The class's. @param {T} fields @returns {T}
 */
export function asRecord(name, fields) {
  recordPrototypes[name] ??= conform(
    {
      toJSON() {
        return { ...this };
      },
    },
    `${name}.prototype`,
  );
  return Object.setPrototypeOf(fields, recordPrototypes[name]);
}

/** `conform` for global functions that are made at their first use. @template {object} T @param {T} functions By name. */
export const conformFunctions = (functions) => runtime.surface.conformFunctions(functions, idl);

/**
 * Makes a class look and behave like the real one. Define all its members first.
 * @template {InterfaceObject & SomeFunction} T
 * @param {string} name
 * @param {T} type
 * @param {InterfaceOptions} [options]
 * @returns {T} The constructor that programs see.
 */
export function createInterface(name, type, { prefix = '', isAbstract = false, roles } = {}) {
  frameMethods(type.prototype, prefix, roles);
  frameMethods(type, `${name}.`);
  const exposed = runtime.apiConstructor(name, isAbstract ? withoutConstructor(name, type) : type);
  runtime.define(type.prototype, 'constructor', exposed);
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: name, configurable: true });
  return conform(exposed, name, prefix);
}

/**
 * The same, as a global.
 * @template {InterfaceObject & SomeFunction} T
 * @param {string} name
 * @param {T} type
 * @param {InterfaceOptions} [options]
 */
export function defineInterface(name, type, options) {
  const exposed = createInterface(name, type, options);
  runtime.define(runtime.global, name, exposed);
  return exposed;
}

/** @template {InterfaceObject & SomeFunction} T @param {string} name @param {T} type @returns {T} */
function withoutConstructor(name, type) {
  const illegal = () => {
    if (idl.interfaces[name]?.new) runtime.refuse(`new ${name}()`);
    throw runtime.apiDialect.illegalConstructor(name);
  };
  illegal.prototype = type.prototype;
  return Object.assign(illegal, type);
}

/**
 * @param {object} target
 * @param {string} name
 * @param {(this: unknown) => unknown} get
 * @param {(this: unknown, value: unknown) => void} [set]
 */
export function defineAccessor(target, name, get, set) {
  Object.defineProperty(target, name, { get, set, configurable: true });
}

/**
 * `entries`, `keys`, `values` and `forEach`, for a list of names and values.
 * @param {object} prototype
 * @param {(self: unknown) => unknown[][]} pairsOf
 */
export function includePairIteration(prototype, pairsOf) {
  /** @param {(pair: unknown[]) => unknown} pick @returns {Callable} */
  const iterate = (pick) =>
    function () {
      return pairsOf(this).map(pick).values();
    };
  const methods = {
    entries: iterate((pair) => pair.slice()),
    keys: iterate((pair) => pair[0]),
    values: iterate((pair) => pair[1]),
    /** @param {Callable} callback @param {unknown} self */
    forEach(callback, self) {
      for (const [name, value] of pairsOf(this)) runtime.apply(callback, self, [value, name, this]);
    },
  };
  Object.assign(prototype, methods);
  runtime.define(prototype, Symbol.iterator, methods.entries);
}

/** @param {string} text */
export function words(text) {
  const trimmed = text.trim();
  return trimmed === '' ? [] : trimmed.split(/\s+/);
}

/** Says how the console prints an instance. @template {object} T @param {T} prototype @param {Printer<T>} print */
export function printAs(prototype, print) {
  runtime.define(prototype, Symbol.for('nodejs.util.inspect.custom'), print);
}

/** The console shows these accessors as if they were fields. @param {object} prototype @param {readonly string[]} names */
export function printFields(prototype, names) {
  printAs(/** @type {LearnerObject} */ (prototype), function (depth, options, inspect) {
    if (!isPlatformObject(this)) return this;
    const { name } = this.constructor;
    if (depth < 0) return `[${name}]`;
    /** @type {Record<string, unknown>} */
    const fields = {};
    for (const key of names) fields[key] = this[key];
    return `${name} ${inspect(fields, { ...options, depth })}`;
  });
}
