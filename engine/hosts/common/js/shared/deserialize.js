// Reads the messages that clone-format.d.ts describes.

import { runtime } from '../web-idl.js';

/** @import { LearnerObject } from '../types' */
/** @import { Head, Message, ObjectRecord, Reference } from './clone-format' */

/** @param {string} text */
function bytesFrom(text) {
  const { Uint8Array } = runtime.library.binaryTypes();
  return new Uint8Array(runtime.natives.decodeBase64(text));
}

class Reader {
  /** @param {import('./index.js').Shared} shared @param {ObjectRecord[]} records */
  constructor(shared, records) {
    this.shared = shared;
    this.records = records;
    /** @type {object[]} */
    this.objects = [];
    /** @type {object[]} */
    this.ports = [];
  }

  /** @param {Reference} reference @returns {unknown} */
  valueOf(reference) {
    if (!Array.isArray(reference)) return reference;
    if (reference.length === 2) {
      const magnitude = runtime.natives.makeBigInt(`0x${reference[0]}`);
      return reference[1] ? -magnitude : magnitude;
    }
    const [which] = reference;
    return typeof which === 'number' ? this.objectAt(which) : which && Number(which);
  }

  /** @param {number} index @returns {object} */
  objectAt(index) {
    this.objects[index] ??= this.create(this.records[index][0]);
    return this.objects[index];
  }

  /** An object without its contents, which may lead back to it. @param {Head} head @returns {object} */
  create([kind, first, second, third, fourth]) {
    const { types, binaryTypes } = runtime.library;
    switch (kind) {
      case 'Object':
        return {};
      case 'Array':
        return new types.Array(first);
      case 'Map':
        return new types.Map();
      case 'Set':
        return new types.Set();
      case 'Date':
        return new types.Date(Number(first));
      case 'RegExp':
        return new types.RegExp(first, second);
      case 'Box':
        return Object(this.valueOf(first));
      case 'Error':
        return new types[first]();
      case 'DOMException':
        return this.shared.domException(first, second);
      case 'ArrayBuffer':
        return bytesFrom(first).buffer;
      case 'SharedArrayBuffer':
        return runtime.library.sharedMemory().open(first);
      case 'Blob':
        return new (this.shared.load('bytes.js').Blob)([bytesFrom(first)], { type: second });
      case 'File':
        return new (this.shared.load('bytes.js').File)([bytesFrom(first)], third, {
          type: second,
          lastModified: fourth,
        });
      case 'Transferred':
        return this.receive(first, second);
      default: {
        /** @type {new (buffer: ArrayBuffer, byteOffset: number, length: number) => ArrayBufferView} */
        const View = binaryTypes()[kind];
        return new View(/** @type {ArrayBuffer} */ (this.valueOf(first)), second, third);
      }
    }
  }

  /** @param {string} name @param {unknown} data */
  receive(name, data) {
    const [kind] = this.shared.transferables.filter((known) => known.name === name);
    const port = kind.receive(data);
    this.ports.push(port);
    return port;
  }

  /** @param {number} index */
  fill(index) {
    const [head, contents] = this.records[index];
    const kind = head[0];
    const object = /** @type {LearnerObject} */ (this.objectAt(index));
    const table = runtime.library.collectionOf(object)?.table;
    for (let at = 0; at < contents.length; at++) {
      const first = contents[at];
      const value = this.valueOf(kind === 'Set' ? first : contents[++at]);
      // Outside a collection, a key is a string.
      const key = /** @type {string} */ (first);
      if (table) table.set(this.valueOf(first), value);
      else if (head[0] === 'Array' && +key < head[1]) object[key] = value;
      else
        Object.defineProperty(object, key, {
          value,
          writable: true,
          configurable: true,
          enumerable: kind !== 'Error',
        });
    }
  }
}

/** @param {import('./index.js').Shared} shared @param {string} text */
export function deserialize(shared, text) {
  const { root, records } = /** @type {Message} */ (runtime.library.fromJson(text));
  const reader = new Reader(shared, records);
  // Transferred objects have the first records, and are all made before anything refers to them.
  for (let index = 0; index < records.length; index++) reader.objectAt(index);
  for (let index = 0; index < records.length; index++) reader.fill(index);
  return { value: reader.valueOf(root), ports: reader.ports };
}
