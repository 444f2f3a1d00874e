// The standard library from ES2015 on, and the console. What few programs use is in the bundles of lazy/.

import { installArray } from './array.js';
import { installBigInt } from './bigint.js';
import { markMethods, markType } from './built-in-calls.js';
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
import { deleteProperty, getProperty, installObject, setProperty, withInheritedKeys } from './object.js';
import { opaqueNameOf } from './opaque.js';
import { propertyOf } from './operations.js';
import { flagLettersOf, installRegExp } from './regexp.js';
import { installString } from './string.js';
import { installStringPatterns } from './string-patterns.js';
import { installSymbol } from './symbol.js';
import { Table } from './table.js';

/** @import { Callable, LearnerObject } from '../values' */
/** @import { DuktapeBuiltIns, Library, StandardTypes } from './library' */

const BINARY_TYPES =
  'ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array ' +
  'Float32Array Float64Array BigInt64Array BigUint64Array';
const STANDARD_TYPES =
  'Array Map Set Date Iterator RegExp Error EvalError RangeError ReferenceError SyntaxError TypeError ' +
  'URIError AggregateError';
const TYPES_ON_THE_STACK =
  'Array BigInt Date Iterator Map Number Object RegExp Set String Symbol WeakMap WeakRef WeakSet';
const GLOBAL_FUNCTIONS = 'decodeURI decodeURIComponent encodeURI encodeURIComponent parseFloat parseInt';

/**
 * An object's functions as they are now, whatever the program does to it later.
 * @param {object} source
 */
function snapshotOf(source) {
  /** @type {Record<PropertyKey, Callable>} */
  const copy = {};
  for (const key of ownKeys(source)) {
    const value = getOwnPropertyDescriptor(source, key)?.value;
    if (typeof value === 'function') copy[key] = /** @type {Callable} */ (value);
  }
  return copy;
}

/**
 * Globals by name, for one of the interfaces of library.d.ts.
 * @param {LearnerObject} global
 * @param {string} names
 */
function pick(global, names) {
  /** @type {LearnerObject} */
  const picked = {};
  for (const name of names.split(' ')) picked[name] = global[name];
  return picked;
}

/**
 * Takes Duktape's own built-ins out of the program's sight, for the bundles that build on them.
 * @param {LearnerObject} global
 * @returns {DuktapeBuiltIns}
 */
function takeDuktapeBuiltIns(global) {
  const taken = pick(global, `${BINARY_TYPES} Proxy Buffer TextEncoder TextDecoder`);
  for (const name in taken) delete global[name];
  taken.Object = snapshotOf(Object);
  taken.Reflect = snapshotOf(Reflect);
  taken.objectMethods = snapshotOf(Object.prototype);
  taken.protoAccessor = getOwnPropertyDescriptor(Object.prototype, '__proto__');
  return /** @type {LearnerObject & DuktapeBuiltIns} */ (taken);
}

/** An error's constructor is no frame of its stack, so those are left out. @param {LearnerObject} global */
function markStandardFunctions(global) {
  const types = pick(global, TYPES_ON_THE_STACK);
  for (const name in types) markType(/** @type {{name: string, prototype: object}} */ (types[name]));
  markMethods(JSON, 'JSON.');
  markMethods(Math, 'Math.');
  markMethods(Reflect, 'Reflect.');
  markMethods(pick(global, GLOBAL_FUNCTIONS));
}

/**
 * @param {import('../runtime').Runtime} runtime
 * @returns {Library}
 */
export function installLibrary(runtime) {
  connect(runtime);
  const { global } = runtime;
  const duktape = takeDuktapeBuiltIns(global);

  installSymbol();
  installIterators();
  installErrors();
  installObject();
  installArray();
  installString();
  installRegExp();
  installStringPatterns();
  installNumber();
  installBigInt();
  installCollections();
  installJson();
  installDate();
  installConsole();
  markStandardFunctions(global);

  const binaryTypes = () => runtime.loadBundle('binary.js');
  for (const name of BINARY_TYPES.split(' ')) runtime.lazyGlobal(name, () => propertyOf(binaryTypes(), name));
  const sharedMemory = () => runtime.loadBundle('shared-memory.js');
  for (const name of ['SharedArrayBuffer', 'Atomics'])
    runtime.lazyGlobal(name, () => propertyOf(sharedMemory(), name));
  runtime.lazyGlobal('Proxy', () => runtime.loadBundle('proxy.js'));
  return {
    types: /** @type {LearnerObject & StandardTypes} */ (pick(global, STANDARD_TYPES)),
    binaryTypes,
    sharedMemory,
    duktape,
    random: Math.random,
    arrayMethods: snapshotOf(Array.prototype),
    arrayFrom: Array.from,
    functionToString: Function.prototype.toString,
    toJson: JSON.stringify,
    fromJson: JSON.parse,
    inspect,
    format,
    widthOf,
    collectionOf,
    opaqueNameOf,
    flagLettersOf,
    getProperty,
    setProperty,
    deleteProperty,
    withInheritedKeys,
    defineIterator,
    Table,
  };
}
