// https://encoding.spec.whatwg.org/#interface-textdecoderstream

import { bytesOf, createDecoder, decodeWith, encodeUtf8 } from '../../../common/js/shared/encoding.js';
import { createInterface, declareSlots } from '../../../common/js/web-idl.js';
import { Transform } from './transform.js';
import { sidesOf } from './transform-stream.js';

/** @import { HiddenSlots } from '../../../common/js/types' */
/** @import { Sides } from './transform-stream.js' */

/** @type {HiddenSlots<Sides & {encoding: string}>} */
const encoderSlots = declareSlots('TextEncoderStream');
/** @type {HiddenSlots<Sides & {encoding: string, fatal: boolean, ignoreBOM: boolean}>} */
const decoderSlots = declareSlots('TextDecoderStream');

/** @param {(chunk: unknown) => ArrayLike<unknown>} convert @param {() => ArrayLike<unknown>} rest What was held back. */
function converting(convert, rest) {
  /** @param {ArrayLike<unknown>} output */
  const pass = (output) => void (output.length > 0 && stream.enqueue(output));
  /** @type {Transform} */
  const stream = new Transform(
    { transform: (chunk) => pass(convert(chunk)), flush: () => pass(rest()) },
    { highWaterMark: 1 },
    { highWaterMark: 0 },
  );
  return sidesOf(stream.start());
}

class TextEncoderStream {
  constructor() {
    let halfOfPair = '';
    /** @param {unknown} chunk */
    function encode(chunk) {
      const text = halfOfPair + String(chunk);
      halfOfPair = /[\ud800-\udbff]$/.test(text) ? text.slice(-1) : '';
      return encodeUtf8(text.slice(0, text.length - halfOfPair.length));
    }
    encoderSlots.set(this, { encoding: 'utf-8', ...converting(encode, () => encodeUtf8(halfOfPair)) });
  }
}

class TextDecoderStream {
  /** @param {string} [label] @param {{fatal?: boolean, ignoreBOM?: boolean}} [options] */
  constructor(label, options) {
    const { decoder, ...settings } = createDecoder(label, options);
    /** @param {unknown} chunk */
    function decode(chunk) {
      if (bytesOf(chunk)) return decodeWith(decoder, chunk, { stream: true });
      throw new TypeError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'.");
    }
    decoderSlots.set(this, { ...settings, ...converting(decode, () => decodeWith(decoder)) });
  }
}

export function createTextInterfaces() {
  encoderSlots.expose(TextEncoderStream.prototype, ['encoding', 'readable', 'writable']);
  decoderSlots.expose(TextDecoderStream.prototype, [
    'encoding',
    'fatal',
    'ignoreBOM',
    'readable',
    'writable',
  ]);
  return {
    TextEncoderStream: createInterface('TextEncoderStream', TextEncoderStream),
    TextDecoderStream: createInterface('TextDecoderStream', TextDecoderStream),
  };
}
