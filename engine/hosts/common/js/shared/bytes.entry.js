// The APIs that deal in bytes. Their random numbers are seeded, as Math.random's are, so that a run repeats.

import { connect, failure, markAsPlatformObject, refuseMembers, runtime } from '../web-idl.js';
import { createBlobTypes, readBlob } from './blob.js';
import { bytesOf, createEncoding } from './encoding.js';

/** @import { Shared } from './index.js' */

const MOST_RANDOM_BYTES = 65536;

/** @param {number} limit */
const randomBelow = (limit) => Math.floor(runtime.library.random() * limit);

function randomUuid() {
  const digitFor = (/** @type {string} */ mark) =>
    (mark === 'x' ? randomBelow(16) : 8 + randomBelow(4)).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digitFor);
}

/** @param {Shared} shared @returns {object} */
function createCrypto({ domException }) {
  /** @type {(name: string, reason: string) => unknown} */
  const refusal = (name, reason) => domException(name, failure('getRandomValues', 'Crypto', reason));
  const prototype = {};
  runtime.defineApis(prototype, 'crypto.', {
    randomUUID: () => randomUuid(),
    getRandomValues(/** @type {unknown} */ list) {
      const bytes = bytesOf(list);
      const kind = runtime.natives.kindOf(list).replace(/Array$/, '');
      if (!bytes || !/int/i.test(kind)) {
        const reason = `The provided ArrayBufferView is of type '${kind}', which is not an integer array type.`;
        throw refusal('TypeMismatchError', reason);
      }
      if (bytes.length > MOST_RANDOM_BYTES) {
        const limit = `the number of bytes of entropy available via this API (${MOST_RANDOM_BYTES})`;
        throw refusal(
          'QuotaExceededError',
          `The ArrayBufferView's byte length (${bytes.length}) exceeds ${limit}.`,
        );
      }
      for (let at = 0; at < bytes.length; at++) bytes[at] = randomBelow(256);
      return list;
    },
  });
  refuseMembers(prototype, 'crypto.', 'subtle');
  Object.defineProperty(prototype, Symbol.toStringTag, { value: 'Crypto' });
  markAsPlatformObject(prototype);
  return Object.create(prototype);
}

/** @param {import('../web-idl.js').Runtime} runtime @param {Shared} shared */
export default function installBytes(runtime, shared) {
  connect(runtime);
  return {
    ...createEncoding(shared),
    ...createBlobTypes(shared),
    crypto: createCrypto(shared),
    readBlob,
    randomUuid,
  };
}
