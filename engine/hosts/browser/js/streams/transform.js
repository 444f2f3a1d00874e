// A writable stream that feeds a readable one. https://streams.spec.whatwg.org/#ts-all-abstract-ops

import { runtime } from '../../../common/js/web-idl.js';
import { attempt, chain, pending, rejected, resolve } from './promises.js';
import { Readable } from './readable.js';
import { Writable } from './writable.js';

/** @import { Strategy } from './strategies.js' */

/**
 * Each may return a promise. Chromium does not call a transformer's `cancel`.
 * @typedef {object} Transformer
 * @property {(chunk: unknown) => unknown} [transform]
 * @property {() => unknown} [flush]
 */

export class Transform {
  /** @param {Transformer} transformer @param {Strategy} ofWritable @param {Strategy} ofReadable */
  constructor(transformer, ofWritable, ofReadable) {
    this.transformer = transformer;
    /** Both sides wait for it. */
    this.started = pending();
    this.hasBackpressure = true;
    this.backpressureChange = pending();
    /** @type {Writable} */
    this.writable = new Writable(
      { write: (chunk) => this.write(chunk), close: () => this.flush(), abort: (why) => this.fail(why) },
      ofWritable,
    ).start(this.started);
    /** @type {Readable} */
    this.readable = new Readable(
      { pull: () => this.setBackpressure(false), cancel: (why) => this.failWritable(why) },
      ofReadable,
    ).start(this.started);
  }

  /** @param {unknown} [result] What the transformer's `start` has returned. */
  start(result) {
    resolve(this.started, runtime.promises.coerce(result));
    return this;
  }

  /** @param {boolean} hasBackpressure */
  setBackpressure(hasBackpressure) {
    resolve(this.backpressureChange);
    this.backpressureChange = pending();
    this.hasBackpressure = hasBackpressure;
    return this.backpressureChange;
  }

  /** @param {unknown} chunk */
  write(chunk) {
    const { transform = (same) => this.enqueue(same) } = this.transformer;
    const perform = () => this.failingOnRejection(() => transform(chunk));
    if (!this.hasBackpressure) return perform();
    const { writable } = this;
    return chain(this.backpressureChange, () =>
      writable.state === 'erroring' ? rejected(writable.storedError) : perform(),
    );
  }

  flush() {
    return this.failingOnRejection(
      () => this.transformer.flush?.(),
      () => {
        if (this.readable.state === 'errored') throw this.readable.storedError;
        this.readable.requestClose();
      },
    );
  }

  /** @param {() => unknown} work @param {() => void} [onDone] */
  failingOnRejection(work, onDone) {
    return chain(
      attempt(work),
      () => onDone?.(),
      (error) => {
        this.fail(error);
        throw error;
      },
    );
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    try {
      this.readable.enqueue(chunk);
    } catch (error) {
      this.failWritable(error);
      throw this.readable.storedError;
    }
    if (!this.readable.wantsChunk() && !this.hasBackpressure) this.setBackpressure(true);
  }

  terminate() {
    this.readable.requestClose();
    this.failWritable(new TypeError('The transform stream has been terminated'));
  }

  /** @param {unknown} error */
  fail(error) {
    this.readable.fail(error);
    this.failWritable(error);
  }

  /** @param {unknown} error */
  failWritable(error) {
    this.writable.fail(error);
    if (this.hasBackpressure) this.setBackpressure(false);
  }
}
