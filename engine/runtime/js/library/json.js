// JSON is Duktape's. When it fails, json-errors.js finds the cause again to word it as V8 does.

import { defineMembers, defineReadOnly, isArray, runtime } from './kit.js';
import { createProperty, isObject, propertyOf, stringOf } from './operations.js';
import { call } from './primordials.js';

/** @import { LearnerObject, SomeFunction } from '../values' */

/** Duktape's, which check their own arguments. */
const { parse, stringify } =
  /** @type {{parse(text: string): unknown, stringify(...args: unknown[]): string | undefined}} */ (JSON);
const { keys } = Object;
const { deleteProperty } = Reflect;

/**
 * InternalizeJSONProperty.
 * @param {LearnerObject} holder
 * @param {string} name
 * @param {SomeFunction} reviver
 */
function revive(holder, name, reviver) {
  const value = holder[name];
  if (isObject(value)) {
    for (const key of keys(value)) {
      const revived = revive(value, key, reviver);
      if (revived === undefined) deleteProperty(value, key);
      else if (isArray(value)) value[+key] = revived;
      else createProperty(value, key, revived);
    }
  }
  return call(reviver, holder, name, value);
}

export function installJson() {
  defineReadOnly(JSON, Symbol.toStringTag, 'JSON');
  defineMembers(JSON, 2, {
    parse(source, reviver) {
      const text = stringOf(source);
      let value;
      try {
        value = parse(text);
      } catch (error) {
        runtime.loadBundle('json-errors.js').checkSyntax(text);
        throw error;
      }
      return typeof reviver === 'function' ? revive({ '': value }, '', reviver) : value;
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
}
