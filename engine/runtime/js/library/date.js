// Date keeps Duktape's arithmetic, in the time zone UTC. Its text is V8's.

import {
  apply,
  defineLazyMethods,
  defineMembers,
  getPrototypeOf,
  natives,
  replaceConstructor,
  runtime,
  setPrototypeOf,
} from './kit.js';
import { isObject, requireFunction, stringOf, toNumber } from './operations.js';
import { call, uncurry } from './primordials.js';

/** @import { Callable, LearnerObject } from '../values' */

const DuktapeDate = Date;
const { prototype, now, UTC } = Date;
const toPrimitive = uncurry(prototype[Symbol.toPrimitive]);
const toIsoString = uncurry(prototype.toISOString);
export const timeOf = uncurry(prototype.getTime);

/** @param {unknown} text */
const parse = (text) => runtime.loadBundle('date-text.js').parse(stringOf(text));

/** @param {LearnerObject} object */
function primitiveOf(object) {
  const method = object[Symbol.toPrimitive];
  if (method === undefined || method === null) return toPrimitive(object, 'number');
  requireFunction(method);
  return call(method, object, 'default');
}

/**
 * The time that the constructor's only argument stands for.
 * @param {unknown} value
 */
function timeFrom(value) {
  if (natives.kindOf(value) === 'Date') return timeOf(value);
  const primitive = isObject(value) ? primitiveOf(value) : value;
  return typeof primitive === 'string' ? parse(primitive) : toNumber(primitive);
}

/** @type {Callable} */
function construct(value) {
  if (!runtime.isConstructing()) return new DuktapeDate(now()).toString();
  let time;
  if (arguments.length === 0) time = now();
  else time = arguments.length === 1 ? timeFrom(value) : toNumber(apply(UTC, undefined, arguments));
  return setPrototypeOf(new DuktapeDate(time), getPrototypeOf(this));
}

export function installDate() {
  const type = replaceConstructor(DuktapeDate, 7, construct);
  runtime.define(type, 'now', now);
  defineMembers(type, 1, { parse });
  defineMembers(type, 7, {
    UTC(year) {
      return arguments.length < 2 ? UTC(toNumber(year), 0) : apply(UTC, undefined, arguments);
    },
  });
  defineMembers(prototype, 0, {
    toISOString() {
      if (Number.isNaN(timeOf(this))) throw new RangeError('Invalid time value');
      return toIsoString(this);
    },
  });
  defineLazyMethods(prototype, 'date-text.js', 'methods', {
    toString: 0,
    toDateString: 0,
    toTimeString: 0,
    toUTCString: 0,
  });
  runtime.define(prototype, 'toGMTString', prototype.toUTCString);
  defineLazyMethods(prototype, 'locale.js', 'date', {
    toLocaleString: 0,
    toLocaleDateString: 0,
    toLocaleTimeString: 0,
  });
}
