// What Request and Response share. https://fetch.spec.whatwg.org/#body-mixin

import { formDataSlots } from '../form-data-slots.js';
import { blobSlots } from '../shared/blob-slots.js';
import { signalSlots } from '../signal-slots.js';
import { defineAccessor, runtime } from '../web-idl.js';
import { bytesOf, textOf } from './content.js';
import { dialect, typeError } from './dialect.js';
import { readableSlots } from './stream-slots.js';

/** @import { HiddenSlots } from '../types' */
/** @import { Content } from './content.js' */

/**
 * @typedef {object} Body
 * @property {Content | null} content
 * @property {string} [type]
 * @property {(done: (error?: unknown) => void) => void} [whenWhole] For one that arrives in parts.
 * @property {number[]} [arrivals] For one from the simulated network: see arrivals.js.
 * @property {object} [stream] For one that is a program's stream, whose content is known once it is read.
 * @property {boolean} [isFromBlob] Its bytes are in another process.
 */

/**
 * @typedef {object} BodySlots
 * @property {Body} source
 * @property {boolean} isConsumed By a method such as `text`.
 * @property {object} [stream] Its `body`, once a program has asked for it.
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
  if (readableSlots.find(value)) return { content: '', stream: value };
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

/** @param {BodySlots} slots */
const streamStateOf = (slots) => readableSlots.find(slots.source.stream ?? slots.stream);

/** @param {BodySlots} slots */
const isUsed = (slots) => slots.isConsumed || streamStateOf(slots)?.isDisturbed === true;

/** @param {BodySlots} slots */
export const isUnusable = (slots) => isUsed(slots) || streamStateOf(slots)?.reader !== undefined;

/** Its clone gets the body that is returned. @param {BodySlots} slots @returns {Body} */
export function splitBody(slots) {
  const { source, stream } = slots;
  slots.isCloned = true;
  slots.stream = undefined;
  if (stream) runtime.bodyStreams?.().lock(stream);
  const branches = source.stream && runtime.bodyStreams?.().tee(source.stream);
  if (!branches) return source;
  slots.source = { ...source, stream: branches[0] };
  return { ...source, stream: branches[1] };
}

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
  /** @param {Uint8Array} content */
  function finishStream(content) {
    slots.source.content = content;
    dialect.awaitBody(slots, api, finish, reject);
  }
  if (isUnusable(slots)) {
    reject(typeError(isUsed(slots) ? 'usedBody' : 'lockedBody', { type, method }));
  } else if (signal?.aborted) {
    reject(signal.reason);
  } else if (slots.source.content === null) {
    finish();
  } else if (slots.source.stream) {
    runtime.bodyStreams?.().readAll(slots.source.stream, finishStream, reject);
  } else {
    slots.isConsumed = true;
    if (slots.stream) runtime.bodyStreams?.().lock(slots.stream);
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
  defineAccessor(prototype, 'bodyUsed', function () {
    return isUsed(slots.of(this));
  });
  const { bodyStreams } = runtime;
  if (bodyStreams) {
    defineAccessor(prototype, 'body', function () {
      const body = slots.of(this);
      const { source, label, signal } = body;
      if (source.stream || source.content === null) return source.stream ?? null;
      if (!body.stream) {
        const api = `${type.toLowerCase()}.body`;
        body.stream = runtime.runUnseen(() => bodyStreams().streamOf(source, api, label, label && signal));
        if (body.isConsumed) bodyStreams().lock(body.stream);
      }
      return body.stream;
    });
  }
  for (const method of Object.keys(READERS)) {
    /** @type {Record<string, () => unknown>} */ (prototype)[method] = function () {
      return consume(slots.of(this), type, method);
    };
  }
}
