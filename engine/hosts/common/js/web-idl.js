// What the web's interfaces have in common: hidden state, native-looking members, and Chromium's wording.

/** @typedef {import('../../../runtime/js/runtime').Runtime} Runtime */
/** @typedef {import('../../../runtime/js/runtime').Any} Any */
/** @typedef {import('../../../runtime/js/runtime').AnyFunction} AnyFunction */

/** The runtime's services. Filled in by connect(). */
export const runtime = /** @type {Runtime} */ ({});

/** @type {symbol} */
let slotsKey;

/** Each bundle calls this first. @param {Runtime} given */
export function connect(given) {
  Object.setPrototypeOf(runtime, given);
  slotsKey = given.hiddenKey('webSlots');
}

/** @param {unknown} value @returns {value is Any} */
export const isObject = (value) =>
  (typeof value === 'object' && value !== null) || typeof value === 'function';

/** Gives an object state that no program can see. @param {Any} object @param {object} slots */
export function setSlots(object, slots) {
  object[slotsKey] = slots;
}

/** @param {unknown} value @returns {Any} Undefined if it has none. */
export const findSlots = (value) => (isObject(value) ? value[slotsKey] : undefined);

/** @param {unknown} self The `this` of a method. @returns {Any} */
export function slotsOf(self) {
  const slots = findSlots(self);
  if (slots === undefined) throw new TypeError('Illegal invocation');
  return slots;
}

/**
 * An instance that the engine makes, without the constructor that programs call.
 * @param {{prototype: object}} type
 * @param {object} slots
 * @returns {Any}
 */
export function createInstance(type, slots) {
  const instance = Object.create(type.prototype);
  setSlots(instance, slots);
  return instance;
}

/**
 * A program may have a `Proxy` of its own.
 * @param {Any} target
 * @param {ProxyHandler<Any>} handler
 * @returns {Any}
 */
export const createProxy = (target, handler) => new runtime.library.duktape.Proxy(target, handler);

/** @param {string} method @param {string} type @param {string} reason */
export const failure = (method, type, reason) => `Failed to execute '${method}' on '${type}': ${reason}`;

/**
 * Gives each method an API frame.
 * @param {Any} target
 * @param {string} prefix Of the frames' names: "classList."
 */
export function frameMethods(target, prefix) {
  for (const key of Object.keys(target)) {
    const method = Object.getOwnPropertyDescriptor(target, key)?.value;
    if (typeof method === 'function' && key !== 'constructor')
      target[key] = runtime.api(prefix + key, method);
  }
}

/** @typedef {{prefix?: string, isAbstract?: boolean}} InterfaceOptions A program cannot construct an abstract one. */

/**
 * Makes a class look and behave like a built-in one.
 * @param {string} name
 * @param {Any} type
 * @param {InterfaceOptions} [options]
 * @returns {Any} The constructor that programs see.
 */
export function createInterface(name, type, { prefix = '', isAbstract = false } = {}) {
  frameMethods(type.prototype, prefix);
  frameMethods(type, `${name}.`);
  const exposed = runtime.apiConstructor(name, isAbstract ? withoutConstructor(name, type) : type);
  runtime.define(type.prototype, 'constructor', exposed);
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: name, configurable: true });
  return exposed;
}

/** The same, as a global. @param {string} name @param {Any} type @param {InterfaceOptions} [options] */
export function defineInterface(name, type, options) {
  const exposed = createInterface(name, type, options);
  runtime.define(runtime.global, name, exposed);
  return exposed;
}

/** @param {string} name @param {Any} type */
function withoutConstructor(name, type) {
  /** @type {Any} */
  const illegal = () => {
    throw new TypeError(`Failed to construct '${name}': Illegal constructor`);
  };
  illegal.prototype = type.prototype;
  return Object.assign(illegal, type);
}

/**
 * @param {object} target
 * @param {string} name
 * @param {(this: Any) => unknown} get
 * @param {(this: Any, value: Any) => void} [set]
 */
export function defineAccessor(target, name, get, set) {
  Object.defineProperty(target, name, { get, set, configurable: true });
}

/** Read-only properties that show the slots of the same names. @param {object} target @param {string[]} names */
export function exposeSlots(target, names) {
  for (const name of names) {
    defineAccessor(target, name, function () {
      return slotsOf(this)[name];
    });
  }
}

/**
 * Members of the real interface that are not simulated. Using one stops the run, by name.
 * @param {object} target
 * @param {string} prefix "element."
 * @param {string} names Separated by white space.
 */
export function refuseMembers(target, prefix, names) {
  for (const name of words(names)) {
    const refuse = () => runtime.refuse(prefix + name);
    defineAccessor(target, name, refuse, refuse);
  }
}

/**
 * `entries`, `keys`, `values` and `forEach`, for a list of names and values.
 * @param {Any} prototype
 * @param {(self: unknown) => string[][]} pairsOf
 */
export function includePairIteration(prototype, pairsOf) {
  /** @param {(pair: string[]) => unknown} pick @returns {AnyFunction} */
  const iterate = (pick) =>
    function () {
      return pairsOf(this).map(pick).values();
    };
  prototype.entries = iterate((pair) => pair.slice());
  prototype.keys = iterate((pair) => pair[0]);
  prototype.values = iterate((pair) => pair[1]);
  prototype.forEach = function (/** @type {AnyFunction} */ callback, /** @type {unknown} */ self) {
    for (const [name, value] of pairsOf(this)) callback.call(self, value, name, this);
  };
  runtime.define(prototype, Symbol.iterator, prototype.entries);
}

/** @param {string} text */
export const words = (text) => text.split(/\s+/).filter((word) => word !== '');

/** Says how the console prints an instance. @param {object} prototype @param {AnyFunction} print */
export function printAs(prototype, print) {
  runtime.define(prototype, Symbol.for('nodejs.util.inspect.custom'), print);
}

/** The console shows these accessors as if they were fields. @param {object} prototype @param {string[]} names */
export function printFields(prototype, names) {
  printAs(prototype, function (depth, options, inspect) {
    if (findSlots(this) === undefined) return this;
    const { name } = this.constructor;
    if (depth < 0) return `[${name}]`;
    /** @type {Record<string, unknown>} */
    const fields = {};
    for (const key of names) fields[key] = this[key];
    return `${name} ${inspect(fields, { ...options, depth })}`;
  });
}
