// Writes the messages that clone.entry.js describes.

import { findSlots, isObject, runtime, slotsOf } from '../web-idl.js';
import { bytesOf } from './encoding.js';

/** @typedef {import('../web-idl.js').Any} Any */
/** @typedef {import('./index.js').Shared} Shared */

const ERROR_TYPES = /^(Eval|Range|Reference|Syntax|Type|URI)Error$/;

class Writer {
  /** @param {Shared} shared @param {string} blame */
  constructor(shared, blame) {
    this.shared = shared;
    this.blame = blame;
    /** @type {Map<object, number>} */
    this.indexes = new runtime.library.types.Map();
    /** @type {Any[][]} */
    this.records = [];
    /** @type {{record: Any[], items: Any[], keys?: string[], at: number}[]} The objects that are partly written. */
    this.open = [];
  }

  /** @param {string} reason @returns {never} */
  fail(reason) {
    throw this.shared.domException('DataCloneError', this.blame + reason);
  }

  /** @param {Any} value @returns {never} */
  reject(value, name = String(value)) {
    this.fail(`${name} could not be cloned.`);
  }

  /** Depth first, as the standard reads properties. @param {unknown} value */
  write(value) {
    const root = this.refer(value);
    while (this.open.length > 0) {
      const top = this.open[this.open.length - 1];
      const { record, items, keys } = top;
      const at = top.at++;
      if (at === (keys ?? items).length) this.open.pop();
      else if (keys) record.push(keys[at], this.refer(items[/** @type {Any} */ (keys[at])]));
      else record.push(this.refer(items[at]));
    }
    return root;
  }

  /** @param {unknown} value */
  refer(value) {
    if (value === undefined) return [];
    if (typeof value === 'symbol' || typeof value === 'function') this.reject(value);
    if (typeof value === 'number' && !Number.isFinite(value)) return [String(value)];
    if (!isObject(value)) return Object.is(value, -0) ? ['-0'] : value;
    const object = /** @type {object} */ (value);
    if (!this.indexes.has(object)) {
      const index = this.add(object, []);
      this.describe(object, this.records[index]);
    }
    return [this.indexes.get(object)];
  }

  /** @param {object} value @param {Any[]} record */
  add(value, record) {
    this.indexes.set(value, this.records.length);
    return this.records.push(record) - 1;
  }

  /** @param {Any[]} record @param {Any[]} head @param {Any} items @param {string[]} [keys] */
  begin(record, head, items, keys) {
    record.push(head);
    this.open.push({ record, items, keys, at: 0 });
  }

  /** @param {Any} value @param {Any[]} record */
  describe(value, record) {
    const { natives, library } = runtime;
    const kind = natives.kindOf(value);
    const collection = library.collectionOf(value);
    if (kind === 'Proxy') this.reject(value, '#<Object>');
    else if (kind === 'Symbol') this.reject(value, '[object Symbol]');
    else if (kind === 'Array') this.begin(record, [kind, value.length], value, Object.keys(value));
    else if (kind === 'Date') record.push([kind, String(value.getTime())]);
    else if (kind === 'RegExp')
      record.push([kind, natives.regExpSource(value), library.flagLettersOf(value)]);
    else if (/^(Number|String|Boolean)$/.test(kind)) record.push(['Box', this.refer(value.valueOf())]);
    else if (kind === 'Error') this.describeError(value, record);
    else if (kind === 'ArrayBuffer') record.push(this.bufferHead(value));
    else if (/Array$|^DataView$/.test(kind)) {
      record.push([kind, this.refer(value.buffer), value.byteOffset, value.length ?? value.byteLength]);
    } else if (collection) this.describeCollection(value, collection, record);
    else if (findSlots(value)) this.describeHostObject(value, record);
    else this.describeObject(value, record);
  }

  /** @param {Any} buffer */
  bufferHead(buffer) {
    if (buffer.detached) this.fail('An ArrayBuffer is detached and could not be cloned.');
    return ['ArrayBuffer', runtime.natives.encodeBase64(bytesOf(buffer))];
  }

  /** @param {Any} error @param {Any[]} record */
  describeError(error, record) {
    const keys = ['stack', 'message', 'cause'].filter((key) => Object.hasOwn(error, key));
    this.begin(record, ['Error', ERROR_TYPES.test(error.name) ? error.name : 'Error'], error, keys);
  }

  /** @param {object} value @param {Any} collection @param {Any[]} record */
  describeCollection(value, { kind, table }, record) {
    if (kind !== 'Map' && kind !== 'Set') this.reject(value, `#<${kind}>`);
    /** @type {unknown[]} */
    const items = [];
    table.some((/** @type {unknown} */ key, /** @type {unknown} */ item) => {
      items.push(key);
      if (kind === 'Map') items.push(item);
    });
    this.begin(record, [kind], items);
  }

  /** @param {Any} value @param {Any[]} record */
  describeHostObject(value, record) {
    const tag = value[Symbol.toStringTag];
    const slots = slotsOf(value);
    if (this.shared.transferables.some((kind) => kind.is(value))) {
      this.fail(`A ${tag} could not be cloned because it was not transferred.`);
    } else if (tag === 'Blob' || tag === 'File') {
      record.push([
        tag,
        runtime.natives.encodeBase64(slots.bytes),
        slots.type,
        slots.name,
        slots.lastModified,
      ]);
    } else if (tag === 'DOMException') record.push([tag, slots.name, slots.message]);
    // Node's are ordinary classes.
    else if (this.shared.isNode) this.begin(record, ['Object'], value, Object.keys(value));
    else this.reject(value, value === runtime.global ? `#<${tag}>` : `${tag} object`);
  }

  /** @param {Any} value @param {Any[]} record */
  describeObject(value, record) {
    if (runtime.promises.stateOf(value)) this.reject(value, '#<Promise>');
    if (value === runtime.global) this.reject(value, `#<${value[Symbol.toStringTag]}>`);
    const opaqueName = runtime.library.opaqueNameOf(value);
    if (opaqueName) this.reject(value, opaqueName);
    this.begin(record, ['Object'], value, Object.keys(value));
  }

  /** Reserves a record for each object that is to move. @param {Any[]} list */
  reserve(list) {
    list.forEach((value, index) => {
      const isBuffer = runtime.natives.kindOf(value) === 'ArrayBuffer';
      const kind = isObject(value) ? this.shared.transferables.find((known) => known.is(value)) : undefined;
      if (!isBuffer && !kind) this.fail(`Value at index ${index} does not have a transferable type.`);
      if (this.indexes.has(value)) {
        const [later, earlier] = isBuffer ? ['ArrayBuffer', 'ArrayBuffer'] : ['Message port', 'port'];
        this.fail(`${later} at index ${index} is a duplicate of an earlier ${earlier}.`);
      }
      if (isBuffer && value.detached) this.fail(`ArrayBuffer at index ${index} is already detached.`);
      if (kind?.isDetached(value)) this.fail(`Port at index ${index} is already neutered.`);
      this.add(value, []);
    });
  }

  /** Only a message that has been written whole takes anything away. @param {Any[]} list */
  detach(list) {
    list.forEach((value, index) => {
      const kind = this.shared.transferables.find((known) => known.is(value));
      this.records[index].push(
        kind ? ['Transferred', kind.name, kind.detach(value)] : this.bufferHead(value),
      );
      if (!kind) runtime.library.binaryTypes().detach(value);
    });
  }
}

/** @param {Any} transfer @param {string} blame @returns {unknown[]} */
function transferListOf(transfer, blame) {
  if (transfer === undefined || transfer === null) return [];
  if (!isObject(transfer))
    throw new TypeError(`${blame}The provided value is not of type 'StructuredSerializeOptions'.`);
  const list = transfer[Symbol.iterator] ? transfer : (transfer.transfer ?? []);
  if (isObject(list)) return Array.from(list);
  const property = "Failed to read the 'transfer' property from 'StructuredSerializeOptions'";
  throw new TypeError(`${blame}${property}: The provided value cannot be converted to a sequence.`);
}

/** @param {Shared} shared @param {unknown} value @param {unknown} transfer @param {string} blame */
export function serialize(shared, value, transfer, blame) {
  const list = transferListOf(transfer, blame);
  const writer = new Writer(shared, blame);
  writer.reserve(list);
  const root = writer.write(value);
  writer.detach(list);
  return runtime.library.toJson({ root, records: writer.records });
}
