// What each kind of object looks like, apart from its ordinary properties.

import { collectionIteratorOf, collectionOf } from '../collections.js';
import { timeOf } from '../date.js';
import { getOwnPropertyDescriptor, getPrototypeOf, isArray, natives, runtime } from '../kit.js';
import { lengthOf, propertyOf } from '../operations.js';
import {
  call,
  exec,
  hasOwn,
  indexInList,
  indexOf,
  join,
  push,
  replace,
  slice,
  split,
  uncurry,
} from '../primordials.js';
import { flagLettersOf } from '../regexp.js';
import { formatNested, formatProperty } from './inspect.js';
import { layOut } from './layout.js';
import { countOf, formatPrimitive } from './text.js';

/** @import { LearnerObject, SomeFunction } from '../../values' */
/** @typedef {import('./inspect.js').Context} Context */
/** @typedef {import('./inspect.js').Shape} Shape */
/** @typedef {import('./inspect.js').Subject} Subject */

const toText = String;
const { keys: keysOf } = Object;
const { min } = Math;
const errorToString = uncurry(Error.prototype.toString);
const toIsoString = uncurry(Date.prototype.toISOString);
/** @type {Record<string, SomeFunction>} */
const UNBOX = {
  Number: Number.prototype.valueOf,
  String: String.prototype.valueOf,
  Boolean: Boolean.prototype.valueOf,
  Symbol: Symbol.prototype.valueOf,
  BigInt() {
    return natives.unboxBigInt(this);
  },
};

/**
 * "Stack(3) [tag] ", with the space.
 * @param {Subject} subject
 * @param {string} kind Named if the object has no prototype.
 */
export function prefixOf({ name, tag }, kind, size = '') {
  const label = name === null ? `[${kind}${size}: null prototype] ` : `${name}${size} `;
  return tag === '' || tag === (name ?? kind) ? label : `${label}[${tag}] `;
}

/**
 * @param {string} prefix
 * @param {() => string[]} [entries]
 * @returns {Shape}
 */
const braced = (prefix, entries) => ({ base: '', open: `${prefix}{`, close: '}', entries });

/**
 * Text that stands alone unless the object has properties too.
 * @param {string} base
 * @returns {Shape}
 */
const bare = (base) => ({ base, open: '{', close: '}' });

/**
 * @param {Context} context
 * @param {number} count
 * @param {(index: number) => string} formatItem
 */
function limited(context, count, formatItem) {
  /** @type {string[]} */
  const entries = [];
  const shown = min(count, context.maxArrayLength);
  for (let at = 0; at < shown; at++) entries[at] = formatItem(at);
  if (shown < count) push(entries, `... ${countOf(count - shown, 'more item')}`);
  return entries;
}

/**
 * @param {Context} context
 * @param {LearnerObject} list
 * @param {number} depth
 */
function arrayEntries(context, list, depth) {
  /** @type {string[]} */
  const entries = [];
  /** @type {string[] | undefined} */
  let keys;
  const length = lengthOf(list);
  let keyAt = 0;
  let at = 0;
  while (at < length && entries.length < context.maxArrayLength) {
    if (hasOwn(list, at)) {
      push(entries, formatProperty(context, list, at++, depth));
      continue;
    }
    keys ??= keysOf(list);
    while (+keys[keyAt] < at) keyAt++;
    const next = +keys[keyAt] >= 0 ? min(+keys[keyAt], length) : length;
    push(entries, `<${countOf(next - at, 'empty item')}>`);
    at = next;
  }
  if (at < length) push(entries, `... ${countOf(length - at, 'more item')}`);
  return entries;
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {string} prefix
 * @returns {Shape}
 */
function listShape(context, { value, depth }, prefix) {
  const entries = lengthOf(value) > 0 ? () => arrayEntries(context, value, depth) : undefined;
  return { base: '', open: `${prefix}[`, close: ']', entries, list: value };
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {import('../library').Collection} collection
 */
function collectionShape(context, subject, { kind, table }) {
  if (kind !== 'Map' && kind !== 'Set') return braced(prefixOf(subject, kind), () => ['<items unknown>']);
  const cursor = table.start();
  const formatEntry = () => {
    const at = table.advance(cursor);
    const key = formatNested(context, table.keys[at], subject.depth);
    return kind === 'Map' ? `${key} => ${formatNested(context, table.values[at], subject.depth)}` : key;
  };
  const entries = table.size > 0 ? () => limited(context, table.size, formatEntry) : undefined;
  return braced(prefixOf(subject, kind, `(${table.size})`), entries);
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {NonNullable<ReturnType<typeof collectionIteratorOf>>} iterator
 */
function iteratorShape(context, { depth }, { kind, view, rest }) {
  /** @param {number} at */
  const formatItem = (at) => {
    if (view !== 'entries') return formatNested(context, rest[at], depth);
    const pair = [
      formatNested(context, propertyOf(rest[at], 0), depth),
      formatNested(context, propertyOf(rest[at], 1), depth),
    ];
    return layOut(context, { base: '', open: '[', close: ']' }, pair, depth + 1);
  };
  const label = `[${kind} ${view === 'entries' ? 'Entries' : 'Iterator'}] `;
  return braced(label, () => limited(context, rest.length, formatItem));
}

/** @param {Subject} subject */
function functionLabel({ value, name, tag }) {
  const source = toText(call(runtime.library.functionToString, value));
  const ownName = getOwnPropertyDescriptor(value, 'name')?.value;
  const hasName = typeof ownName === 'string' && ownName !== '';
  if (exec(/^class[\s{/]/, source) && value.prototype) {
    const parent = getPrototypeOf(value);
    const heritage = parent?.name ? ` extends ${parent.name}` : '';
    return `[class ${hasName ? ownName : '(anonymous)'}${heritage}]`;
  }
  const type = exec(/^(Async)?(Generator)?Function$/, name ?? '')?.[0] ?? 'Function';
  let label = `[${type}${name === null ? ' (null prototype)' : ''}${hasName ? `: ${ownName}` : ' (anonymous)'}]`;
  if (name !== type && name !== null) label += ` ${name}`;
  return tag === '' || tag === name ? label : `${label} [${tag}]`;
}

/** @param {LearnerObject} error */
const stackOf = (error) => toText(error.stack || errorToString(error));

/**
 * An error's stack, whose first line names its class even if its `name` does not.
 * @param {Context} context
 * @param {Subject} subject
 */
function errorText(context, { value, name: className }) {
  let stack = stackOf(value);
  const name = toText(value.name ?? 'Error');
  if (
    className !== null &&
    slice(name, -5) === 'Error' &&
    exec(/^\w+(:|\n|$)/, stack)?.[0].indexOf(name) === 0
  ) {
    const better = indexOf(className, name) >= 0 ? className : `${className} [${name}]`;
    stack = better + slice(stack, name.length);
  }
  const messageEnd = value.message ? indexOf(stack, toText(value.message)) + toText(value.message).length : 0;
  if (indexOf(stack, '\n    at', messageEnd) < 0) stack = `[${stack}]`;
  return join(split(stack, '\n'), `\n${context.indent}`);
}

/**
 * @param {Context} context
 * @param {Subject} subject
 */
function errorShape(context, subject) {
  const { value, keys } = subject;
  const text = errorText(context, subject);
  subject.keys = [];
  for (const key of keys) {
    const isInText =
      key === 'stack' ||
      ((key === 'name' || key === 'message') && indexOf(stackOf(value), toText(value[key])) >= 0);
    if (!isInText) push(subject.keys, key);
  }
  if (hasOwn(value, 'cause') && indexInList(keys, 'cause') < 0) push(subject.keys, 'cause');
  if (hasOwn(value, 'errors') && isArray(value.errors) && indexInList(keys, 'errors') < 0)
    push(subject.keys, 'errors');
  return bare(text);
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {string} kind
 */
function boxShape(context, { value, name, tag }, kind) {
  const className = name === kind ? '' : ` (${name ?? 'null prototype'})`;
  const label = `[${kind}${className}: ${formatPrimitive(context, call(UNBOX[kind], value))}]`;
  return bare(tag === '' || tag === name ? label : `${label} [${tag}]`);
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {string} kind
 */
function bufferShape(context, subject, kind) {
  const { value, depth } = subject;
  /** @param {string} key */
  const field = (key) => `[${key}]: ${formatNested(context, value[key], depth)}`;
  if (kind === 'DataView') {
    return braced(prefixOf(subject, kind), () => [field('byteLength'), field('byteOffset'), field('buffer')]);
  }
  const contents = () => {
    if (value.detached) return '(detached)';
    const bytes = new runtime.library.duktape.Uint8Array(/** @type {LearnerObject & ArrayBuffer} */ (value));
    const hex = limited(context, bytes.length, (at) => slice(`0${bytes[at].toString(16)}`, -2));
    return `[Uint8Contents]: <${replace(join(hex, ' '), 'item', 'byte')}>`;
  };
  return braced(prefixOf(subject, kind), () => [contents(), field('byteLength')]);
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @returns {Shape | undefined}
 */
function shapeByHiddenState(context, subject) {
  const { value, depth } = subject;
  const collection = collectionOf(value);
  if (collection) return collectionShape(context, subject, collection);
  const iterator = collectionIteratorOf(value);
  if (iterator) return iteratorShape(context, subject, iterator);
  const promise = runtime.promises.stateOf(value);
  if (!promise) return undefined;
  return braced(prefixOf(subject, 'Promise'), () => {
    if (promise.state === 'pending') return ['<pending>'];
    return [
      (promise.state === 'rejected' ? '<rejected> ' : '') + formatNested(context, promise.value, depth),
    ];
  });
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {string} kind
 * @returns {Shape}
 */
export function shapeOf(context, subject, kind) {
  const { value, name, tag } = subject;
  const isPlain = name === kind && tag === '';
  if (typeof value === 'function') return bare(functionLabel(subject));
  if (kind === 'Array')
    return listShape(context, subject, isPlain ? '' : prefixOf(subject, kind, `(${value.length})`));
  if (kind === 'Arguments') return braced('[Arguments] ');
  if (slice(kind, -11) === 'ArrayBuffer' || kind === 'DataView') return bufferShape(context, subject, kind);
  if (slice(kind, -5) === 'Array')
    return listShape(context, subject, prefixOf(subject, kind, `(${value.length})`));
  if (kind === 'Error' || value instanceof runtime.library.types.Error) return errorShape(context, subject);
  if (hasOwn(UNBOX, kind)) return boxShape(context, subject, kind);

  const prefix = isPlain ? '' : prefixOf(subject, kind);
  if (kind === 'RegExp') return bare(`${prefix}/${natives.regExpSource(value)}/${flagLettersOf(value)}`);
  if (kind === 'Date')
    return bare(prefix + (Number.isNaN(timeOf(value)) ? 'Invalid Date' : toIsoString(value)));
  return (
    shapeByHiddenState(context, subject) ??
    braced(name === 'Object' && tag === '' ? '' : prefixOf(subject, 'Object'))
  );
}
