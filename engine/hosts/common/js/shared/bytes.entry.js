// The APIs that deal in bytes. Their random numbers are seeded, as Math.random's are, so that a run repeats.

import { conform, connect, markAsPlatformObject, runtime } from '../web-idl.js';
import { createBlobTypes } from './blob.js';
import { bytesOf, createEncoding } from './encoding.js';

const MOST_RANDOM_BYTES = 65536;

/** @param {number} limit */
const randomBelow = (limit) => Math.floor(runtime.library.random() * limit);

function randomUuid() {
  const digitFor = (/** @type {string} */ mark) =>
    (mark === 'x' ? randomBelow(16) : 8 + randomBelow(4)).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digitFor);
}

/** @returns {object} */
function createCrypto() {
  const prototype = {};
  runtime.defineApis(prototype, 'crypto.', {
    randomUUID: () => randomUuid(),
    getRandomValues(/** @type {unknown} */ list) {
      const bytes = bytesOf(list);
      const kind = runtime.natives.kindOf(list).replace(/Array$/, '');
      if (!bytes || !/int/i.test(kind)) throw runtime.apiDialect.notIntegers(kind);
      if (bytes.length > MOST_RANDOM_BYTES) {
        throw runtime.apiDialect.tooManyRandomBytes(bytes.length, MOST_RANDOM_BYTES);
      }
      for (let at = 0; at < bytes.length; at++) bytes[at] = randomBelow(256);
      return list;
    },
  });
  Object.defineProperty(prototype, Symbol.toStringTag, { value: 'Crypto' });
  markAsPlatformObject(prototype);
  return Object.create(conform(prototype, 'crypto'));
}

/** @param {import('../web-idl.js').Runtime} runtime */
export default function installBytes(runtime) {
  connect(runtime);
  return {
    ...createEncoding(),
    ...createBlobTypes(),
    crypto: createCrypto(),
    randomUuid,
  };
}
