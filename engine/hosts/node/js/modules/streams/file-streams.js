// fs.ReadStream and fs.WriteStream. Each open, read, write and close is a trip to the pool.
/** @import { LearnerObject } from '../../types' */
/** @import { Done } from './streams' */
import host from 'given:host';
import { codedError, outOfRange, requireInteger } from '../../errors.js';
import { exposeClass } from '../classes.js';
import { stream } from './stream.js';
import { asFields } from '../../members.js';

/** @typedef {{fd: number, emit(type: string): unknown, on(type: string, listener: () => void): unknown}} FileHandle */

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

const files = () => host.load('node-files.js');

/** @param {unknown} given @returns {LearnerObject} */
function optionsOf(given) {
  files().signalOf(given);
  const options = asFields(typeof given === 'string' ? { encoding: given } : given);
  if (options.fs) runtime.refuse('The "fs" option of a file stream');
  if (options.start !== undefined) requireInteger(runtime, options.start, 'start', 0);
  return { ...options, autoDestroy: options.autoClose ?? true };
}

/** What the two kinds share: the descriptor, which is closed only when no trip is using it. */
class StreamedFile {
  /** @param {Reader | Writer} owner @param {unknown} path @param {LearnerObject} options @param {string} usualFlags */
  constructor(owner, path, { fd, flags }, usualFlags) {
    this.owner = owner;
    this.handle = typeof fd === 'object' && fd !== null ? /** @type {FileHandle} */ (fd) : undefined;
    this.isBusy = false;
    /** @type {(() => void) | undefined} */
    this.whenIdle = undefined;
    owner.fd = this.handle?.fd ?? fd ?? null;
    if (owner.fd === null) Object.assign(owner, { path: files().pathOf(path), flags: flags ?? usualFlags });
    this.handle?.on('close', () => owner.close());
  }

  /** @param {Done} done */
  open(done) {
    const { owner } = this;
    if (owner.fd !== null) return done();
    files().run('open', [Reflect.get(owner, 'path'), Reflect.get(owner, 'flags')], (error, fd) => {
      if (error) return done(error);
      owner.fd = fd;
      done();
      owner.emit('open', fd);
      owner.emit('ready');
    });
  }

  /** @param {string} name @param {unknown[]} args @param {(error: unknown, count: number) => void} done */
  transfer(name, args, done) {
    this.isBusy = true;
    files().run(name, [this.owner.fd, ...args], (error, count) => {
      this.isBusy = false;
      done(error, Number(count));
      if (!this.isBusy) this.whenIdle?.();
    });
  }

  /** @param {unknown} error @param {Done} done */
  close(error, done) {
    this.whenIdle = this.isBusy ? () => this.close(error, done) : undefined;
    if (this.isBusy) return;
    const { owner, handle } = this;
    const { fd } = owner;
    owner.fd = null;
    if (fd === null || handle?.fd === -1) return done(error);
    files().run('close', [fd], (failure) => done(failure || error));
    if (handle) Object.assign(handle, { fd: -1 }).emit('close');
  }
}

class Reader extends stream.Readable {
  /** @param {unknown} path @param {unknown} [given] */
  constructor(path, given) {
    const options = optionsOf(given);
    const { start, end = Infinity } = options;
    if (end !== Infinity) requireInteger(runtime, end, 'end', 0);
    if (Number(start) > end) throw outOfRange('start', `<= "end" (here: ${end})`, start);
    super({ ...options, highWaterMark: options.highWaterMark ?? 65536 });
    /** @type {unknown} */
    this.fd = null;
    this.start = start;
    this.end = end;
    this.bytesRead = 0;
    /** @type {StreamedFile} */
    this._file = new StreamedFile(this, path, options, 'r');
  }

  get pending() {
    return this.fd === null;
  }

  /** @param {Done} done */
  _construct(done) {
    this._file.open(done);
  }

  /** @param {number} wanted */
  _read(wanted) {
    const position = Number(this.start ?? 0) + this.bytesRead;
    const size = Math.min(wanted, this.end - position + 1);
    if (size <= 0) return void this.push(null);
    const buffer = Buffer.alloc(size);
    this._file.transfer(
      'read',
      [buffer, 0, size, this.start === undefined ? null : position],
      (error, count) => {
        if (this.destroyed) return;
        if (error) return void this.destroy(error);
        this.bytesRead += count;
        this.push(count === 0 ? null : count === size ? buffer : Buffer.from(buffer.subarray(0, count)));
      },
    );
  }

  /** @param {unknown} error @param {Done} done */
  _destroy(error, done) {
    this._file.close(error, done);
  }

  /** @param {unknown} [callback] */
  close(callback) {
    if (typeof callback === 'function') stream.finished(this, callback);
    this.destroy();
  }
}

class Writer extends stream.Writable {
  /** @param {unknown} path @param {unknown} [given] */
  constructor(path, given) {
    const options = optionsOf(given);
    super({ ...options, decodeStrings: true });
    /** @type {unknown} */
    this.fd = null;
    this.start = options.start;
    this.bytesWritten = 0;
    /** @type {StreamedFile} */
    this._file = new StreamedFile(this, path, options, 'w');
    if (options.encoding) this.setDefaultEncoding(options.encoding);
  }

  get pending() {
    return this.fd === null;
  }

  /** @param {Done} done */
  _construct(done) {
    this._file.open(done);
  }

  /** @param {{chunk: Uint8Array}[]} parts @param {Done} done */
  _writev(parts, done) {
    const bytes = parts.length === 1 ? parts[0].chunk : Buffer.concat(parts.map(({ chunk }) => chunk));
    const position = this.start === undefined ? null : Number(this.start) + this.bytesWritten;
    this._file.transfer('write', [bytes, 0, bytes.length, position], (error, count) => {
      if (error || this.destroyed)
        return done(
          error ||
            codedError(Error, 'ERR_STREAM_DESTROYED', 'Cannot call write after a stream was destroyed'),
        );
      this.bytesWritten += count;
      done();
    });
  }

  /** @param {unknown} error @param {Done} done */
  _destroy(error, done) {
    this._file.close(error, done);
  }

  /** @param {unknown} [callback] */
  close(callback) {
    if (typeof callback === 'function')
      this._writableState.closed ? host.process.nextTick(callback) : this.on('close', callback);
    if (!this._writableState.autoDestroy) this.on('finish', () => this.destroy());
    this.end();
  }
}

export const createFileStreams = () => ({
  ReadStream: runtime.surface.conform(exposeClass('ReadStream', Reader, 'stream.'), 'node:fs.ReadStream'),
  WriteStream: runtime.surface.conform(exposeClass('WriteStream', Writer, 'stream.'), 'node:fs.WriteStream'),
});
