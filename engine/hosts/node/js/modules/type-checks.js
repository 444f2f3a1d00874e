// `util.types`, which ask what an object really is, and never the object itself.
/** @import { Callable, Host } from '../types' */
import { exportApis } from '../members.js';

const BOXES = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol'];
const TYPED_ARRAYS = 'Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64'
  .split(' ')
  .map((name) => `${name}Array`);

/** @param {Host} host */
export function createTypeChecks({ runtime }) {
  const { library, natives, promises } = runtime;
  /** @param {string[]} kinds @returns {Callable} */
  const ofKind =
    (...kinds) =>
    (value) =>
      kinds.includes(natives.kindOf(value));
  /** @param {RegExp} pattern @returns {Callable} */
  const opaque = (pattern) => (value) =>
    typeof value === 'object' && value !== null && pattern.test(library.opaqueNameOf(value) ?? '');
  /** @param {RegExp} pattern @returns {Callable} */
  const functionOf = (pattern) => (value) =>
    typeof value === 'function' && pattern.test(`${Object.getPrototypeOf(value)?.[Symbol.toStringTag]}`);

  /** @type {Record<string, Callable>} */
  const checks = {
    isAnyArrayBuffer: ofKind('ArrayBuffer', 'SharedArrayBuffer'),
    isArgumentsObject: ofKind('Arguments'),
    isArrayBufferView: ofKind('DataView', ...TYPED_ARRAYS),
    isAsyncFunction: functionOf(/^Async/),
    isBoxedPrimitive: ofKind(...BOXES),
    isGeneratorFunction: functionOf(/Generator/),
    isGeneratorObject: opaque(/Generator/),
    isMapIterator: opaque(/Map Iterator/),
    isNativeError: ofKind('Error'),
    isPromise: (value) => promises.stateOf(value) !== undefined,
    isSetIterator: opaque(/Set Iterator/),
    isTypedArray: ofKind(...TYPED_ARRAYS),
  };
  for (const kind of [
    'ArrayBuffer',
    'SharedArrayBuffer',
    'DataView',
    'Date',
    'Proxy',
    'RegExp',
    ...TYPED_ARRAYS,
  ])
    checks[`is${kind}`] = ofKind(kind);
  for (const kind of BOXES) checks[`is${kind}Object`] = ofKind(kind);
  for (const kind of ['Map', 'Set', 'WeakMap', 'WeakSet'])
    checks[`is${kind}`] = (value) => library.collectionOf(value)?.kind === kind;
  return exportApis(runtime, 'util.types.', checks);
}
