// What a body holds. Text stays text, so that most programs never load the binary types.

import { runtime } from '../web-idl.js';

/** @typedef {string | Uint8Array} Content */

/** Without a byte order mark. @param {Content} content */
export const textOf = (content) =>
  typeof content === 'string'
    ? content.replace(/^\ufeff/, '')
    : new runtime.global.TextDecoder().decode(content);

/** A copy. @param {Content} content @returns {Uint8Array} */
export const bytesOf = (content) =>
  typeof content === 'string' ? new runtime.global.TextEncoder().encode(content) : content.slice();
