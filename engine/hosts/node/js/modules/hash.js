// What `crypto.createHash` and `createHmac` return. It is a Transform too, which is set up only if it is used as one.
/** @import { Host, LearnerObject } from '../types' */
/** @import { Done } from './streams/streams' */
import { codedError } from '../errors.js';
import { exportApis } from '../members.js';

/** @typedef {(data: unknown, encoding: unknown) => Uint8Array} ToBytes */

/** @param {Host} host @param {string} type */
function createPrototype({ runtime, builtin }, type) {
  const { Transform } = builtin('stream');
  function Hash() {
    runtime.refuse(`new ${type}()`, `Use crypto.create${type}.`);
  }
  Object.defineProperty(Hash, 'name', { value: type });
  Hash.prototype = Object.create(Transform.prototype);
  runtime.define(Hash.prototype, 'constructor', Hash);
  // Printing a stream would set it up.
  runtime.define(Hash.prototype, Symbol.for('nodejs.util.inspect.custom'), () => `${type} { … }`);
  const states = ['_readableState', '_writableState'];
  for (const name of states) {
    Object.defineProperty(Hash.prototype, name, {
      /** @this {LearnerObject} */
      get() {
        for (const each of states) runtime.define(this, each, undefined);
        runtime.apply(Transform, this, []);
        return this[name];
      },
    });
  }
  return Hash.prototype;
}

/** https://www.rfc-editor.org/rfc/rfc2104 @param {Host} host @param {string} algorithm @param {Uint8Array} key @param {Uint8Array} data */
function hmacOf({ natives, builtin }, algorithm, key, data) {
  const { Buffer } = builtin('buffer');
  const block = Buffer.alloc(/384|512/.test(algorithm) ? 128 : 64);
  block.set(key.length > block.length ? Buffer.from(natives.digest(algorithm, key)) : key);
  /** @param {number} pad @param {Uint8Array} bytes */
  const round = (pad, bytes) =>
    Buffer.from(natives.digest(algorithm, Buffer.concat([block.map((byte) => byte ^ pad), bytes])));
  return round(0x5c, round(0x36, data));
}

/** @param {Host} host @param {ToBytes} toBytes @returns {(algorithm: string, key?: Uint8Array) => object} With a key, an Hmac. */
export function createHashMaker(host, toBytes) {
  const { runtime, natives } = host;
  const { Buffer } = host.builtin('buffer');
  const prototypes = { Hash: createPrototype(host, 'Hash'), Hmac: createPrototype(host, 'Hmac') };

  return (algorithm, key) => {
    const type = key ? 'Hmac' : 'Hash';
    /** @type {Uint8Array[]} */
    const chunks = [];
    let isFinal = false;
    function sum() {
      const data = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      return key ? hmacOf(host, algorithm, key, data) : Buffer.from(natives.digest(algorithm, data));
    }
    function requireUnfinished() {
      if (isFinal) throw codedError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
    }
    const hash = exportApis(runtime, `${type.toLowerCase()}.`, {
      update(data, encoding) {
        requireUnfinished();
        chunks.push(toBytes(data, encoding));
        return hash;
      },
      digest(encoding) {
        // An Hmac's second digest is empty.
        if (!key) requireUnfinished();
        const bytes = isFinal ? Buffer.alloc(0) : sum();
        isFinal = true;
        return Buffer.isEncoding(encoding) ? bytes.toString(encoding) : bytes;
      },
    });
    /** @type {(chunk: unknown, encoding: unknown, done: Done) => void} */
    function take(chunk, encoding, done) {
      if (!isFinal) chunks.push(toBytes(chunk, encoding));
      done();
    }
    runtime.define(hash, '_transform', take);
    runtime.define(hash, '_flush', (/** @type {(error: null, last: Uint8Array) => void} */ done) =>
      done(null, sum()),
    );
    // Only a Hash is recorded, and an Hmac has no member that it lacks.
    return runtime.surface.conform(Object.setPrototypeOf(hash, prototypes[type]), 'Hash instance');
  };
}
