// Structured cloning. https://html.spec.whatwg.org/multipage/structured-data.html
//
// A message is JSON: {root, records}. A string, a boolean, null and a plain number stand for
// themselves. [n] is the object of the nth record, and ["-0"], ["NaN"] or [] is what JSON lacks. A record is
// a head, which is a kind and its data, and then the object's contents. So deep structures need no recursion.

import { connect } from '../web-idl.js';
import { deserialize } from './deserialize.js';
import { serialize } from './serialize.js';

/** @param {import('../web-idl.js').Runtime} runtime @param {import('./index.js').Shared} shared */
export default function installClone(runtime, shared) {
  connect(runtime);
  return {
    /** @type {(value: unknown, transfer: unknown, blame: string) => string} */
    serialize: (value, transfer, blame) => serialize(shared, value, transfer, blame),
    /** @param {string} text */
    deserialize: (text) => deserialize(shared, text),
  };
}
