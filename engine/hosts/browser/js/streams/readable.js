// The working of a readable stream, its controller and its reader. https://streams.spec.whatwg.org/#rs-all-abstract-ops

import { failure, runtime } from '../../../common/js/web-idl.js';
import {
  attempt,
  chain,
  ignore,
  pending,
  rejected,
  rejectSilently,
  resolve,
  resolved,
  upon,
} from './promises.js';
import { ChunkQueue } from './strategies.js';

/** @import { Strategy } from './strategies.js' */

/**
 * @typedef {object} Source Each may return a promise.
 * @property {() => unknown} [pull]
 * @property {(reason: unknown) => unknown} [cancel]
 */

/**
 * @typedef {object} ReadRequest
 * @property {(chunk: unknown) => void} onChunk
 * @property {() => void} onClose
 * @property {(error: unknown) => void} onError
 */

export class Readable {
  /** It pulls nothing before `start`. @param {Source} source @param {Strategy} strategy */
  constructor(source, strategy) {
    this.source = source;
    this.queue = new ChunkQueue(strategy, failure('enqueue', 'ReadableStreamDefaultController', ''));
    /** @type {'readable' | 'closed' | 'errored'} */
    this.state = 'readable';
    /** @type {unknown} */
    this.storedError = undefined;
    /** @type {Reader | undefined} */
    this.reader = undefined;
    this.isDisturbed = false;
    this.isStarted = false;
    this.isCloseRequested = false;
    this.isPulling = false;
    this.pullsAgain = false;
  }

  /** @param {unknown} [result] What the source's `start` has returned. */
  start(result) {
    const begin = () => {
      this.isStarted = true;
      this.pullIfNeeded();
    };
    upon(runtime.promises.coerce(result), begin, (error) => this.fail(error));
    return this;
  }

  isOpen() {
    return this.state === 'readable' && !this.isCloseRequested;
  }

  desiredSize() {
    if (this.state === 'readable') return this.queue.room();
    return this.state === 'closed' ? 0 : null;
  }

  wantsChunk() {
    if (!this.isOpen() || !this.isStarted) return false;
    return Boolean(this.reader?.requests.length) || this.queue.room() > 0;
  }

  pullIfNeeded() {
    if (!this.wantsChunk()) return;
    this.pullsAgain = this.isPulling;
    if (this.isPulling) return;
    this.isPulling = true;
    const goOn = () => {
      this.isPulling = false;
      if (this.pullsAgain) this.pullIfNeeded();
    };
    upon(attempt(this.source.pull ?? ignore), goOn, (error) => this.fail(error));
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.isOpen()) return;
    const request = this.reader?.requests.shift();
    if (request) {
      request.onChunk(chunk);
    } else {
      try {
        this.queue.add(chunk, this.queue.measure(chunk));
      } catch (error) {
        this.fail(error);
        throw error;
      }
    }
    this.pullIfNeeded();
  }

  /** It closes once its queue has been read. */
  requestClose() {
    if (!this.isOpen()) return;
    this.isCloseRequested = true;
    if (this.queue.isEmpty()) this.close();
  }

  close() {
    this.state = 'closed';
    if (!this.reader) return;
    resolve(this.reader.closed);
    for (const request of this.reader.requests.splice(0)) request.onClose();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state !== 'readable') return;
    this.queue.clear();
    this.state = 'errored';
    this.storedError = error;
    if (!this.reader) return;
    rejectSilently(this.reader.closed, error);
    for (const request of this.reader.requests.splice(0)) request.onError(error);
  }

  /** @param {unknown} reason */
  cancel(reason) {
    this.isDisturbed = true;
    if (this.state === 'closed') return resolved();
    if (this.state === 'errored') return rejected(this.storedError);
    this.close();
    this.queue.clear();
    return chain(
      attempt(() => this.source.cancel?.(reason)),
      ignore,
    );
  }
}

export class Reader {
  /** @param {Readable} stream One that is not locked. */
  constructor(stream) {
    stream.reader = this;
    this.stream = stream;
    this.isReleased = false;
    /** @type {ReadRequest[]} */
    this.requests = [];
    this.closed = pending();
    if (stream.state === 'closed') resolve(this.closed);
    if (stream.state === 'errored') rejectSilently(this.closed, stream.storedError);
  }

  /** @param {ReadRequest} request */
  read(request) {
    const { stream } = this;
    stream.isDisturbed = true;
    if (stream.state === 'closed') {
      request.onClose();
    } else if (stream.state === 'errored') {
      request.onError(stream.storedError);
    } else if (stream.queue.isEmpty()) {
      this.requests.push(request);
      stream.pullIfNeeded();
    } else {
      const chunk = stream.queue.take();
      if (stream.isCloseRequested && stream.queue.isEmpty()) stream.close();
      else stream.pullIfNeeded();
      request.onChunk(chunk);
    }
  }

  release() {
    if (this.isReleased) return;
    this.isReleased = true;
    this.stream.reader = undefined;
    if (this.stream.state !== 'readable') this.closed = pending();
    const reason =
      "This readable stream reader has been released and cannot be used to monitor the stream's state";
    rejectSilently(this.closed, new TypeError(reason));
    for (const request of this.requests.splice(0)) request.onError(new TypeError('Releasing Default reader'));
  }
}
