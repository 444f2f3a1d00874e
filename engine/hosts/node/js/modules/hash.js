// What `crypto.createHash` returns. It is a Transform too, which is set up only if it is used as one.
/** @import { Host, LearnerObject } from '../types' */
/** @import { Done } from './streams/streams' */
import { codedError } from '../errors.js';
import { exportApis } from '../members.js';

/** @typedef {(data: unknown, encoding: unknown) => Uint8Array} ToBytes */

/** @param {Host} host */
function createPrototype({ runtime, builtin }) {
  const { Transform } = builtin('stream');
  function Hash() {
    runtime.refuse('new Hash()', 'Use crypto.createHash.');
  }
  Hash.prototype = Object.create(Transform.prototype);
  runtime.define(Hash.prototype, 'constructor', Hash);
  // Printing a stream would set it up.
  runtime.define(Hash.prototype, Symbol.for('nodejs.util.inspect.custom'), () => 'Hash { … }');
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

/** @param {Host} host @param {ToBytes} toBytes @returns {(algorithm: string) => object} */
export function createHashMaker(host, toBytes) {
  const { runtime, natives } = host;
  const { Buffer } = host.builtin('buffer');
  const prototype = createPrototype(host);

  return (algorithm) => {
    /** @type {Uint8Array[]} */
    const chunks = [];
    let isFinal = false;
    const sum = () =>
      Buffer.from(natives.digest(algorithm, chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
    function requireUnfinished() {
      if (isFinal) throw codedError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
    }
    const hash = exportApis(runtime, 'hash.', {
      update(data, encoding) {
        requireUnfinished();
        chunks.push(toBytes(data, encoding));
        return hash;
      },
      digest(encoding) {
        requireUnfinished();
        isFinal = true;
        return Buffer.isEncoding(encoding) ? sum().toString(encoding) : sum();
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
    return runtime.surface.conform(Object.setPrototypeOf(hash, prototype), 'Hash instance');
  };
}
