// Reads the messages that clone.entry.js describes.

import { runtime } from '../web-idl.js';

/** @typedef {import('../web-idl.js').Any} Any */

/** @param {string} text */
function bytesFrom(text) {
  const { Uint8Array } = runtime.library.binaryTypes();
  return new Uint8Array(runtime.natives.decodeBase64(text));
}

class Reader {
  /** @param {import('./index.js').Shared} shared @param {Any[][]} records */
  constructor(shared, records) {
    this.shared = shared;
    this.records = records;
    /** @type {Any[]} */
    this.objects = [];
    /** @type {object[]} */
    this.ports = [];
  }

  /** @param {Any} reference @returns {Any} */
  valueOf(reference) {
    if (!Array.isArray(reference)) return reference;
    const [which] = reference;
    if (typeof which !== 'number') return which && Number(which);
    this.objects[which] ??= this.create(this.records[which][0]);
    return this.objects[which];
  }

  /** An object without its contents, which may lead back to it. @param {Any[]} head */
  create([kind, first, second, third, fourth]) {
    const { types, binaryTypes } = runtime.library;
    switch (kind) {
      case 'Object':
        return {};
      case 'Array':
        return new types.Array(first);
      case 'Map':
      case 'Set':
        return new types[kind]();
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
      case 'Blob':
        return new (this.shared.load('bytes.js').Blob)([bytesFrom(first)], { type: second });
      case 'File':
        return new (this.shared.load('bytes.js').File)([bytesFrom(first)], third, {
          type: second,
          lastModified: fourth,
        });
      case 'Transferred':
        return this.receive(first, second);
      default:
        return new (binaryTypes()[kind])(this.valueOf(first), second, third);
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
    const record = this.records[index];
    const kind = record[0][0];
    const object = this.valueOf([index]);
    const table = runtime.library.collectionOf(object)?.table;
    for (let at = 1; at < record.length; at++) {
      const key = this.valueOf(record[at]);
      const value = kind === 'Set' ? key : this.valueOf(record[++at]);
      if (table) table.set(key, value);
      else if (kind === 'Array' && key < object.length) object[key] = value;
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
  const { root, records } = runtime.library.fromJson(text);
  const reader = new Reader(shared, records);
  // Transferred objects have the first records, and are all made before anything refers to them.
  for (let index = 0; index < records.length; index++) reader.valueOf([index]);
  for (let index = 0; index < records.length; index++) reader.fill(index);
  return { value: reader.valueOf(root), ports: reader.ports };
}
