// What Request and Response share. https://fetch.spec.whatwg.org/#body-mixin

import { formDataSlots } from '../form-data-slots.js';
import { blobSlots } from '../shared/blob-slots.js';
import { signalSlots } from '../signal-slots.js';
import { runtime } from '../web-idl.js';
import { bytesOf, textOf } from './content.js';
import { dialect, typeError } from './dialect.js';

/** @import { HiddenSlots } from '../types' */
/** @import { Content } from './content.js' */

/**
 * @typedef {object} Body
 * @property {Content | null} content
 * @property {string} [type]
 * @property {(done: (error?: unknown) => void) => void} [whenWhole] For one that arrives in parts.
 * @property {boolean} [isFromBlob] Its bytes are in another process.
 */

/**
 * @typedef {object} BodySlots
 * @property {Body} source
 * @property {boolean} bodyUsed
 * @property {import('./headers.js').Headers} headers
 * @property {boolean} [isCloned] It is then read through a stream that has two readers.
 * @property {string} [label] For a card, if it came from the network.
 * @property {unknown} [signal]
 */

const formEncoding = () =>
  /** @type {ReturnType<typeof import('./form-encoding.entry.js').default>} */ (
    runtime.loadBundle('form-encoding.js')
  );

/** https://fetch.spec.whatwg.org/#concept-bodyinit-extract @param {unknown} value @returns {Body} */
export function extractBody(value) {
  if (value === undefined || value === null) return { content: null };
  if (typeof value !== 'object') return { content: String(value), type: 'text/plain;charset=UTF-8' };
  const blob = blobSlots.find(value);
  if (blob) return { content: blob.bytes, type: blob.type, isFromBlob: true };
  const form = formDataSlots.find(value);
  if (form) return formEncoding().encode(form.entries);
  if (value instanceof runtime.global.URLSearchParams) {
    return { content: String(value), type: 'application/x-www-form-urlencoded;charset=UTF-8' };
  }
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value))
    return { content: blobSlots.of(new runtime.global.Blob([value])).bytes };
  return extractBody(String(value));
}

/** @type {Record<string, (content: Content, type: string, hasBody: boolean) => unknown>} */
const READERS = {
  text: textOf,
  json(content, _type, hasBody) {
    if (!hasBody) throw new SyntaxError(dialect.messageOf('emptyJson', { type: 'Response' }));
    return runtime.library.fromJson(textOf(content));
  },
  bytes: bytesOf,
  arrayBuffer: (content) => bytesOf(content).buffer,
  blob: (content, type) => new runtime.global.Blob([content], { type }),
  formData(content, type, hasBody) {
    const data = formEncoding().decode(bytesOf(content), type);
    if (!data) throw new TypeError(hasBody ? 'Failed to fetch' : 'Invalid MIME type');
    return data;
  },
};

/** https://fetch.spec.whatwg.org/#concept-body-consume-body @param {BodySlots} slots @param {string} type @param {string} method */
function consume(slots, type, method) {
  const api = `${type.toLowerCase()}.${method}`;
  const { promise, resolve, reject } = runtime.promises.defer(api);
  const signal = slots.label === undefined ? undefined : signalSlots.find(slots.signal);
  function finish() {
    const { content } = slots.source;
    try {
      resolve(READERS[method](content ?? '', slots.headers.get('content-type') ?? '', content !== null));
    } catch (error) {
      reject(error);
    }
  }
  if (slots.bodyUsed) {
    reject(typeError('usedBody', { type, method }));
  } else if (signal?.aborted) {
    reject(signal.reason);
  } else if (slots.source.content === null) {
    finish();
  } else {
    slots.bodyUsed = true;
    dialect.awaitBody(slots, api, finish, reject);
  }
  return promise;
}

/**
 * @param {object} prototype
 * @param {'Request' | 'Response'} type
 * @param {Pick<HiddenSlots<BodySlots>, 'of'>} slots
 */
export function includeBody(prototype, type, slots) {
  for (const method of Object.keys(READERS)) {
    /** @type {Record<string, () => unknown>} */ (prototype)[method] = function () {
      return consume(slots.of(this), type, method);
    };
  }
}
