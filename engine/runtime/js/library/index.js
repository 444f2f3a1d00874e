// The standard library from ES2015 on, and the console. What few programs use is in the bundles of lazy/.

import { installArray } from './array.js';
import { collectionOf, installCollections } from './collections.js';
import { installConsole } from './console.js';
import { installDate } from './date.js';
import { installErrors } from './error.js';
import { format } from './inspect/format.js';
import { inspect } from './inspect/inspect.js';
import { widthOf } from './inspect/text.js';
import { defineIterator, installIterators } from './iterator.js';
import { installJson } from './json.js';
import { connect, getOwnPropertyDescriptor, ownKeys } from './kit.js';
import { installNumber } from './number.js';
import { deleteProperty, getProperty, installObject, setProperty } from './object.js';
import { opaqueNameOf } from './opaque.js';
import { flagLettersOf, installRegExp } from './regexp.js';
import { installString } from './string.js';
import { installStringPatterns } from './string-patterns.js';
import { installSymbol } from './symbol.js';

/** @typedef {import('./kit.js').Any} Any */

const BINARY_TYPES =
  'ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array ' +
  'Float32Array Float64Array';

/**
 * An object's functions as they are now, whatever the program does to it later.
 * @param {object} source
 */
function snapshotOf(source) {
  /** @type {Record<PropertyKey, Any>} */
  const copy = {};
  for (const key of ownKeys(source)) {
    const value = getOwnPropertyDescriptor(source, key)?.value;
    if (typeof value === 'function') copy[key] = value;
  }
  return copy;
}

/**
 * @param {import('./kit.js').Runtime} runtime
 * @returns {Any} What becomes `runtime.library`.
 */
export function install(runtime) {
  connect(runtime);
  const { global } = runtime;
  /** @type {Record<string, Any>} Duktape's own built-ins, for the bundles that build on them. */
  const duktape = {
    Object: snapshotOf(Object),
    Reflect: snapshotOf(Reflect),
    objectMethods: snapshotOf(Object.prototype),
    protoAccessor: getOwnPropertyDescriptor(Object.prototype, '__proto__'),
  };
  for (const name of `${BINARY_TYPES} Proxy Buffer TextEncoder TextDecoder`.split(' ')) {
    duktape[name] = global[name];
    delete global[name];
  }
  /** @type {Any} */
  const library = {
    random: Math.random,
    inspect,
    format,
    widthOf,
    collectionOf,
    opaqueNameOf,
    flagLettersOf,
    getProperty,
    setProperty,
    deleteProperty,
    defineIterator,
    duktape,
    /** The standard constructors, whatever the program does to the globals. */
    types: {},
    /** @returns {Record<string, Any>} The same for ArrayBuffer and its views. */
    binaryTypes: () => runtime.loadBundle('binary.js'),
  };
  runtime.library = library;

  installSymbol();
  installIterators();
  installErrors();
  installObject();
  installArray();
  installString();
  installRegExp();
  installStringPatterns();
  installNumber();
  installCollections();
  installJson();
  installDate();
  installConsole();

  library.arrayMethods = snapshotOf(Array.prototype);
  library.arrayFrom = Array.from;
  library.toJson = JSON.stringify;
  library.fromJson = JSON.parse;
  const errorTypes =
    'Error EvalError RangeError ReferenceError SyntaxError TypeError URIError AggregateError';
  for (const name of `Array Map Set Date Iterator RegExp ${errorTypes}`.split(' '))
    library.types[name] = global[name];
  for (const name of BINARY_TYPES.split(' ')) runtime.lazyGlobal(name, () => library.binaryTypes()[name]);
  runtime.lazyGlobal('Proxy', () => runtime.loadBundle('proxy.js'));
  return library;
}
