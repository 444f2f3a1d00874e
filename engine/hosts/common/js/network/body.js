// What Request and Response share. A body is text here: the program's files are.
// https://fetch.spec.whatwg.org/#body-mixin

import { signalSlots } from '../signal-slots.js';
import { failure, refuseMembers, runtime } from '../web-idl.js';
import { networkNatives } from './natives.js';
import { BODY_MS } from './server.js';

/** @import { HiddenSlots } from '../types' */

/**
 * @typedef {object} BodySlots
 * @property {string | null} text
 * @property {boolean} bodyUsed
 * @property {import('./headers.js').Headers} headers
 * @property {string} [label] For a card, if it came from the network.
 * @property {unknown} [signal]
 */

/** @typedef {{text: string | null, type?: string}} Body */

/** @param {unknown} value @returns {Body} */
export function extractBody(value) {
  if (value === undefined || value === null) return { text: null };
  const { URLSearchParams, TextDecoder, Blob } = runtime.global;
  if (value instanceof URLSearchParams) {
    return { text: String(value), type: 'application/x-www-form-urlencoded;charset=UTF-8' };
  }
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value))
    return { text: new TextDecoder().decode(value) };
  if (Blob && value instanceof Blob) runtime.refuse('A Blob as a body', 'Pass its text.');
  return { text: String(value), type: 'text/plain;charset=UTF-8' };
}

/** @param {string} text */
const bytesOf = (text) => new runtime.global.TextEncoder().encode(text);

/** @type {Record<string, (text: string, slots: BodySlots) => unknown>} */
const READERS = {
  text: (text) => text,
  json: (text) => JSON.parse(text),
  bytes: bytesOf,
  arrayBuffer: (text) => bytesOf(text).buffer,
  blob: (text, { headers }) => new runtime.global.Blob([text], { type: headers.get('content-type') ?? '' }),
};

/** Reading always takes a task, even when the whole body is at hand.
 * @param {BodySlots} slots @param {string} type @param {string} method */
function consume(slots, type, method) {
  const api = `${type.toLowerCase()}.${method}`;
  const { promise, resolve, reject } = runtime.promises.defer(api);
  const signal = slots.label === undefined ? undefined : signalSlots.find(slots.signal);
  if (slots.bodyUsed) {
    reject(new TypeError(failure(method, type, 'body stream already read')));
  } else if (signal?.aborted) {
    reject(signal.reason);
  } else {
    slots.bodyUsed = slots.text !== null;
    const job = networkNatives().answerAfter(
      { kind: 'request', queue: 'network', role: 'body', api, detail: slots.label },
      BODY_MS,
      () => {
        try {
          resolve(READERS[method](slots.text ?? '', slots));
        } catch (error) {
          reject(error);
        }
      },
    );
    signal?.algorithms.push((reason) => {
      runtime.cancel(job, 'abort');
      reject(reason);
    });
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
  refuseMembers(prototype, `${type.toLowerCase()}.`, 'body formData');
}
