// The working of a writable stream, its controller and its writer. https://streams.spec.whatwg.org/#ws-all-abstract-ops

import { runtime } from '../../../common/js/web-idl.js';
import {
  attempt,
  isPending,
  pending,
  reject,
  rejected,
  rejectSilently,
  resolve,
  resolved,
  upon,
} from './promises.js';
import { ChunkQueue } from './strategies.js';

/** @import { Pending } from './promises.js' */
/** @import { Strategy } from './strategies.js' */

/**
 * @typedef {object} Sink The first three may return a promise.
 * @property {(chunk: unknown) => unknown} [write]
 * @property {() => unknown} [close]
 * @property {(reason: unknown) => unknown} [abort] Waits for the write that is under way.
 * @property {(reason: unknown) => void} [signalAbort] Does not.
 */

/** @param {string} action @param {string} state */
const wrongState = (action, state) => new TypeError(`Cannot ${action} a ${state} writable stream`);

/** @param {string} action */
export const releasedWriter = (action) =>
  `This writable stream writer has been released and cannot be ${action}`;

export class Writable {
  /** It writes nothing before `start`. @param {Sink} sink @param {Strategy} strategy */
  constructor(sink, strategy) {
    this.sink = sink;
    this.queue = new ChunkQueue(strategy);
    /** @type {'writable' | 'erroring' | 'errored' | 'closed'} */
    this.state = 'writable';
    /** @type {unknown} */
    this.storedError = undefined;
    /** @type {Writer | undefined} */
    this.writer = undefined;
    /** @type {Pending[]} One for each chunk in the queue. */
    this.writes = [];
    /** @type {Pending | undefined} */
    this.closing = undefined;
    /** @type {{promise: Pending, reason: unknown, wasErroring: boolean} | undefined} */
    this.aborting = undefined;
    /** While the sink starts, writes or closes. */
    this.isBusy = true;
    this.hasBackpressure = this.queue.room() <= 0;
  }

  /** @param {unknown} [result] What the sink's `start` has returned. */
  start(result) {
    this.waitForSink(runtime.promises.coerce(result), () => this.advance());
    return this;
  }

  /** @param {Pending} work @param {() => void} onDone @param {(error: unknown) => void} [onFailure] */
  waitForSink(work, onDone, onFailure) {
    const succeed = () => {
      this.isBusy = false;
      onDone();
    };
    upon(work, succeed, (error) => {
      this.isBusy = false;
      onFailure?.(error);
      if (this.state === 'writable') this.fail(error);
      else this.finishErroring();
    });
  }

  isOpen() {
    return this.state === 'writable' && !this.closing;
  }

  isOver() {
    return this.state === 'closed' || this.state === 'errored';
  }

  desiredSize() {
    if (this.state === 'writable') return this.queue.room();
    return this.state === 'closed' ? 0 : null;
  }

  updateBackpressure() {
    const hasBackpressure = this.queue.room() <= 0;
    if (!this.isOpen() || hasBackpressure === this.hasBackpressure) return;
    this.hasBackpressure = hasBackpressure;
    if (!this.writer) return;
    if (hasBackpressure) this.writer.ready = pending();
    else resolve(this.writer.ready);
  }

  /** @param {unknown} chunk */
  write(chunk) {
    let size = 1;
    try {
      if (this.isOpen()) size = this.queue.measure(chunk);
    } catch (error) {
      this.fail(error);
    }
    if (this.state === 'errored') return rejected(this.storedError);
    if (this.closing) return rejected(wrongState('write to', this.state === 'closed' ? 'CLOSED' : 'closing'));
    if (this.state === 'erroring') return rejected(this.storedError);
    const promise = pending();
    this.writes.push(promise);
    try {
      this.queue.add(chunk, size);
    } catch (error) {
      this.fail(error);
      return promise;
    }
    this.updateBackpressure();
    this.advance();
    return promise;
  }

  close() {
    if (this.isOver()) return rejected(wrongState('close', this.state.toUpperCase()));
    const closing = pending();
    this.closing = closing;
    if (this.writer && this.hasBackpressure && this.state === 'writable') resolve(this.writer.ready);
    this.advance();
    return closing;
  }

  advance() {
    if (this.isBusy || this.isOver()) return;
    if (this.state === 'erroring') this.finishErroring();
    else if (!this.queue.isEmpty()) this.writeToSink();
    else if (this.closing) this.closeSink(this.closing);
  }

  writeToSink() {
    const [promise] = this.writes.splice(0, 1);
    this.isBusy = true;
    const goOn = () => {
      resolve(promise);
      this.queue.take();
      this.updateBackpressure();
      this.advance();
    };
    const work = attempt(() => this.sink.write?.(this.queue.items[0].chunk));
    this.waitForSink(work, goOn, (error) => reject(promise, error));
  }

  /** @param {Pending} closing */
  closeSink(closing) {
    this.isBusy = true;
    const finish = () => {
      resolve(closing);
      if (this.aborting) resolve(this.aborting.promise);
      this.state = 'closed';
      if (this.writer) resolve(this.writer.closed);
    };
    const work = attempt(() => this.sink.close?.());
    this.waitForSink(work, finish, (error) => {
      reject(closing, error);
      if (this.aborting) reject(this.aborting.promise, error);
      this.aborting = undefined;
    });
  }

  /** @param {unknown} reason */
  abort(reason) {
    if (!this.isOver()) this.sink.signalAbort?.(reason);
    if (this.isOver()) return resolved();
    if (this.aborting) return this.aborting.promise;
    const promise = pending();
    this.aborting = { promise, reason, wasErroring: this.state === 'erroring' };
    this.fail(reason);
    return promise;
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.storedError = error;
    this.writer?.rejectAnew('ready', error);
    if (!this.isBusy) this.finishErroring();
  }

  finishErroring() {
    const { storedError, aborting } = this;
    this.state = 'errored';
    this.queue.clear();
    for (const promise of this.writes.splice(0)) reject(promise, storedError);
    const rejectTheRest = () => {
      if (this.closing) reject(this.closing, storedError);
      if (this.writer) rejectSilently(this.writer.closed, storedError);
    };
    if (!aborting || aborting.wasErroring) {
      if (aborting) reject(aborting.promise, storedError);
      rejectTheRest();
      return;
    }
    upon(
      attempt(() => this.sink.abort?.(aborting.reason)),
      () => {
        resolve(aborting.promise);
        rejectTheRest();
      },
      (error) => {
        reject(aborting.promise, error);
        rejectTheRest();
      },
    );
  }
}

export class Writer {
  /** @param {Writable} stream One that is not locked. */
  constructor(stream) {
    stream.writer = this;
    this.stream = stream;
    this.isReleased = false;
    this.ready = pending();
    this.closed = pending();
    if (stream.desiredSize() === null) rejectSilently(this.ready, stream.storedError);
    else if (!stream.isOpen() || !stream.hasBackpressure) resolve(this.ready);
    if (stream.state === 'closed') resolve(this.closed);
    if (stream.state === 'errored') rejectSilently(this.closed, stream.storedError);
  }

  /** @param {'ready' | 'closed'} name @param {unknown} error */
  rejectAnew(name, error) {
    if (!isPending(this[name])) this[name] = pending();
    rejectSilently(this[name], error);
  }

  release() {
    if (this.isReleased) return;
    this.isReleased = true;
    this.stream.writer = undefined;
    const error = new TypeError(releasedWriter("used to monitor the stream's state"));
    this.rejectAnew('ready', error);
    this.rejectAnew('closed', error);
  }
}
