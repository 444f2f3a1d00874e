// libuv's handles for TCP, over the loopback of ../../../sockets/. What a handle waits for is a job, which the poll
// phase runs once the socket is ready. While a referenced one waits, the process lives.
/** @import { Chore, JobSpec, NodeBuffer } from '../../types' */
import host from 'given:host';
import { runInContext } from '../chores.js';
import { systemErrorOf } from '../system-errors.js';
import { createResponseWatcher } from './response-watcher.js';

/** @typedef {(error?: Error) => void} Done */
/** @typedef {{data(bytes: NodeBuffer): void, end(): void, error(error: Error): void}} Receiver */

const { runtime, natives } = host;
const { Buffer } = host.builtin('buffer');

const READ_BYTES = 65536;
const CALLBACK_MS = 0.1;
// V8 has yet to compile Node's code for it.
const FIRST_CALLBACK_MS = 1;
const CODES = { refused: 'ECONNREFUSED', reset: 'ECONNRESET', brokenPipe: 'EPIPE' };

/** @type {Partial<Record<Chore, boolean>>} */
const hasRun = {};

class Handle {
  /** @param {number} id @param {string} api @param {string} name */
  constructor(id, api, name) {
    this.id = id;
    this.api = api;
    this.name = name;
    this.site = runtime.site();
    this.context = runtime.asyncContext();
    this.isReferenced = true;
    this.isClosed = false;
    /** The job that waits for it to be readable. */
    this.reader = 0;
    this.card = 0;
  }

  /** @param {Chore} chore @param {JobSpec['queue']} queue @returns {JobSpec} */
  specOf(chore, queue) {
    return { kind: 'socket', queue, chore, api: this.api, detail: this.name, site: this.site };
  }

  /** @param {Chore} chore @param {() => void} run */
  callbackOf(chore, run) {
    return () => {
      natives.spendTime(hasRun[chore] ? CALLBACK_MS : FIRST_CALLBACK_MS);
      hasRun[chore] = true;
      runInContext(this.context, run, undefined, []);
    };
  }

  /** @param {Chore} chore @param {() => void} run */
  awaitReadable(chore, run) {
    const spec = {
      ...this.specOf(chore, 'network'),
      card: this.card,
      startsUnreferenced: !this.isReferenced,
    };
    this.reader = runtime.hold(spec, this.callbackOf(chore, run));
    this.card ||= this.reader;
    natives.setReferenced(this.reader, this.isReferenced);
    natives.watchSocket(this.id, this.reader, false);
  }

  /** @param {string} [api] */
  stopReading(api) {
    runtime.cancel(this.reader, api);
    this.reader = 0;
  }

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    this.isReferenced = isReferenced;
    natives.setReferenced(this.reader, isReferenced);
  }

  /** The socket closes now, and its callback waits for the close phase. @param {() => void} [done] */
  close(done, resets = false) {
    this.isClosed = true;
    this.stopReading('close');
    if (this.id !== 0) natives.closeSocket(this.id, resets);
    natives.closeHandle(
      this.specOf('close', 'close'),
      () => done && runInContext(this.context, done, undefined, []),
    );
  }
}

export class Listener extends Handle {
  /** @param {number} id From `listenAt`. @param {(connection: Connection) => void} onConnection */
  constructor(id, onConnection) {
    const { port } = natives.describeSocket(id);
    super(id, 'server.listen', `:${port}`);
    this.port = port;
    // libuv accepts one connection in each poll phase.
    const accept = () => {
      const connection = natives.acceptSocket(id);
      this.awaitReadable('accept', accept);
      if (connection !== 0) onConnection(new Connection('server.listen', connection));
    };
    this.awaitReadable('accept', accept);
    natives.noteListening();
  }
}

export class Connection extends Handle {
  /** @param {string} api @param {number} [id] Of one that is connected already. @param {Chore} [chore] Of its reads. */
  constructor(api, id = 0, chore = 'read') {
    super(id, api, chore === 'read' ? `#${host.countSocket()}` : '');
    this.readChore = chore;
    /** @type {Receiver | undefined} */
    this.receiver = undefined;
    this.bytesRead = 0;
    this.bytesWritten = 0;
    /** The job of its one request: a connect, a write or a shutdown. */
    this.request = 0;
    /** @type {Done | undefined} */
    this.afterWrite = undefined;
    /** The HTTP request that the next write begins, for the Requests panel. @type {string | undefined} */
    this.nextLabel = undefined;
    this.watcher = id === 0 ? undefined : createResponseWatcher(id);
  }

  get isReading() {
    return this.reader !== 0;
  }

  describe() {
    return natives.describeSocket(this.id);
  }

  /** @param {string} syscall */
  takeError(syscall) {
    const error = natives.takeSocketError(this.id);
    return error === 'none' ? undefined : systemErrorOf(CODES[error], syscall);
  }

  /** A request keeps the process alive even if its handle does not. @param {Chore} chore @param {() => void} run */
  awaitWritable(chore, run) {
    this.request = runtime.hold(this.specOf(chore, 'network'), this.callbackOf(chore, run));
    natives.setReferenced(this.request, true);
    natives.watchSocket(this.id, this.request, true);
  }

  /** @param {string} address @param {number} port @param {Done} done */
  connect(address, port, done) {
    this.id = natives.connectTo(port);
    this.awaitWritable('connect', () => {
      if (natives.takeSocketError(this.id) !== 'refused') return done();
      const error = systemErrorOf('ECONNREFUSED', 'connect', () => `connect ECONNREFUSED ${address}:${port}`);
      done(Object.assign(error, { address, port }));
    });
  }

  startReading() {
    if (!this.isReading && !this.isClosed) this.awaitReadable(this.readChore, () => this.read());
  }

  read() {
    this.reader = 0;
    const bytes = natives.readSocket(this.id, READ_BYTES);
    const { isReadable } = this.describe();
    if (bytes.length === 0 && isReadable) {
      const error = this.takeError('read');
      return error ? this.receiver?.error(error) : this.receiver?.end();
    }
    this.startReading();
    if (bytes.length === 0) return;
    // libuv reads on while its buffer comes back full.
    if (isReadable && bytes.length === READ_BYTES) natives.runInThisPoll(this.reader);
    this.bytesRead += bytes.length;
    this.receiver?.data(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }

  /** Goes on with what a read has begun, once the ticks and microtasks have run. @param {() => void} run */
  continueRead(run) {
    const job = runtime.post(this.specOf('read', 'network'), () =>
      runInContext(this.context, run, undefined, []),
    );
    natives.setReferenced(job, true);
    natives.runInThisPoll(job);
  }

  /** `done` is called at once, unless the kernel's buffer is full. @param {NodeBuffer} bytes @param {Done} done */
  write(bytes, done) {
    if (this.nextLabel) natives.announceRequest(this.id, this.nextLabel);
    this.nextLabel = undefined;
    this.afterWrite = undefined;
    const count = natives.writeSocket(this.id, bytes);
    this.bytesWritten += count;
    if (count > 0) this.watcher?.noteWritten(/** @type {NodeBuffer} */ (bytes.subarray(0, count)));
    if (count === bytes.length) return done();
    const error = this.takeError('write');
    if (error) return done(error);
    this.afterWrite = done;
    this.awaitWritable('write', () => this.write(/** @type {NodeBuffer} */ (bytes.subarray(count)), done));
  }

  /** libuv puts this off until its pending phase. @param {() => void} done */
  shutDown(done) {
    const shutDown = () => {
      this.watcher?.noteEnd();
      natives.shutDownSocket(this.id);
      done();
    };
    this.request = runtime.post(this.specOf('shutdown', 'pending'), this.callbackOf('shutdown', shutDown));
    natives.setReferenced(this.request, true);
  }

  /** @param {() => void} [done] */
  close(done, resets = false) {
    runtime.cancel(this.request, 'close');
    this.watcher?.noteEnd();
    super.close(() => {
      this.afterWrite?.(systemErrorOf('ECANCELED', 'write'));
      done?.();
    }, resets);
  }
}
