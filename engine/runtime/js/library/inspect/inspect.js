// A value of any kind as text, the way Node 24's util.inspect writes it. It runs no getter and no proxy trap.

import { getOwnPropertyDescriptor, getPrototypeOf, natives, ownKeys, runtime } from '../kit.js';
import { isObject, lengthOf, propertyOf } from '../operations.js';
import { call, exec, indexInList, isEnumerable, join, push, slice, split, uncurry } from '../primordials.js';
import { sorted } from '../sort.js';
import { layOut } from './layout.js';
import { prefixOf, shapeOf } from './shapes.js';
import { formatKey, formatPrimitive } from './text.js';

/** @import { LearnerObject } from '../../values' */

/**
 * The options of util.inspect, and the state of one call.
 * @typedef {typeof DEFAULTS & {indent: string, latestDepth: number, path: object[], cycles: object[]}} Context
 */

/**
 * @typedef {object} Subject
 * @property {LearnerObject} value
 * @property {string | null} name Its class, or null if it has no prototype.
 * @property {string} tag Its Symbol.toStringTag, if that says more.
 * @property {(string | symbol)[]} keys The properties to list.
 * @property {number} depth
 */

/**
 * @typedef {object} Shape
 * @property {string} base What comes before the brackets: "[Function: f]".
 * @property {string} open
 * @property {string} close
 * @property {() => string[]} [entries] What comes before the properties.
 * @property {LearnerObject} [list] Given if the entries may be set in columns.
 */

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

const DEFAULTS = {
  depth: 2,
  breakLength: 80,
  /** @type {number | boolean} */
  compact: 3,
  maxArrayLength: 100,
  maxStringLength: 10000,
  showHidden: false,
  sorted: false,
  customInspect: true,
};

const isPrototypeOf = uncurry(Object.prototype.isPrototypeOf);
const { getOwnPropertySymbols } = Object;

/**
 * @param {unknown} value
 * @param {unknown} [options] Or, in the older form, `showHidden`.
 * @param {unknown} [depth]
 * @returns {string}
 */
export function inspect(value, options, depth) {
  /** @type {LearnerObject} */
  const context = { indent: '', latestDepth: 0, path: [], cycles: [] };
  /** @type {LearnerObject} */
  const given = isObject(options) ? options : { showHidden: options, depth };
  for (const name in DEFAULTS) {
    const fallback = DEFAULTS[/** @type {keyof typeof DEFAULTS} */ (name)];
    const noLimit = typeof fallback === 'number' ? Infinity : fallback;
    context[name] = given[name] === undefined ? fallback : (given[name] ?? noLimit);
  }
  // As in Node, an option of another type is converted where it is used.
  return formatValue(/** @type {Context} */ (context), value, 0);
}

/**
 * A value inside the object at `depth`.
 * @param {Context} context
 * @param {unknown} value
 * @param {number} depth
 */
export function formatNested(context, value, depth) {
  const outer = context.indent;
  context.indent += '  ';
  const text = formatValue(context, value, depth + 1);
  context.indent = outer;
  return text;
}

/**
 * @param {Context} context
 * @param {LearnerObject} object
 * @param {PropertyKey} key
 * @param {number} depth
 */
export function formatProperty(context, object, key, depth) {
  const { value, get, set } = getOwnPropertyDescriptor(object, key) ?? { value: object[key] };
  if (get) return set ? '[Getter/Setter]' : '[Getter]';
  return set ? '[Setter]' : formatNested(context, value, depth);
}

/**
 * @param {Context} context
 * @param {unknown} given
 * @param {number} depth
 * @returns {string}
 */
function formatValue(context, given, depth) {
  if (!isObject(given)) return formatPrimitive(context, given);
  let value = given;
  for (let proxy = natives.proxyHandlerOf(value); proxy; proxy = natives.proxyHandlerOf(value)) {
    if (proxy.target === null) return '<Revoked Proxy>';
    value = proxy.target;
  }

  const custom = context.customInspect ? value[CUSTOM] : undefined;
  if (typeof custom === 'function' && propertyOf(value.constructor, 'prototype') !== value) {
    const options = {
      ...DEFAULTS,
      depth: context.depth - depth,
      stylize: (/** @type {string} */ text) => text,
    };
    const shown = call(custom, given, options.depth, options, inspect);
    if (isObject(shown) && shown !== given) return formatValue(context, shown, depth);
    if (shown !== given) return join(split(String(shown), '\n'), `\n${context.indent}`);
  }

  if (indexInList(context.path, value) < 0) return formatObject(context, value, depth);
  if (indexInList(context.cycles, value) < 0) push(context.cycles, value);
  return `[Circular *${indexInList(context.cycles, value) + 1}]`;
}

/**
 * @param {LearnerObject} value
 * @returns {string | null}
 */
function classNameOf(value) {
  for (
    let object = /** @type {LearnerObject | null} */ (value);
    object !== null;
    object = getPrototypeOf(object)
  ) {
    const type = getOwnPropertyDescriptor(object, 'constructor')?.value;
    if (
      typeof type === 'function' &&
      type.name &&
      type !== runtime.library.types.Iterator &&
      isObject(type.prototype) &&
      isPrototypeOf(type.prototype, value)
    ) {
      return String(type.name);
    }
  }
  const prototype = getPrototypeOf(value);
  return prototype && `Object <${inspect(prototype, { depth: -1, customInspect: false })}>`;
}

/** @param {string | symbol} key */
const isIndex = (key) => typeof key === 'string' && exec(/^(0|[1-9]\d*)$/, key);

/**
 * @param {Context} context
 * @param {LearnerObject} value
 * @param {string} kind
 */
function keysToList(context, value, kind) {
  const hasItems = slice(kind, -5) === 'Array' || kind === 'String';
  // Listing the keys of a long list, only to drop them, would take as long as printing all of it.
  const isLongList = hasItems && lengthOf(value) > 10 * DEFAULTS.maxStringLength;
  /** @type {(string | symbol)[]} */
  const keys = [];
  const all = isLongList ? getOwnPropertySymbols(value) : ownKeys(value);
  let at = all.length;
  // The indexes come first.
  while (at > 0 && !(hasItems && isIndex(all[at - 1]))) at--;
  for (; at < all.length; at++) if (context.showHidden || isEnumerable(value, all[at])) push(keys, all[at]);
  return keys;
}

/**
 * @param {Context} context
 * @param {LearnerObject} value
 * @param {number} depth
 * @returns {string}
 */
function formatObject(context, value, depth) {
  const kind = natives.kindOf(value);
  const name = classNameOf(value);
  const ownTag = value[Symbol.toStringTag];
  const hasTag = typeof ownTag === 'string' && !isEnumerable(value, Symbol.toStringTag);
  /** @type {Subject} */
  const subject = { value, name, tag: hasTag ? ownTag : '', keys: keysToList(context, value, kind), depth };
  const shape = shapeOf(context, subject, kind);
  if (subject.keys.length === 0 && !shape.entries) return shape.base || shape.open + shape.close;
  if (depth > context.depth) {
    const label = slice(prefixOf(subject, kind === 'Array' ? kind : 'Object'), 0, -1);
    return name === null ? label : `[${label}]`;
  }

  push(context.path, value);
  context.latestDepth = depth;
  let entries = shape.entries?.() ?? [];
  for (const key of subject.keys) {
    push(
      entries,
      `${formatKey(key, isEnumerable(value, key))}: ${formatProperty(context, value, key, depth)}`,
    );
  }
  context.path.length--;
  if (context.sorted && !shape.list) entries = sorted(entries, entries.length, undefined, false);

  const cycle = indexInList(context.cycles, value) + 1;
  if (cycle > 0) shape.base = shape.base ? `<ref *${cycle}> ${shape.base}` : `<ref *${cycle}>`;
  return layOut(context, shape, entries, depth);
}
