// https://w3c.github.io/FileAPI/#APIASynch

import { fire } from '../../../../common/js/dispatch.js';
import { domException } from '../../../../common/js/dom-exception.js';
import { defineHandlers, EventTarget } from '../../../../common/js/event-target.js';
import { BLOB_READ_MS, blobSlots } from '../../../../common/js/shared/blob-slots.js';
import { createInterface, declareSlots, failure, runtime, words } from '../../../../common/js/web-idl.js';

/** @import { HiddenSlots } from '../../../../common/js/types' */

const STATES = { EMPTY: 0, LOADING: 1, DONE: 2 };

/** @type {HiddenSlots<{readyState: number, result: unknown, error: null, size: number}>} */
const readerSlots = declareSlots('FileReader');

/** @param {EventTarget} reader @param {string} type @param {number} loaded */
function report(reader, type, loaded) {
  fire(reader, type, { lengthComputable: true, loaded, total: readerSlots.of(reader).size }, 'ProgressEvent');
}

/** @param {EventTarget} reader @param {string} method @param {unknown} blob @param {(bytes: Uint8Array) => unknown} convert */
function read(reader, method, blob, convert) {
  const slots = readerSlots.of(reader);
  const { bytes } = blobSlots.of(blob);
  if (slots.readyState === STATES.LOADING) {
    throw domException(
      'InvalidStateError',
      failure(method, 'FileReader', 'The object is already busy reading Blobs.'),
    );
  }
  Object.assign(slots, { readyState: STATES.LOADING, result: null, size: bytes.length });
  runtime.schedule({ kind: 'request', queue: 'network', api: method }, runtime.now() + BLOB_READ_MS, () => {
    report(reader, 'loadstart', 0);
    if (bytes.length > 0) report(reader, 'progress', bytes.length);
    Object.assign(slots, { readyState: STATES.DONE, result: convert(bytes) });
    report(reader, 'load', bytes.length);
    if (slots.readyState === STATES.DONE) report(reader, 'loadend', bytes.length);
  });
}

function createFileReader() {
  class FileReader extends EventTarget {
    constructor() {
      super();
      readerSlots.set(this, { readyState: STATES.EMPTY, result: null, error: null, size: 0 });
    }

    /** @param {unknown} blob @param {unknown} [encoding] */
    readAsText(blob, encoding) {
      read(this, 'readAsText', blob, (bytes) => new runtime.global.TextDecoder(encoding).decode(bytes));
    }

    /** @param {unknown} blob */
    readAsArrayBuffer(blob) {
      read(this, 'readAsArrayBuffer', blob, (bytes) => bytes.slice().buffer);
    }

    /** @param {unknown} blob */
    readAsDataURL(blob) {
      const type = blobSlots.find(blob)?.type || 'application/octet-stream';
      read(
        this,
        'readAsDataURL',
        blob,
        (bytes) => `data:${type};base64,${runtime.natives.encodeBase64(bytes)}`,
      );
    }
  }
  readerSlots.expose(FileReader.prototype, ['readyState', 'result', 'error']);
  defineHandlers(FileReader.prototype, words('loadstart progress load loadend error abort'));
  return createInterface('FileReader', Object.assign(FileReader, STATES), { prefix: 'reader.' });
}

export default function installFileReader() {
  runtime.lazyGlobal('FileReader', createFileReader);
}
