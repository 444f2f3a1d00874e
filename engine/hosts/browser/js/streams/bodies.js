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
 * The network does not wait for the reader: a read takes all that has come since the one before.
 * @param {Body} body
 * @param {string} api
 * @param {string} [label] For its cards.
 * @param {unknown} [signal]
 */
function streamOf({ content, arrivals, isFromBlob }, api, label, signal) {
  const bytes = bytesOf(content ?? '');
  /** @type {Part[] | undefined} */
  let parts;
  const isAtHand = !arrivals && !isFromBlob;
  let offset = 0;
  let job = 0;

  /** @param {'chunk' | 'body'} role @param {number} delay @param {() => void} run */
  function waitFor(role, delay, run) {
    /** @type {JobSpec} */
    const spec = {
      kind: 'request',
      queue: 'network',
      role,
      api: role === 'body' ? 'reader.read' : api,
      detail: label ?? 'blob',
    };
    job = networkNatives().answerAfter(spec, delay, () => {
      job = 0;
      run();
    });
  }
  /** @param {Part[]} left The first of them is here. */
  function deliver(left) {
    let { end } = left.splice(0, 1)[0];
    while (left.length > 0 && left[0].time <= runtime.now()) end = left.splice(0, 1)[0].end;
    const chunk = bytes.slice(offset, end);
    offset = end;
    // The end of what comes from another process is news of its own.
    if (left.length === 0 && !isAtHand) waitFor('body', 0, () => stream.requestClose());
    stream.enqueue(chunk);
    if (isAtHand) stream.requestClose();
  }
  function pull() {
    if (job !== 0) return;
    parts ??= partsOf(bytes.length, arrivals ?? [isAtHand ? 0 : runtime.now() + BLOB_READ_MS]);
    const left = parts;
    if (left.length === 0) stream.requestClose();
    else if (left[0].time <= runtime.now()) deliver(left);
    else waitFor('chunk', left[0].time - runtime.now(), () => deliver(left));
  }

  const stream = new Readable({ pull, cancel: () => runtime.cancel(job, 'cancel') }, { highWaterMark: 0 });
  // That of a reply is as old as its headers, so it has started by the time that a program asks for it.
  if (arrivals) stream.isStarted = true;
  else stream.start();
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
