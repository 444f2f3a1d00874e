// Proxy. Duktape's own has seven of the traps, and cannot wrap another proxy. So each of the program's
// proxies is a Duktape proxy whose handler is a `Traps`, and the built-ins that Duktape would run without
// a trap are routed to it.

import { apply, connect, defineMembers, makeConstructor, natives, runtime } from '../kit.js';
import { isObject, lengthOf, mention, requireObjectCoercible, toKey } from '../operations.js';

/** @import { Descriptor, LearnerObject, SomeFunction } from '../../values' */

/** @type {import('../library').DuktapeBuiltIns['Reflect']} */
let reflect;

/** @type {(trap: string, key: unknown) => string} */
const falsish = (trap, key) => `'${trap}' on proxy: trap returned falsish for property '${mention(key)}'`;

/** A proxy's internal methods. Duktape calls seven of them, with a first argument that they do not need. */
export class Traps {
  /** @param {LearnerObject} target @param {LearnerObject} handler */
  constructor(target, handler) {
    /** Null once the proxy is revoked. @type {LearnerObject | null} */
    this.target = target;
    this.handler = handler;
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {SomeFunction} fallback Does the same to the target, if the handler has no such trap.
   */
  run(name, args, fallback) {
    if (this.target === null)
      throw new TypeError(`Cannot perform '${name}' on a proxy that has been revoked`);
    const trap = this.handler[name];
    if (trap === undefined || trap === null) return apply(fallback, undefined, args);
    if (typeof trap !== 'function') throw new TypeError(`${mention(trap)} is not a function`);
    return apply(trap, this.handler, args);
  }

  /** @param {unknown} _ @param {unknown} key @param {unknown} receiver */
  get(_, key, receiver) {
    return this.run('get', [this.target, toKey(key), receiver], runtime.library.getProperty);
  }

  /** @param {unknown} _ @param {PropertyKey} key @param {unknown} value @param {unknown} receiver */
  set(_, key, value, receiver) {
    return !!this.run('set', [this.target, toKey(key), value, receiver], runtime.library.setProperty);
  }

  /** @param {unknown} _ @param {unknown} key */
  has(_, key) {
    return !!this.run('has', [this.target, toKey(key)], reflect.has);
  }

  /** @param {unknown} _ @param {PropertyKey} key */
  deleteProperty(_, key) {
    return !!this.run('deleteProperty', [this.target, toKey(key)], runtime.library.deleteProperty);
  }

  ownKeys() {
    const keys = this.run('ownKeys', [this.target], reflect.ownKeys);
    if (!isObject(keys)) throw new TypeError('CreateListFromArrayLike called on non-object');
    return keys;
  }

  /** For Object.keys and JSON.stringify. */
  enumerableKeys() {
    const keys = [];
    const all = this.ownKeys();
    for (let at = 0; at < lengthOf(all); at++) {
      const key = all[at];
      if (typeof key === 'string' && this.describe(key)?.enumerable) keys[keys.length] = key;
    }
    return keys;
  }

  keysForIn() {
    const prototype = this.run('getPrototypeOf', [this.target], reflect.getPrototypeOf);
    return runtime.library.withInheritedKeys(this.enumerableKeys(), prototype);
  }

  /** @param {unknown} key @returns {Descriptor | undefined} */
  describe(key) {
    const found = this.run(
      'getOwnPropertyDescriptor',
      [this.target, toKey(key)],
      reflect.getOwnPropertyDescriptor,
    );
    if (found === undefined) return undefined;
    // Defining it somewhere fills in the fields that the trap left out.
    const holder = {};
    reflect.defineProperty(holder, 'it', found);
    return reflect.getOwnPropertyDescriptor(holder, 'it');
  }

  /** @param {unknown} _ @param {unknown} self @param {unknown[]} args */
  apply(_, self, args) {
    return this.run('apply', [this.target, self, args], apply);
  }

  /** @param {unknown} _ @param {unknown[]} args @param {unknown} newTarget */
  construct(_, args, newTarget) {
    const instance = this.run('construct', [this.target, args, newTarget], reflect.construct);
    if (!isObject(instance)) throw new TypeError('proxy [[Construct]] must return an object');
    return instance;
  }
}

/** @param {unknown} proxy Only a proxy is routed here. */
const trapsOf = (proxy) => /** @type {Traps} */ (natives.proxyHandlerOf(proxy));

/** @type {(proxy: unknown, name: string, ...args: unknown[]) => unknown} Runs one of the other six traps. */
function trap(proxy, name, ...args) {
  const traps = trapsOf(proxy);
  return traps.run(name, [traps.target, ...args], reflect[name]);
}

/** @type {(proxy: unknown, key: unknown) => Descriptor | undefined} */
const describe = (proxy, key) => trapsOf(proxy).describe(key);

/** @type {(proxy: unknown, key: unknown, descriptor: unknown) => unknown} */
function defineOrThrow(proxy, key, descriptor) {
  if (!trap(proxy, 'defineProperty', toKey(key), descriptor))
    throw new TypeError(falsish('defineProperty', key));
  return proxy;
}

/** @type {(proxy: unknown, name: string, ...args: unknown[]) => unknown} */
function trapOrThrow(proxy, name, ...args) {
  if (!trap(proxy, name, ...args)) throw new TypeError(`'${name}' on proxy: trap returned falsish`);
  return proxy;
}

/** @type {(proxy: LearnerObject, isFreezing: boolean) => unknown} SetIntegrityLevel. */
function lock(proxy, isFreezing) {
  trapOrThrow(proxy, 'preventExtensions');
  for (const key of reflect.ownKeys(proxy)) {
    const isValue = isFreezing && 'value' in (describe(proxy, key) ?? {});
    defineOrThrow(proxy, key, isValue ? { configurable: false, writable: false } : { configurable: false });
  }
  return proxy;
}

/** @type {(proxy: LearnerObject, isFreezing: boolean) => boolean} TestIntegrityLevel. */
function isLocked(proxy, isFreezing) {
  if (trap(proxy, 'isExtensible')) return false;
  for (const key of reflect.ownKeys(proxy)) {
    const property = describe(proxy, key);
    if (property?.configurable || (isFreezing && property?.writable)) return false;
  }
  return true;
}

/** Duktape looks a property up along the prototypes without running any trap. @param {unknown} prototype */
function refuseAsPrototype(prototype) {
  if (natives.proxyHandlerOf(prototype)) runtime.refuse('A Proxy as a prototype');
}

/** @type {Record<string, (proxy: LearnerObject, second: unknown, third: unknown) => unknown>} */
const REFLECT_ROUTES = {
  defineProperty: (proxy, key, descriptor) => !!trap(proxy, 'defineProperty', toKey(key), descriptor),
  getOwnPropertyDescriptor: describe,
  getPrototypeOf: (proxy) => trap(proxy, 'getPrototypeOf'),
  isExtensible: (proxy) => !!trap(proxy, 'isExtensible'),
  preventExtensions: (proxy) => !!trap(proxy, 'preventExtensions'),
  setPrototypeOf(proxy, prototype) {
    refuseAsPrototype(prototype);
    return !!trap(proxy, 'setPrototypeOf', prototype);
  },
};

/** @type {typeof REFLECT_ROUTES} */
const OBJECT_ROUTES = {
  create: refuseAsPrototype,
  defineProperty: defineOrThrow,
  defineProperties(proxy, given) {
    const descriptors = requireObjectCoercible(given);
    for (const key of reflect.ownKeys(descriptors)) defineOrThrow(proxy, key, descriptors[key]);
    return proxy;
  },
  freeze: (proxy) => lock(proxy, true),
  seal: (proxy) => lock(proxy, false),
  isFrozen: (proxy) => isLocked(proxy, true),
  isSealed: (proxy) => isLocked(proxy, false),
  getOwnPropertyDescriptor: describe,
  getPrototypeOf: REFLECT_ROUTES.getPrototypeOf,
  isExtensible: REFLECT_ROUTES.isExtensible,
  preventExtensions: (proxy) => trapOrThrow(proxy, 'preventExtensions'),
  setPrototypeOf(proxy, prototype) {
    refuseAsPrototype(prototype);
    return trapOrThrow(proxy, 'setPrototypeOf', prototype);
  },
  keys: (proxy) => trapsOf(proxy).enumerableKeys(),
};

function routeBuiltIns() {
  const { Object: object, objectMethods, protoAccessor } = runtime.library.duktape;
  const route = natives.routeProxies;
  /** @param {string} name */
  const positionOf = (name) => (name === 'setPrototypeOf' ? 1 : 0);
  for (const name of object.keys(REFLECT_ROUTES))
    route(reflect[name], positionOf(name), REFLECT_ROUTES[name]);
  for (const name of object.keys(OBJECT_ROUTES)) route(object[name], positionOf(name), OBJECT_ROUTES[name]);
  route(objectMethods.hasOwnProperty, -1, function (key) {
    return describe(this, key) !== undefined;
  });
  route(objectMethods.propertyIsEnumerable, -1, function (key) {
    return describe(this, key)?.enumerable === true;
  });
  route(objectMethods.isPrototypeOf, 0, function (proxy) {
    const prototype = trap(proxy, 'getPrototypeOf');
    return prototype === this || apply(objectMethods.isPrototypeOf, this, [prototype]);
  });
  route(protoAccessor.get, -1, function () {
    return trap(this, 'getPrototypeOf');
  });
  route(protoAccessor.set, 0, refuseAsPrototype);
}

/** @param {unknown} target @param {unknown} handler */
function createProxy(target, handler) {
  if (!isObject(target) || !isObject(handler)) {
    throw new TypeError('Cannot create proxy with a non-object as target or handler');
  }
  let innermost = target;
  while (natives.proxyHandlerOf(innermost)) innermost = trapsOf(innermost).target ?? {};
  return new runtime.library.duktape.Proxy(innermost, new Traps(target, handler));
}

/** @param {import('../../runtime').Runtime} runtime @returns The Proxy constructor. */
export default function installProxy(runtime) {
  connect(runtime);
  reflect = runtime.library.duktape.Reflect;
  routeBuiltIns();
  const type = makeConstructor('Proxy', 2, function (target, handler) {
    if (!runtime.isConstructing()) throw new TypeError("Constructor Proxy requires 'new'");
    return createProxy(target, handler);
  });
  defineMembers(type, 2, {
    revocable(target, handler) {
      const proxy = createProxy(target, handler);
      const revoke = () => {
        trapsOf(proxy).target = null;
      };
      return { proxy, revoke: runtime.builtin('', revoke, 0) };
    },
  });
  return type;
}
