// The part of `crypto` that lessons about the thread pool use.
/** @import { Host } from '../types' */
import {
  invalidArgument,
  plainCodedError,
  requireFunction,
  requireInteger,
  requireNumber,
  requireString,
} from '../errors.js';
import { asFields, defineLazily, exportApis } from '../members.js';
import { bytesOfView } from './buffer/methods.js';
import { createHashMaker } from './hash.js';
import { runBlocking, runOnPool } from './pool.js';

/** @typedef {{getRandomValues(bytes: Uint8Array): Uint8Array, randomUUID(): string}} WebCrypto */

/** @type {Record<string, number>} In bytes. */
const DIGEST_SIZES = { md5: 16, sha1: 20, sha224: 28, sha256: 32, sha384: 48, sha512: 64 };
const MS_PER_ROUND = 0.0005;
const MS_PER_SCRYPT_BLOCK = 0.0003;
const LEAST_WORK_MS = 0.1;
const LARGEST_COUNT = 2 ** 31 - 1;
const MOST_RANDOM_AT_ONCE = 65536;
/** N, r, p and maxmem. */
const USUAL_SCRYPT_OPTIONS = [16384, 8, 1, 32 * 2 ** 20];
const VIEWS = 'Buffer, TypedArray, or DataView';
const KEYS = 'ArrayBuffer, Buffer, TypedArray, DataView, KeyObject, or CryptoKey';

/** @param {unknown[]} buffers */
function timingSafeEqual(...buffers) {
  const [left, right] = [0, 1].map((index) => {
    const given = buffers[index];
    if (given instanceof ArrayBuffer) return new Uint8Array(given);
    if (ArrayBuffer.isView(given)) return bytesOfView(given);
    const message = `The "buf${index + 1}" argument must be an instance of ArrayBuffer, ${VIEWS}.`;
    throw plainCodedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  });
  if (left.length === right.length) return left.every((byte, index) => byte === right[index]);
  throw plainCodedError(
    RangeError,
    'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
    'Input buffers must have the same byte length',
  );
}

/** @param {Host} host */
export function createCrypto(host) {
  const { runtime, natives } = host;
  const { Buffer } = host.builtin('buffer');

  const webCrypto = () => /** @type {WebCrypto} */ (runtime.global.crypto);

  /** @type {(data: unknown, name: string, types: string, encoding?: unknown) => Uint8Array} */
  function bytesOf(data, name, types, encoding) {
    if (typeof data === 'string')
      return Buffer.from(data, Buffer.isEncoding(encoding) ? encoding : undefined);
    if (ArrayBuffer.isView(data)) return Buffer.from(bytesOfView(data));
    if (data instanceof ArrayBuffer && types !== VIEWS) return Buffer.from(new Uint8Array(data));
    throw invalidArgument(runtime, name, `of type string or an instance of ${types}`, data);
  }

  /** @param {unknown} name @param {string} argument */
  function algorithmOf(name, argument) {
    requireString(runtime, name, argument);
    const algorithm = name.toLowerCase().replace('-', '');
    if (typeof DIGEST_SIZES[algorithm] !== 'number') runtime.refuse(`The digest "${name}"`);
    return algorithm;
  }

  /** @type {(api: string, args: unknown[]) => import('./pool.js').Operation} */
  function deriveKey(api, [password, salt, rounds, length, digest]) {
    const algorithm = algorithmOf(typeof digest === 'function' ? undefined : digest, 'digest');
    const types = `ArrayBuffer, ${VIEWS}`;
    const inputs = [bytesOf(password, 'password', types), bytesOf(salt, 'salt', types)];
    requireInteger(runtime, rounds, 'iterations', 1, LARGEST_COUNT);
    requireInteger(runtime, length, 'keylen', 0, LARGEST_COUNT);
    const ms = LEAST_WORK_MS + rounds * Math.ceil(length / DIGEST_SIZES[algorithm]) * MS_PER_ROUND;
    const work = () => Buffer.from(natives.pbkdf2(algorithm, inputs[0], inputs[1], rounds, length));
    return { api, subject: '', trips: [{ name: 'hash', ms, work }] };
  }

  /** @type {(api: string, args: unknown[]) => import('./pool.js').Operation} */
  function scrypt(api, [password, salt, length, given]) {
    const types = `ArrayBuffer, ${VIEWS}`;
    const inputs = [bytesOf(password, 'password', types), bytesOf(salt, 'salt', types)];
    requireInteger(runtime, length, 'keylen', 0, LARGEST_COUNT);
    const options = typeof given === 'function' ? {} : asFields(given);
    const [cost, blockSize, lanes, memory] = [
      options.N ?? options.cost,
      options.r ?? options.blockSize,
      options.p ?? options.parallelization,
      options.maxmem,
    ].map((value, at) => Number(value) || USUAL_SCRYPT_OPTIONS[at]);
    const isCounted = [cost, blockSize, lanes].every((value) => Number.isInteger(value) && value > 0);
    const isWellFormed = isCounted && cost > 1 && Number.isInteger(Math.log2(cost));
    if (!isWellFormed || 128 * blockSize * (cost + 2 + lanes) > memory) {
      const reason = isWellFormed ? ': error:030000AC:digital envelope routines::memory limit exceeded' : '';
      throw plainCodedError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', `Invalid scrypt params${reason}`);
    }
    const ms = LEAST_WORK_MS + cost * blockSize * lanes * MS_PER_SCRYPT_BLOCK;
    const work = () => Buffer.from(natives.scrypt(inputs[0], inputs[1], cost, blockSize, lanes, length));
    return { api, subject: '', trips: [{ name: 'hash', ms, work }] };
  }

  /** @type {(operation: import('./pool.js').Operation, callback: unknown) => void} */
  function callBackFromPool(operation, callback) {
    requireFunction(runtime, callback);
    runOnPool(host, operation, callback, (error, result) => {
      runtime.callBack(callback, undefined, [error, result]);
    });
  }

  /** It needs the streams, which the pool's hashes do not. @type {ReturnType<typeof createHashMaker> | undefined} */
  let makeHash;
  /** @param {string} algorithm @param {Uint8Array} [key] */
  function createHash(algorithm, key) {
    makeHash ??= createHashMaker(host, (data, encoding) => bytesOf(data, 'data', VIEWS, encoding));
    return makeHash(algorithm, key);
  }

  /** @param {Uint8Array} bytes */
  function fillRandomly(bytes) {
    for (let at = 0; at < bytes.length; at += MOST_RANDOM_AT_ONCE)
      webCrypto().getRandomValues(bytes.subarray(at, at + MOST_RANDOM_AT_ONCE));
    return bytes;
  }

  /** @type {(buffer: unknown, offset?: unknown, size?: unknown) => unknown} */
  function randomFillSync(buffer, offset = 0, size) {
    const view = buffer instanceof ArrayBuffer ? new Uint8Array(buffer) : buffer;
    if (!ArrayBuffer.isView(view))
      throw invalidArgument(runtime, 'buf', 'an instance of ArrayBuffer or ArrayBufferView', buffer);
    const width = Number(asFields(view).BYTES_PER_ELEMENT ?? 1);
    requireNumber(runtime, offset, 'offset', 0, view.byteLength / width);
    const room = view.byteLength / width - offset;
    const count = size ?? room;
    requireNumber(runtime, count, 'size', 0, room);
    fillRandomly(bytesOfView(view).subarray(offset * width, (offset + count) * width));
    return buffer;
  }

  /** @type {(size: unknown, callback?: unknown) => unknown} */
  function randomBytes(size, callback) {
    requireNumber(runtime, size, 'size', 0, LARGEST_COUNT);
    const work = () => fillRandomly(Buffer.alloc(Number(size)));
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
      scrypt: (...args) => callBackFromPool(scrypt('crypto.scrypt', args), args[4] ?? args[3]),
      scryptSync: (...args) => runBlocking(host, scrypt('crypto.scryptSync', args)),
      createHash: (name) => createHash(algorithmOf(name, 'algorithm')),
      createHmac: (name, key) => createHash(algorithmOf(name, 'hmac'), bytesOf(key, 'key', KEYS)),
      randomBytes,
      randomFillSync,
      randomUUID: () => webCrypto().randomUUID(),
      timingSafeEqual,
    },
    { pbkdf2Sync: 'sync', scryptSync: 'sync' },
  );
  defineLazily(crypto, 'webcrypto', webCrypto);
  return crypto;
}
