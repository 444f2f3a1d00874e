/** @import { Callable, Host, LearnerObject } from '../types' */
import { codedError, requireFunction, requireObject, requireString } from '../errors.js';
import { asFields, exportApis } from '../members.js';

const CUSTOM_PROMISIFY = Symbol.for('nodejs.util.promisify.custom');

/** @param {Host} host */
export function createUtil(host) {
  const { runtime } = host;
  const { promises } = runtime;

  /** @param {unknown} original */
  function promisify(original) {
    requireFunction(runtime, original, 'original');
    const custom = /** @type {typeof original & LearnerObject} */ (original)[CUSTOM_PROMISIFY];
    if (custom) return custom;
    // Some of Node's functions call back with several values.
    const fields = /** @type {string[] | undefined} */ (
      asFields(original)[runtime.hiddenKey('promisifiedFields')]
    );
    const name = original.name || 'promisified';
    const promisified = runtime.api(
      name,
      /** @this {unknown} @param {unknown[]} args */ function (...args) {
        const { promise, resolve, reject } = promises.defer(name);
        /** @type {(error: unknown, ...values: unknown[]) => void} */
        function settle(error, ...values) {
          if (error) return reject(error);
          resolve(
            fields && values.length > 1
              ? Object.fromEntries(fields.map((field, at) => [field, values[at]]))
              : values[0],
          );
        }
        try {
          runtime.apply(original, this, [...args, runtime.api('callback', settle)]);
        } catch (error) {
          reject(error);
        }
        return promise;
      },
    );
    runtime.define(promisified, CUSTOM_PROMISIFY, promisified);
    return promisified;
  }

  /** @param {unknown} original */
  function callbackify(original) {
    requireFunction(runtime, original, 'original');
    return runtime.api(
      `${original.name}Callbackified`,
      /** @this {unknown} @param {unknown[]} args */ function (...args) {
        const callback = args.pop();
        requireFunction(runtime, callback, 'last argument');
        const falsy = () =>
          codedError(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value');
        promises.react(
          promises.coerce(runtime.apply(original, this, args)),
          (value) => host.process.nextTick(callback, null, value),
          (reason) => host.process.nextTick(callback, reason || falsy()),
          'util.callbackify',
        );
      },
    );
  }

  /** @type {(child: unknown, parent: unknown) => void} */
  function inherits(child, parent) {
    requireFunction(runtime, child, 'ctor');
    requireFunction(runtime, parent, 'superCtor');
    runtime.define(child, 'super_', parent);
    Object.setPrototypeOf(child.prototype, parent.prototype);
  }

  /** @type {Record<string, boolean>} By code. */
  const warned = Object.create(null);

  /** @type {(original: unknown, message: unknown, code?: unknown) => unknown} */
  function deprecate(original, message, code) {
    if (code !== undefined) requireString(runtime, code, 'code');
    requireFunction(runtime, original, 'fn');
    let hasWarned = false;
    /** @type {Callable} */
    const deprecated = function (...args) {
      if (!hasWarned && !host.process.noDeprecation) {
        hasWarned = true;
        if (code === undefined || !warned[code]) host.warn(`${message}`, 'DeprecationWarning', code);
        if (code !== undefined) warned[code] = true;
      }
      return new.target ? Reflect.construct(original, args, new.target) : runtime.apply(original, this, args);
    };
    if (original.prototype) deprecated.prototype = original.prototype;
    for (const [key, value] of Object.entries({ name: 'deprecated', length: original.length }))
      Object.defineProperty(deprecated, key, { value, configurable: true });
    return Object.setPrototypeOf(deprecated, original);
  }

  /** Node reads NODE_DEBUG as it starts, when the environment here is empty. */
  const debuglog = () =>
    Object.assign(
      runtime.api('debuglog', () => {}),
      { enabled: false },
    );

  const { inspect, format } = runtime.library;
  const util = exportApis(runtime, 'util.', {
    promisify,
    callbackify,
    inherits,
    deprecate,
    debuglog,
    inspect: (value, options) => inspect(value, options),
    format: (...args) => format(args),
    formatWithOptions(options, ...args) {
      requireObject(runtime, options, 'inspectOptions');
      return format(args, options);
    },
    isDeepStrictEqual: (first, second) => host.load('node-assert.js').isDeepEqual(first, second, true),
    types: host.builtin('util/types'),
  });
  Object.assign(util.promisify, { custom: CUSTOM_PROMISIFY });
  Object.assign(util.inspect, { custom: Symbol.for('nodejs.util.inspect.custom') });
  util.TextEncoder = runtime.global.TextEncoder;
  util.TextDecoder = runtime.global.TextDecoder;
  return util;
}
