/** @import { Any, AnyFunction, Host } from '../types' */
import { codedError, requireFunction } from '../errors.js';
import { exportApis, refuseMembers } from '../members.js';

const CUSTOM_PROMISIFY = Symbol.for('nodejs.util.promisify.custom');

/** @param {Host} host */
export function createUtil(host) {
  const { internals } = host;
  const { promises } = internals;

  /** @param {Any} original */
  function promisify(original) {
    requireFunction(internals, original, 'original');
    if (original[CUSTOM_PROMISIFY]) return original[CUSTOM_PROMISIFY];
    const name = original.name || 'promisified';
    /** @type {Any} */
    const promisified = internals.api(
      name,
      /** @this {unknown} @param {unknown[]} args */ function (...args) {
        const { promise, resolve, reject } = promises.defer(name);
        /** @type {(error: unknown, value: unknown) => void} */
        const settle = (error, value) => (error ? reject(error) : resolve(value));
        try {
          internals.apply(original, this, [...args, internals.api('callback', settle)]);
        } catch (error) {
          reject(error);
        }
        return promise;
      },
    );
    internals.define(promisified, CUSTOM_PROMISIFY, promisified);
    return promisified;
  }

  /** @param {AnyFunction} original */
  function callbackify(original) {
    requireFunction(internals, original, 'original');
    return internals.api(
      `${original.name}Callbackified`,
      /** @this {unknown} @param {Any[]} args */ function (...args) {
        const callback = args.pop();
        requireFunction(internals, callback, 'last argument');
        const falsy = () =>
          codedError(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value');
        promises.react(
          promises.coerce(internals.apply(original, this, args)),
          (value) => host.process.nextTick(callback, null, value),
          (reason) => host.process.nextTick(callback, reason || falsy()),
          'util.callbackify',
        );
      },
    );
  }

  /** @type {(child: Any, parent: Any) => void} */
  function inherits(child, parent) {
    internals.define(child, 'super_', parent);
    Object.setPrototypeOf(child.prototype, parent.prototype);
  }

  const { inspect, format } = internals.library;
  const util = exportApis(internals, 'util.', {
    promisify,
    callbackify,
    inherits,
    inspect: (/** @type {unknown} */ value, /** @type {unknown} */ options) => inspect(value, options),
    format: (/** @type {unknown[]} */ ...args) => format(args),
    types: refuseMembers(
      internals,
      { isPromise: (/** @type {unknown} */ value) => promises.stateOf(value) !== undefined },
      'util.types.',
      'isAsyncFunction isDate isGeneratorFunction isGeneratorObject isMap isNativeError isProxy isRegExp isSet',
    ),
  });
  util.promisify.custom = CUSTOM_PROMISIFY;
  util.inspect.custom = Symbol.for('nodejs.util.inspect.custom');
  util.TextEncoder = internals.global.TextEncoder;
  util.TextDecoder = internals.global.TextDecoder;
  return refuseMembers(
    internals,
    util,
    'util.',
    'aborted debug debuglog deprecate formatWithOptions getSystemErrorMap getSystemErrorName isArray ' +
      'isDeepStrictEqual log MIMEParams MIMEType parseArgs parseEnv stripVTControlCharacters styleText toUSVString',
  );
}
