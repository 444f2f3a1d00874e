// Web streams are a bundle of their own, which loads at their first use.

import { createSignal, signalAbort } from '../../../common/js/abort.js';
import { runtime, words } from '../../../common/js/web-idl.js';

const GLOBALS = `ReadableStream ReadableStreamDefaultReader ReadableStreamDefaultController WritableStream
  WritableStreamDefaultWriter WritableStreamDefaultController TransformStream TransformStreamDefaultController
  TextEncoderStream TextDecoderStream CountQueuingStrategy ByteLengthQueuingStrategy`;

const services = { createSignal, signalAbort };

/** @typedef {typeof services} StreamServices */

const load = () =>
  /** @type {ReturnType<typeof import('../streams.entry.js').default>} */ (
    runtime.loadBundle('streams.js', services)
  );

export function installStreams() {
  for (const name of words(GLOBALS)) runtime.lazyGlobal(name, () => load().globals[name]);
  // On what all bundles share, since a blob is in another.
  Object.getPrototypeOf(runtime).bodyStreams = () => load().bodyStreams;
}
