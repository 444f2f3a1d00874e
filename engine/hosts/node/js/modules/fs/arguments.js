// What the functions of `fs` make of their arguments.
/** @import { LearnerObject } from '../../types' */
import host from 'given:host';
import { invalidArgument, invalidValue, optionalSignal } from '../../errors.js';
import { asFields } from '../../members.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

/** @type {(options: unknown) => LearnerObject} */
export const optionsOf = (options) =>
  typeof options === 'string' ? { encoding: options } : asFields(options);

/** @param {unknown} path @param {string} [name] Of the argument. */
export function pathOf(path, name = 'path') {
  if (typeof path === 'string') {
    if (path.indexOf('\0') < 0) return path;
    throw invalidValue(runtime, name, path, 'must be a string, Uint8Array, or URL without null bytes');
  }
  const { protocol, pathname } = optionsOf(path);
  if (protocol === 'file:') return decodeURIComponent(String(pathname));
  if (path instanceof Uint8Array) return path.toString();
  throw invalidArgument(runtime, name, 'of type string or an instance of Buffer or URL', path);
}

/** A copy. @param {unknown} data @param {unknown} encoding @param {string} [name] */
export function bytesOf(data, encoding, name = 'data') {
  if (typeof data === 'string') return Buffer.from(data, encoding || undefined);
  if (ArrayBuffer.isView(data))
    return Buffer.from(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  throw invalidArgument(
    runtime,
    name,
    'of type string or an instance of Buffer, TypedArray, or DataView',
    data,
  );
}

/** It also checks the encoding. @param {unknown} options */
export function signalOf(options) {
  if (options === undefined || options === null || typeof options === 'function') return undefined;
  if (typeof options !== 'string' && typeof options !== 'object') {
    throw invalidArgument(runtime, 'options', 'one of type string or object', options);
  }
  const { encoding, signal } = optionsOf(options);
  if (encoding && encoding !== 'buffer' && !Buffer.isEncoding(encoding)) {
    throw invalidValue(runtime, 'encoding', encoding, 'is invalid encoding');
  }
  return optionalSignal(runtime, signal);
}
