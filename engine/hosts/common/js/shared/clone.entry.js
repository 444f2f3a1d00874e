// Structured cloning. https://html.spec.whatwg.org/multipage/structured-data.html
// clone-format.d.ts describes the messages.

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
