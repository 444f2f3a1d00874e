// From a program's value to the type that an API declares. https://webidl.spec.whatwg.org/#js-type-mapping

import { concat, find, includes, map, some } from '../lists.js';
import { hasBrand } from '../surface/brands.js';
import { isObject, isSequence, runtime } from '../web-idl.js';

/** @import { Mismatch, Place, Type } from './idl' */
/** @import { LearnerObject } from '../types' */
/** @typedef {(value: unknown, type: Type, place: Place) => unknown} Conversion */

const { floor, max, min, trunc } = Math;

/** @type {Record<string, [bits: number, isSigned: boolean] | undefined>} */
const INTEGERS = Object.setPrototypeOf(
  {
    short: [16, true],
    'unsigned short': [16, false],
    long: [32, true],
    'unsigned long': [32, false],
    'long long': [64, true],
    'unsigned long long': [64, false],
  },
  null,
);

/** Throws, unless the host leaves this to the API. @type {(why: Mismatch, ...rest: Parameters<Conversion>) => unknown} */
function mismatch(why, value, type, place) {
  const error = runtime.apiDialect.idl.mismatch(why, value, type, place);
  if (error) throw error;
  return value;
}

/** @type {Conversion} */
function toText(value, type, place) {
  if (typeof value === 'symbol') return mismatch('symbolAsString', value, type, place);
  const text = value === null && type.flag === 'LegacyNullToEmptyString' ? '' : String(value);
  if (type.name === 'ByteString' && /[\u0100-\uffff]/.test(text)) mismatch('notBytes', value, type, place);
  return type.name === 'USVString' ? text.toWellFormed() : text;
}

/** @type {Conversion} */
function toNumber(value, type, place) {
  if (typeof value === 'symbol') return mismatch('symbolAsNumber', value, type, place);
  if (typeof value === 'bigint') return mismatch('bigIntAsNumber', value, type, place);
  const number = +(/** @type {number} */ (value));
  const integer = INTEGERS[type.name];
  const mustBeFinite = integer ? type.flag === 'EnforceRange' : !type.name.startsWith('unrestricted');
  if (mustBeFinite && !Number.isFinite(number)) return mismatch('notFinite', value, type, place);
  if (!integer) return number;

  const [bits, isSigned] = integer;
  const count = 2 ** bits;
  const most = min(isSigned ? count / 2 - 1 : count - 1, Number.MAX_SAFE_INTEGER);
  const least = isSigned ? -most - 1 : 0;
  if (type.flag === 'Clamp') return roundToEven(max(least, min(most, number || 0)));
  const whole = Number.isFinite(number) ? trunc(number) + 0 : 0;
  if (whole >= least && whole <= most) return whole;
  if (type.flag === 'EnforceRange') return mismatch('outOfRange', value, type, place);
  const wrapped = whole - floor(whole / count) * count;
  return isSigned && wrapped > most ? wrapped - count : wrapped;
}

/** @param {number} number */
const roundToEven = (number) =>
  Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);

/** @type {Conversion} */
function toEnum(value, type, place) {
  const text = toText(value, type, place);
  return includes(type.definition?.values ?? [], String(text))
    ? text
    : mismatch('notInEnum', text, type, place);
}

/** @type {Conversion} */
function toDictionary(value, type, place) {
  const fields = type.definition?.fields ?? [];
  const isLeftOut = (value === undefined || value === null) && !some(fields, (field) => !field.isOptional);
  if (!isObject(value) && !isLeftOut) return mismatch('notDictionary', value, type, place);
  /** @type {LearnerObject} */
  const dictionary = Object.create(null);
  for (const field of fields) {
    const { name, owner } = field;
    const given = isObject(value) ? value[name] : undefined;
    if (given === undefined && field.isOptional) continue;
    const inner = { use: place.use, name, owner, outer: place };
    if (given === undefined) mismatch('missingField', given, field.type, inner);
    dictionary[name] = convert(given, field.type, inner);
  }
  return dictionary;
}

/** @type {Conversion} */
function toSequence(value, type, place) {
  if (!isSequence(value))
    return mismatch(isObject(value) ? 'notIterable' : 'notSequence', value, type, place);
  const [itemType] = type.of ?? [];
  return map(Array.from(value), (item, index) =>
    convert(item, itemType, { use: place.use, name: `[${index}]`, outer: place }),
  );
}

/** @type {Conversion} */
function toRecord(value, type, place) {
  if (!isObject(value)) return mismatch('notObject', value, type, place);
  const [keyType, valueType] = type.of ?? [];
  /** @type {LearnerObject} */
  const record = Object.create(null);
  for (const key of Object.keys(value)) {
    const inner = { use: place.use, name: key, outer: place };
    record[String(convert(key, keyType, inner))] = convert(value[key], valueType, inner);
  }
  return record;
}

/** @param {unknown} value @param {Type} type An interface, or a kind of buffer. */
const isInstance = (value, { name }) => hasBrand(value, name) || runtime.natives.kindOf(value) === name;

/** @param {Mismatch} why @param {(value: unknown, type: Type) => boolean} fits @returns {Conversion} */
const unchanged = (why, fits) => (value, type, place) =>
  fits(value, type) ? value : mismatch(why, value, type, place);

/** @satisfies {Record<string, Conversion>} */
const CONVERSIONS = {
  any: (value) => value,
  boolean: (value) => Boolean(value),
  text: toText,
  number: toNumber,
  enum: toEnum,
  dictionary: toDictionary,
  sequence: toSequence,
  record: toRecord,
  object: unchanged('notObject', isObject),
  callbackObject: unchanged('notObject', isObject),
  function: unchanged('notFunction', (value) => typeof value === 'function'),
  instance: unchanged('notInstance', isInstance),
  union(value, type, place) {
    const members = type.of ?? [];
    const chosen = members[chooseType(value, members)];
    return chosen ? convert(value, chosen, place) : mismatch('notInUnion', value, type, place);
  },
};

/** @typedef {keyof typeof CONVERSIONS} Family */

/** @type {Record<string, Family | undefined>} Of the types that Web IDL itself has. */
const FAMILIES = Object.setPrototypeOf(
  { DOMString: 'text', USVString: 'text', ByteString: 'text', Promise: 'any', Function: 'function' },
  null,
);
for (const name of ['any', 'boolean', 'object', 'sequence', 'record', 'union'])
  FAMILIES[name] = /** @type {Family} */ (name);
for (const name of Object.keys(INTEGERS)) FAMILIES[name] = 'number';
for (const name of ['double', 'float']) FAMILIES[name] = FAMILIES[`unrestricted ${name}`] = 'number';

/** @param {Type} type @returns {Family} */
const familyOf = (type) => FAMILIES[type.name] ?? type.definition?.kind ?? 'instance';

/** @param {unknown} value @returns {Family[]} Those that can take it, best first. */
function familiesFor(value) {
  /** @type {Family[]} */
  const anyPrimitive = ['text', 'enum', 'number', 'boolean', 'any'];
  if (value === undefined || value === null) return concat(['dictionary'], anyPrimitive);
  if (typeof value === 'boolean') return concat(['boolean'], anyPrimitive);
  if (typeof value === 'number') return concat(['number'], anyPrimitive);
  if (!isObject(value)) return anyPrimitive;
  return concat(
    ['instance', 'function', 'sequence', 'dictionary', 'record', 'callbackObject', 'object'],
    anyPrimitive,
  );
}

/**
 * For a union, and for the argument that tells overloads apart.
 * https://webidl.spec.whatwg.org/#js-union
 * @param {unknown} value
 * @param {Type[]} types
 * @returns {number} The position of the one that takes the value, or -1.
 */
export function chooseType(value, types) {
  /** @param {Type} type @param {Family} family @returns {boolean} */
  function takes(type, family) {
    if (familyOf(type) === 'union') return some(type.of ?? [], (member) => takes(member, family));
    if (familyOf(type) !== family) return false;
    if (family === 'instance') return isInstance(value, type);
    return family === 'function' ? typeof value === 'function' : family !== 'sequence' || isSequence(value);
  }
  for (const family of familiesFor(value)) {
    for (let position = 0; position < types.length; position++)
      if (takes(types[position], family)) return position;
  }
  return -1;
}

/** @type {Conversion} */
export function convert(value, type, place) {
  if (type.isNullable && (value === undefined || value === null)) return null;
  return CONVERSIONS[familyOf(type)](value, type, place);
}

/** The `typeof` of the values that a type takes as they are, which is nearly every call. @param {Type} type @returns {string} */
export function typeTakenAsIs(type) {
  const family = familyOf(type);
  if (family === 'union') return find(map(type.of ?? [], typeTakenAsIs), Boolean) ?? '';
  if (type.name === 'DOMString') return 'string';
  return family === 'function' || family === 'boolean' ? family : '';
}
