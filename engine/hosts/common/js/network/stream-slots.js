// What a body needs to know of a ReadableStream. It stands apart, so that `fetch` need not bundle the streams.

import { declareSlots } from '../web-idl.js';

/** @import { HiddenSlots } from '../types' */
/** @import { Body } from './body.js' */

/**
 * @typedef {object} BodyStreams Each stream is one that a program can hold.
 * @property {(body: Body, api: string, label?: string, signal?: unknown) => object} streamOf
 * @property {(stream: object) => void} lock For good, as one that has been read.
 * @property {(stream: object, finish: (bytes: Uint8Array) => void, fail: (error: unknown) => void) => void} readAll
 * @property {(stream: object) => object[]} tee
 */

/** @type {HiddenSlots<{reader?: object, isDisturbed: boolean}>} */
export const readableSlots = declareSlots('ReadableStream');
