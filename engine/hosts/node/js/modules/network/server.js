// net.Server.
/** @import { LearnerObject } from '../../types' */
/** @import { Connection } from './handle.js' */
import host from 'given:host';
import { codedError, invalidValue, optionalSignal } from '../../errors.js';
import { asFields, DISPOSE } from '../../members.js';
import { callInTick, emitInTick, inTick } from '../chores.js';
import { exposeClass, printOnly } from '../classes.js';
import { systemErrorOf } from '../system-errors.js';
import { addressOf, endpointOf, portOf } from './addresses.js';
import { Listener } from './handle.js';
import { familyOf, isThisMachine, LOOPBACK, lookUp } from './lookup.js';
import { Socket } from './socket.js';

const { runtime, natives } = host;

const EVERY_ADDRESS = '::';

export class TcpServer extends host.EventEmitter {
  /** @param {unknown} [given] The options, or the listener. @param {unknown} [listener] */
  constructor(given, listener) {
    super();
    /** @type {LearnerObject} */
    const options = typeof given === 'function' ? {} : asFields(given);
    this.allowHalfOpen = Boolean(options.allowHalfOpen);
    this.pauseOnConnect = Boolean(options.pauseOnConnect);
    this.highWaterMark = options.highWaterMark;
    /** @type {number | undefined} */
    this.maxConnections = undefined;
    /** @type {Listener | null} */
    this._handle = null;
    this._address = EVERY_ADDRESS;
    this._connections = 0;
    this._attempt = 0;
    this._isReferenced = true;
    const onConnection = typeof given === 'function' ? given : listener;
    if (typeof onConnection === 'function') this.on('connection', onConnection);
  }

  get listening() {
    return this._handle !== null;
  }

  /** @param {unknown[]} args */
  listen(...args) {
    const { options, callback } = endpointOf(args);
    if (this._handle)
      throw codedError(
        Error,
        'ERR_SERVER_ALREADY_LISTEN',
        'Listen method has been called more than once without closing.',
      );
    if (!('port' in options))
      throw invalidValue(runtime, 'options', options, 'must have the property "port" or "path"');
    const port = portOf(options.port ?? 0, 'options.port');
    if (callback) this.once('listening', callback);
    const signal = optionalSignal(runtime, options.signal);
    if (signal)
      this.once('close', host.builtin('events').addAbortListener(signal, () => this.close())[DISPOSE]);

    const attempt = ++this._attempt;
    /** @param {unknown} error @param {unknown} [address] */
    const bind = (error, address) => {
      if (attempt === this._attempt) error ? this.emit('error', error) : this._bind(String(address), port);
    };
    if (!options.host) bind(null, EVERY_ADDRESS);
    else if (familyOf(options.host) !== 0) inTick('dial', () => bind(null, options.host), `:${port}`);
    else lookUp({ hostname: String(options.host) }, bind);
    return this;
  }

  /** @param {string} address @param {number} port */
  _bind(address, port) {
    const id = isThisMachine(address) ? natives.listenAt(port) : 0;
    if (id === 0) {
      const code = isThisMachine(address) ? 'EADDRINUSE' : 'EADDRNOTAVAIL';
      const error = systemErrorOf(code, 'listen', (reason) => `listen ${code}: ${reason} ${address}:${port}`);
      return emitInTick(this, 'error', Object.assign(error, { address, port }));
    }
    this._address = address;
    this._handle = new Listener(id, (connection) => this._accept(connection));
    if (!this._isReferenced) this.unref();
    inTick('emit', () => this._handle && this.emit('listening'), 'listening');
  }

  /** @param {Connection} connection */
  _accept(connection) {
    const { port, peerPort } = connection.describe();
    const address =
      this._address === EVERY_ADDRESS ? `::ffff:${LOOPBACK}` : this._address === '::1' ? '::1' : LOOPBACK;
    const [local, remote] = [addressOf(address, port), addressOf(address, peerPort)];
    if (this._connections >= (this.maxConnections ?? Infinity)) {
      const fields = { localAddress: address, localPort: port, localFamily: local.family };
      this.emit(
        'drop',
        Object.assign(Object.create(null), fields, {
          remoteAddress: address,
          remotePort: peerPort,
          remoteFamily: remote.family,
        }),
      );
      return connection.close();
    }
    const socket = new Socket({ allowHalfOpen: this.allowHalfOpen, highWaterMark: this.highWaterMark });
    socket._attach(connection);
    socket._ends = { local, remote };
    socket.server = this;
    socket._onDestroy = () => {
      this._connections--;
      this._closeIfDrained();
    };
    if (this.pauseOnConnect) socket.readableFlowing = false;
    else socket.read(0);
    this._connections++;
    this.emit('connection', socket);
  }

  /** It accepts no more connections, and emits `close` when the last has ended. @param {unknown} [callback] */
  close(callback) {
    this._attempt++;
    if (typeof callback === 'function') {
      const complain = () => callback(codedError(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.'));
      this.once('close', this._handle ? callback : complain);
    }
    this._handle?.close();
    this._handle = null;
    this._closeIfDrained();
    return this;
  }

  _closeIfDrained() {
    if (!this._handle && this._connections === 0) emitInTick(this, 'close');
  }

  address() {
    return this._handle && addressOf(this._address, this._handle.port);
  }

  /** @param {unknown} callback */
  getConnections(callback) {
    callInTick(callback, null, this._connections);
    return this;
  }

  ref() {
    this._isReferenced = true;
    this._handle?.setReferenced(true);
    return this;
  }

  unref() {
    this._isReferenced = false;
    this._handle?.setReferenced(false);
    return this;
  }
}
printOnly(TcpServer.prototype, 'listening');

export const Server = exposeClass('Server', TcpServer, 'server.');
