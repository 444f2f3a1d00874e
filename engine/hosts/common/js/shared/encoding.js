// Between text and bytes: UTF-8 and base64. https://encoding.spec.whatwg.org/

import { conformFunctions, createInterface, declareSlots, printFields, runtime } from '../web-idl.js';

/** @import { HiddenSlots, Utf8Decoder } from '../types' */

const UTF8_LABELS = /^\s*(unicode-1-1-)?utf-?8\s*$/i;
const BASE64 = /^[A-Za-z\d+/]*$/;

/** @type {HiddenSlots<{encoding: string}>} */
const encoderSlots = declareSlots('TextEncoder');
/** @type {HiddenSlots<{encoding: string, fatal: boolean, ignoreBOM: boolean, decoder: Utf8Decoder}>} */
const decoderSlots = declareSlots('TextDecoder');

/** @param {string} text @returns {Uint8Array} */
export function encodeUtf8(text) {
  runtime.library.binaryTypes();
  return new runtime.library.duktape.TextEncoder().encode(text);
}

/** @param {Uint8Array} bytes @returns {string} */
export const decodeUtf8 = (bytes) => new runtime.library.duktape.TextDecoder().decode(bytes);

/** @param {unknown} source @returns {Uint8Array | undefined} A view of an ArrayBuffer, or of the bytes of a view. */
export function bytesOf(source) {
  const { ArrayBuffer, Uint8Array } = runtime.library.binaryTypes();
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : undefined;
}

class TextEncoder {
  constructor() {
    encoderSlots.set(this, { encoding: 'utf-8' });
  }

  encode(text = '') {
    return encodeUtf8(String(text));
  }

  /** @param {string} text @param {Uint8Array} target */
  encodeInto(text, target) {
    const bytes = encodeUtf8(String(text));
    let written = Math.min(bytes.length, target.length);
    // It writes no part of a character.
    while ((bytes[written] & 0xc0) === 0x80) written--;
    target.set(bytes.subarray(0, written));
    return { read: decodeUtf8(bytes.subarray(0, written)).length, written };
  }
}

export function createDecoder(label = 'utf-8', { fatal = false, ignoreBOM = false } = {}) {
  if (!UTF8_LABELS.test(label)) runtime.refuse(`The encoding ${label}`, 'TextDecoder reads UTF-8.');
  /** @type {Utf8Decoder} */
  const decoder = new runtime.library.duktape.TextDecoder('utf-8', { fatal, ignoreBOM });
  return { encoding: 'utf-8', fatal: !!fatal, ignoreBOM: !!ignoreBOM, decoder };
}

/** @param {Utf8Decoder} decoder @param {unknown} [source] @param {{stream?: boolean}} [options] */
export function decodeWith(decoder, source, options) {
  const bytes = bytesOf(source);
  try {
    return decoder.decode(bytes, options);
  } catch {
    throw runtime.apiDialect.invalidUtf8();
  }
}

class TextDecoder {
  /** @param {Parameters<typeof createDecoder>} args */
  constructor(...args) {
    decoderSlots.set(this, createDecoder(...args));
  }

  /** @param {unknown} source @param {{stream?: boolean}} [options] */
  decode(source, options) {
    return decodeWith(decoderSlots.of(this).decoder, source, options);
  }
}

function createBase64() {
  return {
    atob: runtime.api('atob', (/** @type {unknown} */ encoded) => {
      let text = String(encoded).replace(/[ \t\n\f\r]/g, '');
      if (text.length % 4 === 0) text = text.replace(/==?$/, '');
      if (text.length % 4 === 1 || !BASE64.test(text)) throw runtime.apiDialect.invalidBase64();
      const bytes = runtime.natives.decodeBase64(text);
      const characters = [];
      for (let at = 0; at < bytes.length; at++) characters[at] = String.fromCharCode(bytes[at]);
      return characters.join('');
    }),
    btoa: runtime.api('btoa', (/** @type {unknown} */ value) => {
      const text = String(value);
      if (/[\u0100-\uffff]/.test(text)) throw runtime.apiDialect.notLatin1();
      const bytes = new runtime.library.duktape.Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      return runtime.natives.encodeBase64(bytes);
    }),
  };
}

export function createEncoding() {
  const decoderFields = /** @type {const} */ (['encoding', 'fatal', 'ignoreBOM']);
  encoderSlots.expose(TextEncoder.prototype, ['encoding']);
  decoderSlots.expose(TextDecoder.prototype, decoderFields);
  printFields(TextEncoder.prototype, ['encoding']);
  printFields(TextDecoder.prototype, decoderFields);
  return {
    TextEncoder: createInterface('TextEncoder', TextEncoder),
    TextDecoder: createInterface('TextDecoder', TextDecoder),
    ...conformFunctions(createBase64()),
  };
}
