// https://w3c.github.io/FileAPI/

import {
  createInstance,
  createInterface,
  exposeSlots,
  findSlots,
  isObject,
  printFields,
  refuseMembers,
  runtime,
  setSlots,
  slotsOf,
} from '../web-idl.js';
import { bytesOf, decodeUtf8, encodeUtf8 } from './encoding.js';

/** @typedef {import('../web-idl.js').Any} Any */

/** The bytes come from another process, so a timer of 0 ms goes first. */
const READ_MS = 1;

let isNode = false;

/** @param {Uint8Array} bytes @param {unknown} type */
const slotsFor = (bytes, type = '') => ({ bytes, size: bytes.length, type: String(type).toLowerCase() });

/** @param {Any} parts @returns {Uint8Array} */
function concatenate(parts) {
  if (!isObject(parts) || !parts[Symbol.iterator]) {
    throw new TypeError("Failed to construct 'Blob': The provided value cannot be converted to a sequence.");
  }
  const chunks = Array.from(
    parts,
    (part) => findSlots(part)?.bytes ?? bytesOf(part) ?? encodeUtf8(String(part)),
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
 * A browser reads even a blob in memory in a later task. Node does not.
 * @param {unknown} blob
 * @param {string} api
 * @param {(bytes: Uint8Array) => unknown} convert
 */
function read(blob, api, convert) {
  const { promise, resolve } = runtime.promises.defer(api);
  const bytes = concatenate([blob]);
  const finish = () => resolve(convert(bytes));
  if (isNode) runtime.post({ kind: 'microtask', queue: 'microtask', api }, finish);
  else runtime.schedule({ kind: 'request', queue: 'network', api }, runtime.now() + READ_MS, finish);
  return promise;
}

class Blob {
  /** @param {unknown} parts @param {{type?: string}} [options] */
  constructor(parts = [], options) {
    setSlots(this, slotsFor(concatenate(parts), options?.type));
  }

  /** @param {number} [start] @param {number} [end] @param {string} [type] */
  slice(start, end, type) {
    return createInstance(Blob, slotsFor(slotsOf(this).bytes.slice(start, end), type));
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
  /** @param {unknown} parts @param {unknown} name @param {{type?: string, lastModified?: number}} [options] */
  constructor(parts, name, options) {
    super(parts, options);
    const lastModified = options?.lastModified ?? Math.floor(runtime.epoch + runtime.now());
    Object.assign(slotsOf(this), { name: String(name), lastModified });
  }
}

/** @param {unknown} blob */
export function readBlob(blob) {
  const { bytes, type } = slotsOf(blob);
  return { text: decodeUtf8(bytes), type };
}

/** @param {import('./index.js').Shared} shared */
export function createBlobTypes(shared) {
  isNode = shared.isNode;
  const types = {
    Blob: createInterface('Blob', Blob, { prefix: 'blob.' }),
    File: createInterface('File', File),
  };
  exposeSlots(Blob.prototype, ['size', 'type']);
  exposeSlots(File.prototype, ['name', 'lastModified']);
  refuseMembers(Blob.prototype, 'blob.', 'stream');
  printFields(Blob.prototype, ['size', 'type']);
  printFields(File.prototype, ['size', 'type', 'name', 'lastModified']);
  return types;
}
