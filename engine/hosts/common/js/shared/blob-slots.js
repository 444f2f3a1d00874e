// The state of a Blob. It stands apart from the class, so that what reads one need not bundle that.

import { declareSlots } from '../web-idl.js';

/** @import { HiddenSlots } from '../types' */

/**
 * @typedef {object} BlobSlots
 * @property {Uint8Array} bytes
 * @property {number} size
 * @property {string} type
 * @property {string} [name] Of a File.
 * @property {number} [lastModified] Of a File.
 */

/** @type {HiddenSlots<BlobSlots>} */
export const blobSlots = declareSlots('Blob');

/** In a browser the bytes come from another process, so a timer of 0 ms goes first. */
export const BLOB_READ_MS = 1;
