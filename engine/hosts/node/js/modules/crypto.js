// The part of `crypto` that lessons about the thread pool use.
/** @import { Host } from '../types' */
import { codedError, invalidArgument, requireFunction } from '../errors.js';
import { exportApis, refuseMembers } from '../members.js';
import { runBlocking, runOnPool } from './pool.js';

/** @typedef {{getRandomValues(bytes: Uint8Array): Uint8Array, randomUUID(): string}} WebCrypto */

/** @type {Record<string, number>} In bytes. */
const DIGEST_SIZES = { md5: 16, sha1: 20, sha224: 28, sha256: 32, sha384: 48, sha512: 64 };
const MS_PER_ROUND = 0.0005;
const LEAST_WORK_MS = 0.1;

/** @param {Host} host */
export function createCrypto(host) {
  const { runtime, natives } = host;
  const { Buffer } = host.builtin('buffer');

  const webCrypto = () => /** @type {WebCrypto} */ (runtime.global.crypto);

  const encoder = new runtime.library.duktape.TextEncoder();
  /** Buffer encodes text in JavaScript, which is many times slower. @param {unknown} data @param {unknown} [encoding] */
  const bytesOf = (data, encoding) =>
    typeof data === 'string' && encoding === undefined ? encoder.encode(data) : Buffer.from(data, encoding);

  /** @param {unknown} name */
  function algorithmOf(name) {
    if (typeof name !== 'string') throw invalidArgument(runtime, 'digest', 'of type string', name);
    const algorithm = name.toLowerCase().replace('-', '');
    if (typeof DIGEST_SIZES[algorithm] !== 'number') runtime.refuse(`The digest "${name}"`);
    return algorithm;
  }

  /** @type {(name: string, value: unknown, least: number) => asserts value is number} */
  function requireInteger(name, value, least) {
    if (typeof value !== 'number') throw invalidArgument(runtime, name, 'of type number', value);
    if (value >= least && value <= 2 ** 31 - 1 && value % 1 === 0) return;
    const range = `It must be >= ${least} && <= 2147483647. Received ${value}`;
    throw codedError(RangeError, 'ERR_OUT_OF_RANGE', `The value of "${name}" is out of range. ${range}`);
  }

  /** @type {(api: string, args: unknown[]) => import('./pool.js').Operation} */
  function deriveKey(api, [password, salt, rounds, length, digest]) {
    const algorithm = algorithmOf(digest);
    requireInteger('iterations', rounds, 1);
    requireInteger('keylen', length, 0);
    const inputs = [bytesOf(password), bytesOf(salt)];
    const ms = LEAST_WORK_MS + rounds * Math.ceil(length / DIGEST_SIZES[algorithm]) * MS_PER_ROUND;
    const work = () => Buffer.from(natives.pbkdf2(algorithm, inputs[0], inputs[1], rounds, length));
    return { api, subject: '', trips: [{ name: 'hash', ms, work }] };
  }

  /** @type {(operation: import('./pool.js').Operation, callback: unknown) => void} */
  function callBackFromPool(operation, callback) {
    requireFunction(runtime, callback);
    runOnPool(host, operation, callback, (error, result) => {
      runtime.invoke(callback, undefined, [error, result]);
    });
  }

  /** @param {unknown} name */
  function createHash(name) {
    const algorithm = algorithmOf(name);
    /** @type {Uint8Array[]} */
    const chunks = [];
    const hash = exportApis(runtime, 'hash.', {
      update(data, encoding) {
        chunks.push(bytesOf(data, encoding));
        return hash;
      },
      digest(encoding) {
        const bytes = Buffer.from(
          natives.digest(algorithm, chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)),
        );
        return encoding ? bytes.toString(encoding) : bytes;
      },
    });
    return hash;
  }

  /** @type {(size: unknown, callback?: unknown) => unknown} */
  function randomBytes(size, callback) {
    requireInteger('size', size, 0);
    const work = () => webCrypto().getRandomValues(Buffer.alloc(size));
    if (callback === undefined) return work();
    const trips = [{ name: 'fill', ms: LEAST_WORK_MS, work }];
    return callBackFromPool({ api: 'crypto.randomBytes', subject: '', trips }, callback);
  }

  const crypto = exportApis(
    runtime,
    'crypto.',
    {
      pbkdf2: (...args) => callBackFromPool(deriveKey('crypto.pbkdf2', args), args[5]),
      pbkdf2Sync: (...args) => runBlocking(host, deriveKey('crypto.pbkdf2Sync', args)),
      createHash,
      randomBytes,
      randomUUID: () => webCrypto().randomUUID(),
    },
    { pbkdf2Sync: 'sync' },
  );
  return refuseMembers(
    runtime,
    crypto,
    'crypto.',
    'createCipheriv createDecipheriv createHmac createSign createVerify generateKey generateKeyPair ' +
      'generateKeyPairSync generatePrime getHashes getRandomValues hash hkdf hkdfSync randomFill randomFillSync ' +
      'randomInt scrypt scryptSync sign timingSafeEqual verify',
    'constants subtle webcrypto',
  );
}
