/** @import { Host } from '../types' */
/** @import { Buffer as NodeBuffer } from 'buffer/index.js' */
import buffer from 'buffer/index.js';

const BYTES_SHOWN = 50;

/** @param {NodeBuffer} bytes */
function describe(bytes) {
  const pairs = bytes.toString('hex', 0, BYTES_SHOWN).replace(/(..)/g, '$1 ').trim();
  const more = bytes.length - BYTES_SHOWN;
  return `<Buffer ${pairs}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
}

/** @param {Host} host */
export function createBuffer({ runtime }) {
  const { Buffer } = buffer;
  const { subarray } = Uint8Array.prototype;
  Object.defineProperty(Buffer, 'name', { value: 'Buffer', configurable: true });
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(Buffer.prototype))) {
    if (typeof value === 'function') runtime.define(Buffer.prototype, name, value);
  }
  runtime.define(
    Buffer.prototype,
    'subarray',
    /** @this {Uint8Array} @param {number} [start] @param {number} [end] */ function (start, end) {
      return Object.setPrototypeOf(subarray.call(this, start, end), Buffer.prototype);
    },
  );
  runtime.define(
    Buffer.prototype,
    Symbol.for('nodejs.util.inspect.custom'),
    /** @this {NodeBuffer} */ function () {
      return describe(this);
    },
  );
  runtime.describeAs(Buffer.prototype, (bytes) => `Buffer(${bytes.length})`);
  return { Buffer };
}
