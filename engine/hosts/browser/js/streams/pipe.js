// https://streams.spec.whatwg.org/#readable-stream-pipe-to leaves the microtasks open. These are Chromium's.

import { signalSlots } from '../../../common/js/signal-slots.js';
import {
  chain,
  ignore,
  inMicrotask,
  pending,
  reject,
  rejected,
  resolve,
  resolved,
  upon,
} from './promises.js';
import { Reader } from './readable.js';
import { Writer } from './writable.js';

/** @import { Pending } from './promises.js' */
/** @import { Readable } from './readable.js' */
/** @import { Writable } from './writable.js' */
/** @typedef {{preventAbort?: boolean, preventCancel?: boolean, preventClose?: boolean, signal?: unknown}} PipeOptions */
/** @typedef {{error: unknown}} Failure */

/** @param {Pending[]} promises */
function allOf(promises) {
  const all = pending();
  let left = promises.length;
  const countDown = () => --left === 0 && resolve(all);
  for (const promise of promises) upon(promise, countDown, (error) => reject(all, error));
  return left === 0 ? resolve(all) : all;
}

class Pipe {
  /** @param {Readable} source @param {Writable} target @param {PipeOptions} options */
  constructor(source, target, options) {
    this.source = source;
    this.target = target;
    this.options = options;
    this.reader = new Reader(source);
    this.writer = new Writer(target);
    this.promise = pending();
    /** @type {Pending | undefined} */
    this.lastWrite = undefined;
    this.isReading = false;
    this.isShuttingDown = false;
  }

  start() {
    const { source, target } = this;
    source.isDisturbed = true;
    const signal = signalSlots.find(this.options.signal);
    signal?.algorithms.push((reason) => this.onAbort(reason));
    if (signal?.aborted) this.onAbort(signal.reason);
    else if (source.state === 'errored') this.onSourceError(source.storedError);
    else if (target.state === 'errored') this.onTargetError(target.storedError);
    else if (source.state === 'closed') this.onSourceClosed();
    else if (target.closing) this.onTargetError(new TypeError('Destination stream closed'));
    else this.watchAndPump();
    return this.promise;
  }

  watchAndPump() {
    upon(
      this.reader.closed,
      () => this.isReading || this.onSourceClosed(),
      (error) => this.onSourceError(error),
    );
    this.watchTarget(this.writer.closed, ignore);
    this.pump();
  }

  /** @param {Pending} promise @param {() => void} onFulfilled */
  watchTarget(promise, onFulfilled) {
    upon(promise, onFulfilled, (error) => this.onTargetError(error));
  }

  pump() {
    const room = this.target.desiredSize();
    if (this.isShuttingDown || room === null) return;
    if (room <= 0) return this.watchTarget(this.writer.ready, () => this.pump());
    this.isReading = true;
    this.reader.read({
      onChunk: (chunk) => inMicrotask(() => this.write(chunk)),
      onClose: () => this.onSourceClosed(),
      onError: (error) => this.onSourceError(error),
    });
  }

  /** @param {unknown} chunk */
  write(chunk) {
    this.isReading = false;
    if (this.isShuttingDown) return;
    this.lastWrite = this.target.write(chunk);
    this.watchTarget(this.lastWrite, ignore);
    this.pump();
  }

  /** @param {unknown} error */
  onAbort(error) {
    const { source, target, options } = this;
    this.shutDown({ error }, () => {
      const actions = [];
      if (!options.preventAbort && target.state === 'writable') actions.push(target.abort(error));
      if (!options.preventCancel && source.state === 'readable') actions.push(source.cancel(error));
      return allOf(actions);
    });
  }

  /** @param {unknown} error */
  onSourceError(error) {
    this.shutDown({ error }, this.options.preventAbort ? undefined : () => this.target.abort(error));
  }

  /** @param {unknown} error */
  onTargetError(error) {
    this.shutDown({ error }, this.options.preventCancel ? undefined : () => this.source.cancel(error));
  }

  onSourceClosed() {
    const { target } = this;
    function close() {
      if (target.state === 'errored') return rejected(target.storedError);
      return target.closing ? resolved() : target.close();
    }
    this.shutDown(undefined, this.options.preventClose ? undefined : close);
  }

  /** @param {Failure | undefined} failure @param {(() => Pending) | undefined} action */
  shutDown(failure, action) {
    if (this.isShuttingDown) return;
    this.isShuttingDown = true;
    const finish = () => this.finish(failure);
    const written =
      this.target.isOpen() && (this.lastWrite ? chain(this.lastWrite, ignore, ignore) : resolved());
    if (action) upon(written ? chain(written, action) : action(), finish, (error) => this.finish({ error }));
    else if (written) upon(written, finish);
    else finish();
  }

  /** @param {Failure | undefined} failure */
  finish(failure) {
    this.writer.release();
    this.reader.release();
    if (failure) reject(this.promise, failure.error);
    else resolve(this.promise);
  }
}

/** Neither may be locked. @param {Readable} source @param {Writable} target @param {PipeOptions} [options] */
export const pipe = (source, target, options = {}) => new Pipe(source, target, options).start();
