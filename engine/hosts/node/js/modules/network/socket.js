// net.Socket: a duplex stream over a handle.
/** @import { NodeBuffer, Timer } from '../../types' */
/** @import { Done } from '../streams/streams' */
/** @import { RemoteConnection } from './remote.js' */
import host from 'given:host';
import { codedError, requireFunction, requireNumber } from '../../errors.js';
import { afterDelay, callInTick, emitInTick, inTick } from '../chores.js';
import { exposeClass, printOnly } from '../classes.js';
import { addressOf, endpointOf, portOf } from './addresses.js';
import { Connection } from './handle.js';
import { familyOf, isThisMachine, LOOPBACK, lookUp } from './lookup.js';
import { asFields } from '../../members.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');
const { Duplex } = host.builtin('stream');

/** @param {string | NodeBuffer} chunk @param {string} encoding */
const bytesOf = (chunk, encoding) => (typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk);

export class TcpSocket extends Duplex {
  /** @param {unknown} [options] */
  constructor(options) {
    const given = asFields(options);
    super({
      ...given,
      allowHalfOpen: Boolean(given.allowHalfOpen),
      emitClose: false,
      autoDestroy: true,
      decodeStrings: false,
    });
    this.connecting = false;
    /** @type {number | undefined} */
    this.timeout = undefined;
    /** @type {object | null} */
    this.server = null;
    /** @type {Connection | RemoteConnection | null} */
    this._handle = null;
    /** The last that it had, for the counts. @type {Connection | RemoteConnection | undefined} */
    this._lastHandle = undefined;
    /** @type {{local?: ReturnType<typeof addressOf>, remote?: ReturnType<typeof addressOf>}} */
    this._ends = {};
    /** Its server's, which counts its connections. @type {(() => void) | undefined} */
    this._onDestroy = undefined;
    /** @type {Timer | undefined} */
    this._idleTimer = undefined;
    this._lastActive = 0;
    this._resets = false;
    this._hadError = false;
    /** @type {import('./outgoing.js').Outgoing | null} */
    this._httpMessage = null;
  }

  get _isOfNode() {
    return true;
  }

  get pending() {
    return !this._handle || this.connecting;
  }

  get readyState() {
    if (this.connecting) return 'opening';
    return this.readable ? (this.writable ? 'open' : 'readOnly') : this.writable ? 'writeOnly' : 'closed';
  }

  get bufferSize() {
    return this._handle ? this.writableLength : undefined;
  }

  get bytesRead() {
    return this._lastHandle?.bytesRead ?? 0;
  }

  get bytesWritten() {
    return (this._lastHandle?.bytesWritten ?? 0) + this.writableLength;
  }

  /** @param {Connection | RemoteConnection} handle */
  _attach(handle) {
    this._handle = handle;
    this._lastHandle = handle;
    handle.receiver = {
      data: (bytes) => {
        this._noteActivity();
        if (!this.push(bytes)) handle.stopReading('pause');
      },
      end: () => {
        this.push(null);
        this.read(0);
      },
      error: (error) => this.destroy(error),
    };
  }

  /** @param {unknown[]} args */
  connect(...args) {
    const { options, callback } = endpointOf(args);
    if (options.port === undefined)
      throw codedError(
        TypeError,
        'ERR_MISSING_ARGS',
        'The "options" or "port" or "path" argument must be specified',
      );
    const port = portOf(options.port, 'Port');
    const name = String(options.host || 'localhost');
    if (!isThisMachine(name))
      runtime.refuse(
        `A socket to ${name}`,
        "Sockets reach only this program's own servers. For another host, use fetch or https.",
      );
    if (callback) this.once('connect', callback);
    if (this.destroyed) this._undestroy();
    const handle = new Connection(String(options._api ?? 'net.connect'));
    this._attach(handle);
    this._noteActivity();
    this.connecting = true;
    if (familyOf(name) !== 0) {
      inTick('dial', () => this._dial(handle, name, port), `:${port}`);
      return this;
    }
    lookUp({ hostname: name }, () => {
      if (this.connecting) this.emit('lookup', null, LOOPBACK, 4, name);
      this._dial(handle, LOOPBACK, port);
    });
    return this;
  }

  /** @param {Connection} handle @param {string} address @param {number} port */
  _dial(handle, address, port) {
    if (!this.connecting) return;
    this.emit('connectionAttempt', address, port, familyOf(address));
    handle.connect(address, port, (error) => {
      this.connecting = false;
      if (error) {
        this.emit('connectionAttemptFailed', address, port, familyOf(address), error);
        return void this.destroy(error);
      }
      this._ends = { local: addressOf(address, handle.describe().port), remote: addressOf(address, port) };
      this._noteActivity();
      this.emit('connect');
      this.emit('ready');
      if (!this.isPaused()) this.read(0);
    });
  }

  _read() {
    if (this.pending) this.once('connect', () => this._read());
    else this._handle?.startReading();
  }

  /** @param {unknown} chunk @param {unknown} [encoding] @param {unknown} [done] */
  write(chunk, encoding, done) {
    if (this.allowHalfOpen || !this.readableEnded || !this.writableEnded)
      return super.write(chunk, encoding, done);
    const error = Object.assign(new Error('This socket has been ended by the other party'), {
      code: 'EPIPE',
    });
    const callback = typeof encoding === 'function' ? encoding : done;
    if (typeof callback === 'function') callInTick(callback, error);
    this.destroy(error);
    return false;
  }

  /** @param {unknown} [chunk] @param {unknown} [encoding] @param {unknown} [done] */
  end(chunk, encoding, done) {
    return super.end(chunk, encoding, done);
  }

  /** @param {{chunk: string | NodeBuffer, encoding: string}[]} parts @param {Done} done */
  _writev(parts, done) {
    if (this.connecting) {
      const fail = () =>
        done(
          codedError(
            Error,
            'ERR_SOCKET_CLOSED_BEFORE_CONNECTION',
            'Socket closed before the connection was established',
          ),
        );
      this.once('close', fail).once('connect', () => this.removeListener('close', fail)._writev(parts, done));
      return;
    }
    if (!this._handle) return done(codedError(Error, 'ERR_SOCKET_CLOSED', 'Socket is closed'));
    this._noteActivity();
    const buffers = parts.map(({ chunk, encoding }) => bytesOf(chunk, encoding));
    this._handle.write(buffers.length === 1 ? buffers[0] : Buffer.concat(buffers), done);
  }

  /** @param {Done} done */
  _final(done) {
    if (this.connecting) this.once('connect', () => this._final(done));
    else if (this._handle) this._handle.shutDown(done);
    else done();
  }

  /** @param {unknown} error @param {Done} done */
  _destroy(error, done) {
    this.connecting = false;
    this._stopIdleTimer();
    const handle = this._handle;
    this._handle = null;
    handle?.close(() => this.emit('close', Boolean(error)), this._resets);
    done(error);
    if (!handle) emitInTick(this, 'close');
    this._onDestroy?.();
  }

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', () => this.destroy());
  }

  resetAndDestroy() {
    this._resets = true;
    return this.connecting ? this.once('connect', () => this.destroy()) : this.destroy();
  }

  /** @param {unknown} ms @param {unknown} [callback] */
  setTimeout(ms, callback) {
    if (this.destroyed) return this;
    requireNumber(runtime, ms, 'msecs', 0);
    if (callback !== undefined) requireFunction(runtime, callback);
    this.timeout = ms;
    this._stopIdleTimer();
    this._noteActivity();
    if (callback) ms === 0 ? this.removeListener('timeout', callback) : this.once('timeout', callback);
    return this;
  }

  /** Node restarts its timer each time. Looking at the clock when it fires gives the same, in fewer steps. */
  _noteActivity() {
    this._lastActive = runtime.now();
    if (this.timeout && !this._idleTimer) this._startIdleTimer(this.timeout);
  }

  /** @param {number} ms */
  _startIdleTimer(ms) {
    const check = () => {
      const left = Math.floor(this._lastActive + Number(this.timeout) - runtime.now());
      this._idleTimer = undefined;
      if (left >= 1) this._startIdleTimer(left);
      else this.emit('timeout');
    };
    this._idleTimer = afterDelay('idleTimeout', check, Math.min(ms, 2 ** 31 - 1));
  }

  _stopIdleTimer() {
    if (this._idleTimer) host.timers.clear(this._idleTimer);
    this._idleTimer = undefined;
  }

  /** The loopback neither holds small writes back nor loses its peer. */
  setNoDelay() {
    return this;
  }

  setKeepAlive() {
    return this;
  }

  address() {
    return this._handle ? (this._ends.local ?? {}) : {};
  }

  ref() {
    return this._setReferenced(true);
  }

  unref() {
    return this._setReferenced(false);
  }

  /** @param {boolean} isReferenced @returns {this} */
  _setReferenced(isReferenced) {
    if (!this._handle) return this.once('connect', () => this._setReferenced(isReferenced));
    this._handle.setReferenced(isReferenced);
    return this;
  }
}

for (const end of /** @type {const} */ (['local', 'remote'])) {
  for (const [suffix, field] of /** @type {const} */ ([
    ['Address', 'address'],
    ['Family', 'family'],
    ['Port', 'port'],
  ])) {
    Object.defineProperty(TcpSocket.prototype, end + suffix, {
      /** @this {TcpSocket} */
      get() {
        return this._ends[end]?.[field];
      },
      configurable: true,
    });
  }
}
// Each socket has its own. Node's are accessors of the prototype, which would get stand-ins.
runtime.define(TcpSocket.prototype, '_handle', null);
printOnly(TcpSocket.prototype, 'readyState remoteAddress remotePort bytesRead bytesWritten');

export const Socket = exposeClass('Socket', TcpSocket, 'socket.');

/** @param {unknown[]} args */
export function connect(...args) {
  const { options, callback } = endpointOf(args);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(options, callback);
}
