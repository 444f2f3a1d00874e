// The body of a response or a blob as a stream, and a stream as a body.

import { partsOf } from '../../../common/js/network/arrivals.js';
import { bytesOf } from '../../../common/js/network/content.js';
import { networkNatives } from '../../../common/js/network/natives.js';
import { BLOB_READ_MS, blobSlots } from '../../../common/js/shared/blob-slots.js';
import { signalSlots } from '../../../common/js/signal-slots.js';
import { runtime } from '../../../common/js/web-idl.js';
import { inMicrotask } from './promises.js';
import { Readable, Reader } from './readable.js';
import { streamSlots, wrapReadable } from './readable-stream.js';
import { tee } from './tee.js';

/** @import { Part } from '../../../common/js/network/arrivals.js' */
/** @import { Body } from '../../../common/js/network/body.js' */
/** @import { JobSpec } from '../../../common/js/types' */

/**
 * The network does not wait for the reader: a part that has come already is read without a task.
 * @param {Body} body
 * @param {string} api
 * @param {string} [label] For its cards.
 * @param {unknown} [signal]
 */
function streamOf({ content, arrivals, isFromBlob }, api, label, signal) {
  const bytes = bytesOf(content ?? '');
  /** @type {Part[] | undefined} */
  let parts;
  let offset = 0;
  let job = 0;

  /** @param {'chunk' | 'body'} role @param {number} delay @param {() => void} run */
  function waitFor(role, delay, run) {
    /** @type {JobSpec} */
    const spec = { kind: 'request', queue: 'network', role, api, detail: label ?? 'blob' };
    job = networkNatives().answerAfter(spec, delay, () => {
      job = 0;
      run();
    });
  }
  /** @param {Part[]} left @param {boolean} wasAwaited */
  function deliver(left, wasAwaited) {
    const [{ end }] = left.splice(0, 1);
    const chunk = bytes.slice(offset, end);
    offset = end;
    // The end is news of its own to a reader that has kept up.
    if (left.length === 0 && wasAwaited) waitFor('body', 0, () => stream.requestClose());
    stream.enqueue(chunk);
    if (left.length === 0 && !wasAwaited) stream.requestClose();
  }
  function pull() {
    if (job !== 0) return;
    parts ??= partsOf(bytes.length, arrivals ?? [isFromBlob ? runtime.now() + BLOB_READ_MS : 0]);
    const left = parts;
    if (left.length === 0) stream.requestClose();
    else if (left[0].time <= runtime.now()) deliver(left, false);
    else waitFor('chunk', left[0].time - runtime.now(), () => deliver(left, true));
  }

  const stream = new Readable(
    { pull, cancel: () => runtime.cancel(job, 'cancel') },
    { highWaterMark: 0 },
  ).start();
  const aborter = signalSlots.find(signal);
  if (aborter?.aborted) stream.fail(aborter.reason);
  aborter?.algorithms.push((reason) => {
    runtime.cancel(job, 'abort');
    stream.fail(reason);
  });
  return wrapReadable(stream);
}

/** @param {unknown} stream */
function lock(stream) {
  const reader = new Reader(streamSlots.of(stream));
  reader.stream.isDisturbed = true;
  return reader;
}

/** @param {unknown} stream @param {(bytes: Uint8Array) => void} finish @param {(error: unknown) => void} fail */
function readAll(stream, finish, fail) {
  const reader = lock(stream);
  /** @type {unknown[]} */
  const chunks = [];
  const readNext = () =>
    reader.read({
      onChunk(chunk) {
        if (runtime.natives.kindOf(chunk) !== 'Uint8Array') return fail(new TypeError('Failed to fetch'));
        chunks.push(chunk);
        inMicrotask(readNext);
      },
      onClose: () => finish(blobSlots.of(runtime.runUnseen(() => new runtime.global.Blob(chunks))).bytes),
      onError: () => fail(new TypeError('Failed to fetch')),
    });
  readNext();
}

/** @type {import('../../../common/js/network/stream-slots.js').BodyStreams} */
export const bodyStreams = {
  streamOf,
  lock,
  readAll,
  tee: (stream) => tee(streamSlots.of(stream)).map(wrapReadable),
};
