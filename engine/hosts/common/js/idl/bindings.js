// Puts the checks that Web IDL declares in front of an API's own code, which is then only given a right `this` and
// converted arguments. https://webidl.spec.whatwg.org/#js-operations

import { filter, find, includes, map, some } from '../lists.js';
import { hasBrand } from '../surface/brands.js';
import { runtime } from '../web-idl.js';
import { chooseType, convert, typeTakenAsIs } from './conversions.js';

/** @import { Argument, Definition, Member, Signatures, Type, Use } from './idl' */
/** @import { Callable } from '../types' */

const { apply } = Reflect;
const { defineProperty, getOwnPropertyDescriptor, getOwnPropertyNames, hasOwn } = Object;

/** @param {Type} type @param {Signatures} signatures */
function link(type, signatures) {
  for (const part of type.of ?? []) link(part, signatures);
  if (!hasOwn(signatures.types, type.name)) return;
  type.definition = /** @type {Definition} */ (runtime.library.fromJson(signatures.types[type.name]));
  for (const field of type.definition.fields ?? []) link(field.type, signatures);
}

/** With the definitions of the types in it. @param {string} json @param {Signatures} signatures */
function parseMember(json, signatures) {
  const member = /** @type {Member} */ (runtime.library.fromJson(json));
  if (member.setter) link(member.setter, signatures);
  for (const overload of member.overloads ?? []) for (const { type } of overload) link(type, signatures);
  return member;
}

/** @param {Argument[]} overload */
const requiredOf = (overload) => filter(overload, (each) => !each.isOptional && !each.isVariadic);

/**
 * https://webidl.spec.whatwg.org/#dfn-overload-resolution-algorithm
 * @param {Argument[][]} overloads
 * @param {ArrayLike<unknown>} args
 * @param {Use} use
 */
function chooseOverload(overloads, args, use) {
  let [longest] = overloads;
  let easiest = longest;
  for (const overload of overloads) {
    if (overload.length > longest.length) longest = overload;
    if (requiredOf(overload).length < requiredOf(easiest).length) easiest = overload;
  }
  const count = Math.min(args.length, longest.length);
  const byCount = filter(
    overloads,
    (overload) => requiredOf(overload).length <= count && count <= overload.length,
  );
  for (let at = 0; at < count && byCount.length > 1; at++) {
    const types = map(byCount, (overload) => overload[at].type);
    if (!some(types, (type) => type.name !== types[0].name)) continue;
    const omitted = args[at] === undefined ? find(byCount, (overload) => overload[at].isOptional) : undefined;
    const chosen = omitted ?? byCount[chooseType(args[at], types)];
    if (!chosen) throw runtime.apiDialect.idl.noOverload(use);
    return chosen;
  }
  return byCount[0] ?? easiest;
}

/** @param {Argument[]} overload @param {Use} use @returns {(args: IArguments) => void} Converts them in place. */
function argumentConverter(overload, use) {
  const required = requiredOf(overload);
  const last = overload.length - 1;
  const most = overload[last]?.isVariadic ? Infinity : overload.length;
  const takenAsIs = map(overload, ({ type }) => typeTakenAsIs(type));
  return (args) => {
    if (args.length < required.length) {
      const error = runtime.apiDialect.idl.tooFewArguments(use, required, args.length);
      if (error) throw error;
      args.length = required.length;
    }
    for (let position = 0; position < args.length && position < most; position++) {
      // biome-ignore lint/complexity/useMathMinMax: a program can replace Math.min, and this runs for every argument.
      const at = position < last ? position : last;
      const value = args[position];
      if (typeof value === takenAsIs[at]) continue;
      const { name, type, isOptional } = overload[at];
      if (value !== undefined || !isOptional) args[position] = convert(value, type, { use, name, position });
    }
  };
}

/** @param {Argument[][]} overloads @param {Use} use @returns {(args: IArguments) => void} */
function overloadConverter(overloads, use) {
  const converters = map(overloads, (overload) => argumentConverter(overload, use));
  if (overloads.length === 1) return converters[0];
  return (args) => {
    const chosen = chooseOverload(overloads, args, use);
    find(converters, (_, at) => overloads[at] === chosen)?.(args);
  };
}

/** @param {Callable} body @param {() => Member} read @param {Use} use @param {boolean} hasReceiver @returns {Callable} */
function checkedOperation(body, read, use, hasReceiver) {
  /** @type {((args: IArguments) => void) | undefined} */
  let convertArguments;
  let rejects = false;
  return function () {
    if (!convertArguments) {
      const member = read();
      rejects = member.rejects === true;
      convertArguments = overloadConverter(member.overloads ?? [], use);
    }
    try {
      // A bare call is one on the global object.
      const isWrong = hasReceiver && !hasBrand(this ?? runtime.global, use.owner);
      const error = isWrong && runtime.apiDialect.idl.wrongReceiver(use, rejects);
      if (error) throw error;
      convertArguments(arguments);
    } catch (error) {
      if (!rejects) throw error;
      const promise = runtime.promises.create();
      runtime.promises.reject(promise, error);
      return promise;
    }
    return apply(body, this, arguments);
  };
}

/** @param {(value: unknown) => void} set @param {() => Member} read @param {Use} use @returns {Callable} */
function checkedSetter(set, read, use) {
  /** @type {Type | undefined} */
  let type;
  let takenAsIs = '';
  return function (value) {
    if (!type) {
      type = /** @type {Type} */ (read().setter);
      takenAsIs = typeTakenAsIs(type);
    }
    const values = type.definition?.values;
    // An attribute ignores what is not in its enumeration.
    if (values && typeof value !== 'symbol' && !includes(values, String(value))) return;
    apply(set, this, [typeof value === takenAsIs ? value : convert(value, type, { use, name: use.name })]);
  };
}

/** @param {object} holder @param {Use} use @param {() => Member} read @param {boolean} hasReceiver */
function checkMember(holder, use, read, hasReceiver) {
  const { name } = use;
  const { value, set } = getOwnPropertyDescriptor(holder, name) ?? {};
  if (use.kind === 'set') {
    if (set) defineProperty(holder, name, { set: checkedSetter(set, read, use) });
  } else if (typeof value === 'function') {
    /** @param {Callable} body */
    const check = (body) => checkedOperation(body, read, use, hasReceiver);
    if (!runtime.wrapBody(value, check))
      defineProperty(holder, name, { value: runtime.builtin(name, check(value)) });
  }
}

/**
 * Checks the calls and assignments of the holder's own members. A class's constructor is one of its static members.
 * @param {object} holder
 * @param {string[]} owners The interfaces that may declare them.
 * @param {Signatures} signatures
 * @param {'' | 'static '} [placement]
 */
export function checkMembers(holder, owners, signatures, placement = '') {
  const { interfaces } = signatures;
  const known = filter(owners, (owner) => hasOwn(interfaces, owner));
  if (known.length === 0) return;
  /** @param {string} json */
  const reader = (json) => () => parseMember(json, signatures);

  const [type] = known;
  if (placement && interfaces[type].new) {
    const read = reader(interfaces[type].new);
    runtime.wrapBody(holder, (body) =>
      checkedOperation(body, read, { owner: type, name: type, kind: 'construct' }, false),
    );
  }
  for (const name of getOwnPropertyNames(holder)) {
    const owner = find(known, (each) => hasOwn(interfaces[each], placement + name));
    if (!owner) continue;
    const json = interfaces[owner][placement + name];
    checkMember(
      holder,
      { owner, name, kind: json.startsWith('{"setter"') ? 'set' : 'call' },
      reader(json),
      !placement,
    );
  }
}
