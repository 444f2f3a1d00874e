// https://w3c.github.io/FileAPI/

import { createInterface, printFields, runtime, toDictionary } from '../web-idl.js';
import { BLOB_READ_MS, blobSlots } from './blob-slots.js';
import { bytesOf, decodeUtf8, encodeUtf8 } from './encoding.js';

/** @import { BlobSlots } from './blob-slots.js' */

/** @param {Uint8Array} bytes @param {unknown} type @returns {BlobSlots} */
const slotsFor = (bytes, type = '') => ({ bytes, size: bytes.length, type: String(type).toLowerCase() });

/** @param {unknown[]} parts @returns {Uint8Array} */
function concatenate(parts) {
  const chunks = parts.map(
    (part) => blobSlots.find(part)?.bytes ?? bytesOf(part) ?? encodeUtf8(String(part)),
  );
  const { Uint8Array } = runtime.library.binaryTypes();
  const bytes = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/**
 * @param {unknown} blob
 * @param {string} api
 * @param {(bytes: Uint8Array) => unknown} convert
 */
function read(blob, api, convert) {
  const { promise, resolve } = runtime.promises.defer(api);
  const bytes = concatenate([blob]);
  const finish = () => resolve(convert(bytes));
  if (runtime.apiDialect.readsBlobsInMicrotask)
    runtime.post({ kind: 'microtask', queue: 'microtask', api }, finish);
  else runtime.schedule({ kind: 'request', queue: 'network', api }, runtime.now() + BLOB_READ_MS, finish);
  return promise;
}

export class Blob {
  /** @param {unknown[]} parts @param {unknown} [options] */
  constructor(parts = [], options) {
    blobSlots.set(this, slotsFor(concatenate(parts), toDictionary(options).type));
  }

  /** @param {number} [start] @param {number} [end] @param {unknown} [type] @returns {Blob} */
  slice(start, end, type) {
    return blobSlots.create(Blob, slotsFor(blobSlots.of(this).bytes.slice(start, end), type));
  }

  text() {
    return read(this, 'blob.text', decodeUtf8);
  }

  arrayBuffer() {
    return read(this, 'blob.arrayBuffer', (bytes) => bytes.buffer);
  }

  bytes() {
    return read(this, 'blob.bytes', (bytes) => bytes);
  }
}

class File extends Blob {
  /** @param {unknown[]} parts @param {unknown} name @param {unknown} [options] */
  constructor(parts, name, options) {
    super(parts, options);
    const lastModified =
      Math.trunc(Number(toDictionary(options).lastModified ?? runtime.epoch + runtime.now())) || 0;
    Object.assign(blobSlots.of(this), { name: String(name), lastModified });
  }
}

export function createBlobTypes() {
  const { bodyStreams } = runtime;
  if (bodyStreams) {
    Object.assign(Blob.prototype, {
      stream() {
        return bodyStreams().streamOf({ content: blobSlots.of(this).bytes, isFromBlob: true }, 'blob.stream');
      },
    });
  }
  blobSlots.expose(Blob.prototype, ['size', 'type']);
  blobSlots.expose(File.prototype, ['name', 'lastModified']);
  printFields(Blob.prototype, ['size', 'type']);
  printFields(File.prototype, ['size', 'type', 'name', 'lastModified']);
  return { Blob: createInterface('Blob', Blob, { prefix: 'blob.' }), File: createInterface('File', File) };
}
