// Writes the messages that clone-format.d.ts describes.

import { exceptionSlots } from '../dom-exception.js';
import { isObject, isPlatformObject, runtime, toDictionary } from '../web-idl.js';
import { blobSlots } from './blob-slots.js';

/** @import { LearnerObject } from '../types' */
/** @import { ErrorName, Head, Message, ObjectRecord, Reference, ViewKind } from './clone-format' */
/** @import { Shared } from './index.js' */

/** @typedef {ArrayBuffer & {detached?: boolean}} Buffer */

/**
 * An object, with what Duktape knows it to be. "Object" stands for every kind that is not named.
 * @typedef {{kind: 'Array', value: unknown[]}
 *   | {kind: 'Date', value: Date}
 *   | {kind: 'RegExp', value: RegExp}
 *   | {kind: 'ArrayBuffer' | 'SharedArrayBuffer', value: Buffer}
 *   | {kind: ViewKind, value: ArrayBufferView & {length?: number}}
 *   | {kind: 'Number' | 'String' | 'Boolean' | 'BigInt' | 'Symbol' | 'Error' | 'Proxy' | 'Object', value: LearnerObject}
 * } Classified
 */

/**
 * An object whose contents are partly written: the values of `keys` in `source`, or else all of `items`.
 * @typedef {{contents: Reference[], at: number} & ({keys: string[], source: LearnerObject} | {keys?: undefined, items: unknown[]})} OpenObject
 */

const ERROR_TYPES = /^(Eval|Range|Reference|Syntax|Type|URI)Error$/;
/** @type {Head} */
const PLAIN_OBJECT = ['Object'];

/** @param {object} value */
const classify = (value) => /** @type {Classified} */ ({ kind: runtime.natives.kindOf(value), value });

/** @param {Classified} object @returns {object is Extract<Classified, {kind: ViewKind}>} */
const isView = (object) => /.Array$|^DataView$/.test(object.kind);

/** @param {unknown} value @returns {value is Buffer} */
const isBuffer = (value) => runtime.natives.kindOf(value) === 'ArrayBuffer';

/** @param {unknown} name @returns {name is ErrorName} */
const isErrorName = (name) => typeof name === 'string' && ERROR_TYPES.test(name);

class Writer {
  /** @param {Shared} shared @param {string} blame */
  constructor(shared, blame) {
    this.shared = shared;
    this.blame = blame;
    /** @type {Map<object, number>} */
    this.indexes = new runtime.library.types.Map();
    /** @type {ObjectRecord[]} */
    this.records = [];
    /** @type {OpenObject[]} */
    this.open = [];
  }

  /** @param {string} reason @returns {never} */
  fail(reason) {
    throw this.shared.domException('DataCloneError', this.blame + reason);
  }

  /** @param {unknown} value @returns {never} */
  reject(value, name = String(value)) {
    this.fail(`${name} could not be cloned.`);
  }

  /** Depth first, as the standard reads properties. @param {unknown} value */
  write(value) {
    const root = this.refer(value);
    while (this.open.length > 0) {
      const top = this.open[this.open.length - 1];
      const at = top.at++;
      if (at === (top.keys ?? top.items).length) this.open.pop();
      else if (top.keys) top.contents.push(top.keys[at], this.refer(top.source[top.keys[at]]));
      else top.contents.push(this.refer(top.items[at]));
    }
    return root;
  }

  /** @param {unknown} value @returns {Reference} */
  refer(value) {
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return [];
    if (typeof value === 'number') {
      if (!Number.isFinite(value)) return [String(value)];
      return Object.is(value, -0) ? ['-0'] : value;
    }
    if (typeof value === 'bigint')
      return [runtime.natives.bigIntText(value < 0 ? -value : value, 16), value < 0];
    if (typeof value !== 'object') this.reject(value);
    let index = this.indexes.get(value);
    if (index === undefined) {
      index = this.add(value);
      const record = this.records[index];
      record[0] = this.describe(classify(value), record[1]);
    }
    return [index];
  }

  /** Its head is set later, since describing it may add other records. @param {object} value */
  add(value) {
    this.indexes.set(value, this.records.length);
    return this.records.push([PLAIN_OBJECT, []]) - 1;
  }

  /** Has write() fill `contents` with its properties. @param {object} source @param {Reference[]} contents */
  openProperties(source, contents, keys = Object.keys(source)) {
    this.open.push({ contents, at: 0, keys, source: /** @type {LearnerObject} */ (source) });
  }

  /** @param {Classified} object @param {Reference[]} contents @returns {Head} */
  describe(object, contents) {
    const { natives, library } = runtime;
    if (isView(object)) {
      const { kind, value } = object;
      return [kind, this.refer(value.buffer), value.byteOffset, value.length ?? value.byteLength];
    }
    const { kind, value } = object;
    switch (kind) {
      case 'Proxy':
        return this.reject(value, '#<Object>');
      case 'Symbol':
        return this.reject(value, '[object Symbol]');
      case 'Array':
        this.openProperties(value, contents);
        return [kind, value.length];
      case 'Date':
        return [kind, String(value.getTime())];
      case 'RegExp':
        return [kind, natives.regExpSource(value), library.flagLettersOf(value)];
      case 'Number':
      case 'String':
      case 'Boolean':
        return ['Box', this.refer(value.valueOf())];
      case 'BigInt':
        return ['Box', this.refer(natives.unboxBigInt(value))];
      case 'Error':
        return this.describeError(value, contents);
      case 'ArrayBuffer':
        return this.describeBuffer(value);
      case 'SharedArrayBuffer':
        return [kind, natives.sharedBufferOf(value)];
    }
    return (
      this.describeCollection(value, contents) ??
      (isPlatformObject(value)
        ? this.describePlatformObject(value, contents)
        : this.describeObject(value, contents))
    );
  }

  /** @param {Buffer} buffer @returns {Head} */
  describeBuffer(buffer) {
    if (buffer.detached) this.fail('An ArrayBuffer is detached and could not be cloned.');
    const { Uint8Array } = runtime.library.binaryTypes();
    return ['ArrayBuffer', runtime.natives.encodeBase64(new Uint8Array(buffer))];
  }

  /** @param {LearnerObject} error @param {Reference[]} contents @returns {Head} */
  describeError(error, contents) {
    const keys = ['stack', 'message', 'cause'].filter((key) => Object.hasOwn(error, key));
    this.openProperties(error, contents, keys);
    const { name } = error;
    return ['Error', isErrorName(name) ? name : 'Error'];
  }

  /** @param {object} value @param {Reference[]} contents @returns {Head | undefined} Undefined unless it is one. */
  describeCollection(value, contents) {
    const collection = runtime.library.collectionOf(value);
    if (!collection) return undefined;
    const { kind, table } = collection;
    if (kind !== 'Map' && kind !== 'Set') this.reject(value, `#<${kind}>`);
    /** @type {unknown[]} */
    const items = [];
    table.some((key, item) => {
      items.push(key);
      if (kind === 'Map') items.push(item);
    });
    this.open.push({ contents, at: 0, keys: undefined, items });
    return [kind];
  }

  /** @param {LearnerObject} value @param {Reference[]} contents @returns {Head} */
  describePlatformObject(value, contents) {
    const tag = value[Symbol.toStringTag];
    if (this.transferableOf(value)) this.fail(`A ${tag} could not be cloned because it was not transferred.`);
    const blob = blobSlots.find(value);
    if (blob) {
      const { type, name, lastModified } = blob;
      const base64 = runtime.natives.encodeBase64(blob.bytes);
      return name === undefined ? ['Blob', base64, type] : ['File', base64, type, name, lastModified];
    }
    const exception = exceptionSlots.find(value);
    if (exception) return ['DOMException', exception.name, exception.message];
    if (!runtime.apiDialect.clonesPlatformObjects) {
      this.reject(value, value === runtime.global ? `#<${tag}>` : `${tag} object`);
    }
    this.openProperties(value, contents);
    return PLAIN_OBJECT;
  }

  /** @param {LearnerObject} value @param {Reference[]} contents @returns {Head} */
  describeObject(value, contents) {
    if (runtime.promises.stateOf(value)) this.reject(value, '#<Promise>');
    if (value === runtime.global) this.reject(value, `#<${value[Symbol.toStringTag]}>`);
    const opaqueName = runtime.library.opaqueNameOf(value);
    if (opaqueName) this.reject(value, opaqueName);
    this.openProperties(value, contents);
    return PLAIN_OBJECT;
  }

  /** @param {object} value */
  transferableOf(value) {
    return this.shared.transferables.find((known) => known.is(value));
  }

  /**
   * Reserves the next record for an object that is to move.
   * @param {unknown} value
   * @param {number} index Its place in the transfer list.
   * @returns {() => Head} Takes the object away from the sender.
   */
  reserve(value, index) {
    if (isBuffer(value)) {
      if (this.indexes.has(value))
        this.fail(`ArrayBuffer at index ${index} is a duplicate of an earlier ArrayBuffer.`);
      if (value.detached) this.fail(`ArrayBuffer at index ${index} is already detached.`);
      this.add(value);
      return () => {
        const head = this.describeBuffer(value);
        runtime.library.binaryTypes().detach(value);
        return head;
      };
    }
    const port = toDictionary(value);
    const kind = this.transferableOf(port);
    if (!kind) this.fail(`Value at index ${index} does not have a transferable type.`);
    if (this.indexes.has(port))
      this.fail(`Message port at index ${index} is a duplicate of an earlier port.`);
    if (kind.isDetached(port)) this.fail(`Port at index ${index} is already neutered.`);
    this.add(port);
    return () => ['Transferred', kind.name, kind.detach(port)];
  }
}

/** @param {unknown} transfer As Web IDL converts it: a list, `{transfer}` or undefined. @returns {unknown[]} */
function transferListOf(transfer) {
  const list = isObject(transfer) && !Array.isArray(transfer) ? transfer.transfer : transfer;
  return Array.isArray(list) ? list : [];
}

/** @param {Shared} shared @param {unknown} value @param {unknown} transfer @param {string} blame @returns {string} */
export function serialize(shared, value, transfer, blame) {
  const list = transferListOf(transfer);
  const writer = new Writer(shared, blame);
  const moves = list.map((item, index) => writer.reserve(item, index));
  const root = writer.write(value);
  // Only a message that has been written whole takes anything away.
  moves.forEach((move, index) => {
    writer.records[index][0] = move();
  });
  /** @type {Message} */
  const message = { root, records: writer.records };
  return runtime.library.toJson(message);
}
