// A FormData as the bytes of a body, and back.
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#multipart-form-data

import { formDataSlots } from '../form-data-slots.js';
import { blobSlots } from '../shared/blob-slots.js';
import { decodeUtf8 } from '../shared/encoding.js';
import { connect, runtime } from '../web-idl.js';

/** @import { FormEntry } from '../form-data-slots.js' */

const BOUNDARY_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

function newBoundary() {
  let boundary = '----WebKitFormBoundary';
  for (let count = 0; count < 16; count++)
    boundary += BOUNDARY_LETTERS[Math.floor(runtime.library.random() * BOUNDARY_LETTERS.length)];
  return boundary;
}

/** @param {string} text */
const withCrLf = (text) => text.replace(/\r\n?|\n/g, '\r\n');

/** @param {string} name */
const quoted = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;

/** @param {FormEntry[]} entries @returns {{content: Uint8Array, type: string, isFromBlob: boolean}} */
function encode(entries) {
  const boundary = newBoundary();
  const parts = entries.flatMap(([name, value]) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(withCrLf(name))}`;
    if (typeof value === 'string') return [`${head}\r\n\r\n${withCrLf(value)}\r\n`];
    const file = blobSlots.of(value);
    const type = file.type || 'application/octet-stream';
    return [`${head}; filename=${quoted(file.name ?? '')}\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n'];
  });
  return {
    content: blobSlots.of(new runtime.global.Blob([...parts, `--${boundary}--\r\n`])).bytes,
    type: `multipart/form-data; boundary=${boundary}`,
    isFromBlob: entries.some((entry) => typeof entry[1] !== 'string'),
  };
}

/** @param {Uint8Array} bytes @param {string} boundary @returns {FormEntry[] | undefined} */
function decodeMultipart(bytes, boundary) {
  // With one letter for each byte, a position in the text is one in the bytes.
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const delimiter = `--${boundary}`;
  /** @type {FormEntry[]} */
  const entries = [];
  for (let start = text.indexOf(delimiter); start >= 0; ) {
    if (text.startsWith('--', start + delimiter.length)) return entries;
    const headEnd = text.indexOf('\r\n\r\n', start);
    const end = headEnd < 0 ? -1 : text.indexOf(`\r\n${delimiter}`, headEnd + 2);
    if (end < 0) break;
    const head = decodeUtf8(bytes.subarray(start, headEnd));
    const content = bytes.subarray(Math.min(headEnd + 4, end), end);
    const name = /[; ]name="([^"]*)"/i.exec(head)?.[1];
    const fileName = /[; ]filename="([^"]*)"/i.exec(head)?.[1];
    const type = /^content-type:\s*(.*)$/im.exec(head)?.[1] ?? 'text/plain';
    if (name === undefined) break;
    entries.push([
      name,
      fileName === undefined ? decodeUtf8(content) : new runtime.global.File([content], fileName, { type }),
    ]);
    start = end + 2;
  }
  return undefined;
}

/** @param {Uint8Array} bytes @param {string} type @returns {object | undefined} Undefined if it is no form. */
function decode(bytes, type) {
  const boundary = /^multipart\/form-data\s*;.*\bboundary="?([^";]+)/i.exec(type)?.[1];
  const entries = /^application\/x-www-form-urlencoded\s*(;|$)/i.test(type)
    ? Array.from(new runtime.global.URLSearchParams(decodeUtf8(bytes)))
    : boundary && decodeMultipart(bytes, boundary);
  if (!entries) return undefined;
  const data = new runtime.global.FormData();
  formDataSlots.of(data).entries = entries;
  return data;
}

/** @param {import('../web-idl.js').Runtime} runtime */
export default function formEncoding(runtime) {
  connect(runtime);
  return { encode, decode };
}
