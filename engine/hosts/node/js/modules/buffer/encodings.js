// The encodings between a Buffer's bytes and text.
/** @import { Runtime } from '../../types' */

/** @typedef {{encode(text: string): Uint8Array, decode(bytes: Uint8Array): string, unit: number}} Encoding */

const HEX = '0123456789abcdef';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** @type {(count: number, partAt: (index: number) => string) => string} */
function joined(count, partAt) {
  const parts = new Array(count);
  for (let index = 0; index < count; index++) parts[index] = partAt(index);
  return parts.join('');
}

/** @type {(count: number, byteAt: (index: number) => number) => Uint8Array} */
function filled(count, byteAt) {
  const bytes = new Uint8Array(count);
  for (let index = 0; index < count; index++) bytes[index] = byteAt(index);
  return bytes;
}

/** @param {number} mask @returns {Encoding} */
const singleByte = (mask) => ({
  encode: (text) => filled(text.length, (index) => text.charCodeAt(index)),
  decode: (bytes) => joined(bytes.length, (index) => String.fromCharCode(bytes[index] & mask)),
  unit: 1,
});

/** @type {Encoding} */
const utf16 = {
  encode: (text) => filled(text.length * 2, (index) => text.charCodeAt(index >> 1) >> (index % 2 ? 8 : 0)),
  decode: (bytes) =>
    joined(bytes.length >> 1, (index) => String.fromCharCode(bytes[2 * index] | (bytes[2 * index + 1] << 8))),
  unit: 2,
};

/** @type {Encoding} */
const hex = {
  encode(text) {
    const mistake = text.search(/[^\da-f]/i);
    const count = (mistake < 0 ? text.length : mistake) >> 1;
    return filled(count, (index) => Number.parseInt(text.slice(2 * index, 2 * index + 2), 16));
  },
  decode: (bytes) => joined(bytes.length, (index) => HEX[bytes[index] >> 4] + HEX[bytes[index] & 15]),
  unit: 1,
};

/** Either kind reads both alphabets, skips what is in neither, and stops at the padding. @param {string} text */
function fromBase64(text) {
  const alphabet = `${LETTERS}+/`;
  const digits = text
    .split('=')[0]
    .replace(/-/g, '+')
    .replace(/_/g, '/')
    .replace(/[^A-Za-z\d+/]/g, '');
  return filled((digits.length * 3) >> 2, (index) => {
    const at = Math.floor((index * 4) / 3);
    return ((alphabet.indexOf(digits[at]) << 6) | alphabet.indexOf(digits[at + 1])) >> (4 - 2 * (index % 3));
  });
}

/** @param {string} alphabet @param {string} padding @returns {Encoding} */
const base64 = (alphabet, padding) => ({
  encode: fromBase64,
  decode: (bytes) =>
    joined(Math.ceil((bytes.length * 4) / 3), (index) => {
      const at = (index * 3) >> 2;
      return alphabet[(((bytes[at] << 8) | bytes[at + 1]) >> (10 - ((index * 6) % 8))) & 63];
    }) + padding.repeat((3 - (bytes.length % 3)) % 3),
  unit: 1,
});

/** @param {Runtime} runtime @returns {(name: unknown) => Encoding | undefined} */
export function createEncodings(runtime) {
  const encoder = new runtime.library.duktape.TextEncoder();
  const decoder = new runtime.library.duktape.TextDecoder('utf-8', { ignoreBOM: true });
  /** @type {Encoding} */
  const utf8 = { encode: (text) => encoder.encode(text), decode: (bytes) => decoder.decode(bytes), unit: 1 };
  /** @type {Record<string, Encoding | undefined>} */
  const byName = Object.assign(Object.create(null), {
    utf8,
    'utf-8': utf8,
    utf16le: utf16,
    'utf-16le': utf16,
    ucs2: utf16,
    'ucs-2': utf16,
    latin1: singleByte(0xff),
    binary: singleByte(0xff),
    ascii: singleByte(0x7f),
    hex,
    base64: base64(`${LETTERS}+/`, '='),
    base64url: base64(`${LETTERS}-_`, ''),
  });
  return (name) => byName[`${name}`.toLowerCase()];
}
