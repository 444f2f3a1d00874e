// JSON is Duktape's. When it fails, json-errors.js finds the cause again to word it as V8 does.

import { create, defineMembers, defineReadOnly, isArray, runtime } from './kit.js';
import { createProperty, isObject, propertyOf, stringOf } from './operations.js';
import { call, exec, hasOwn } from './primordials.js';

/** @import { LearnerObject, SomeFunction } from '../values' */
/** @import { JsonSource } from './lazy/json-source.entry.js' */

/** Duktape's, which check their own arguments. */
const { parse, stringify } =
  /** @type {{parse(text: string): unknown, stringify(...args: unknown[]): string | undefined}} */ (JSON);
const { freeze, is, keys } = Object;
const { deleteProperty } = Reflect;

/**
 * InternalizeJSONProperty.
 * @param {LearnerObject} holder
 * @param {string} name
 * @param {SomeFunction} reviver
 * @param {JsonSource | undefined} source
 */
function revive(holder, name, reviver, source) {
  const value = holder[name];
  if (isObject(value)) {
    for (const key of keys(value)) {
      const revived = revive(value, key, reviver, source?.parts?.[key]);
      if (revived === undefined) deleteProperty(value, key);
      else if (isArray(value)) value[+key] = revived;
      else createProperty(value, key, revived);
    }
  }
  const isAsParsed = source?.text !== undefined && is(parse(source.text), value);
  return call(reviver, holder, name, value, isAsParsed ? { source: source.text } : {});
}

/** Finding the sources is slow, so it is left out for a reviver that has no way to its third argument.
 * @param {string} text @param {SomeFunction} reviver @returns {JsonSource | undefined} */
function sourceFor(text, reviver) {
  const code = `${call(runtime.library.functionToString, reviver)}`;
  if (reviver.length < 3 && !exec(/arguments|\.\.\.|\[native code\]|^[^)]*=[^>]/, code)) return undefined;
  return /** @type {(text: string) => JsonSource} */ (runtime.loadBundle('json-source.js', exec))(text);
}

/** @param {string} text */
function parseOrThrow(text) {
  try {
    return parse(text);
  } catch (error) {
    runtime.loadBundle('json-errors.js').checkSyntax(text);
    throw error;
  }
}

function installRawJson() {
  // duktape/json.inc writes what is under this key as it is.
  const RAW = runtime.hiddenKey('rawJson');
  defineMembers(JSON, 1, {
    rawJSON(value) {
      const text = stringOf(value);
      if (exec(/^$|^[[{ \t\n\r]|[ \t\n\r]$/, text)) throw new SyntaxError('Invalid value for JSON.rawJSON');
      parseOrThrow(text);
      const raw = create(null);
      raw.rawJSON = raw[RAW] = text;
      return freeze(raw);
    },
    isRawJSON: (value) => isObject(value) && !runtime.natives.proxyHandlerOf(value) && hasOwn(value, RAW),
  });
}

export function installJson() {
  defineReadOnly(JSON, Symbol.toStringTag, 'JSON');
  defineMembers(JSON, 2, {
    parse(source, reviver) {
      const text = stringOf(source);
      const value = parseOrThrow(text);
      return typeof reviver === 'function'
        ? revive({ '': value }, '', reviver, sourceFor(text, reviver))
        : value;
    },
  });
  defineMembers(JSON, 3, {
    stringify(value, replacer, indent) {
      try {
        return stringify(value, replacer, indent);
      } catch (error) {
        if (propertyOf(error, 'message') !== 'Converting circular structure to JSON') throw error;
        throw runtime.loadBundle('json-errors.js').cycleError(value);
      }
    },
  });
  installRawJson();
}
