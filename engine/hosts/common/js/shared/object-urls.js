// https://w3c.github.io/FileAPI/#url. The store is in C++, since all threads share it.

import { runtime } from '../web-idl.js';

/** @import { NativesWith } from '../types' */
/** @typedef {{bytes: Uint8Array, type: string}} Contents */

/**
 * @typedef {object} ObjectUrlNatives The functions of network_natives.cpp.
 * @property {(url: string, entry?: string) => void} setObjectUrl Without an entry, it revokes the URL.
 * @property {(url: string) => string | undefined} findObjectUrl
 */

const natives = () => /** @type {NativesWith<ObjectUrlNatives>} */ (runtime.natives);

/** @param {string} url @param {Contents} blob */
export const addObjectUrl = (url, { bytes, type }) =>
  natives().setObjectUrl(url, `${natives().encodeBase64(bytes)},${type}`);

/** @param {string} url */
export const revokeObjectUrl = (url) => natives().setObjectUrl(url);

/** @param {string} url @returns {Contents | undefined} Undefined unless the URL is still valid. */
export function readObjectUrl(url) {
  const entry = natives().findObjectUrl(url.replace(/#.*/, ''));
  if (entry === undefined) return undefined;
  const comma = entry.indexOf(',');
  const { Uint8Array } = runtime.library.binaryTypes();
  return {
    bytes: new Uint8Array(natives().decodeBase64(entry.slice(0, comma))),
    type: entry.slice(comma + 1),
  };
}
