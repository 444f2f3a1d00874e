// http.Server.
/** @import { LearnerObject } from '../../types' */
/** @import { TcpSocket } from './socket.js' */
import host from 'given:host';
import { exposeClass } from '../classes.js';
import { IncomingMessage } from './incoming.js';
import { Server as NetServer } from './server.js';
import { ServerConnection } from './server-connection.js';
import { ServerResponse } from './server-response.js';
import { asFields } from '../../members.js';

const { runtime } = host;

/** Limits that nothing here enforces, with Node's values. */
const UNENFORCED = { requestTimeout: 300000, headersTimeout: 60000, maxRequestsPerSocket: 0 };

export class HttpServer extends NetServer {
  /** @param {unknown} [given] The options, or the listener. @param {unknown} [listener] */
  constructor(given, listener) {
    /** @type {LearnerObject} */
    const options = typeof given === 'function' ? {} : asFields(given);
    super({ allowHalfOpen: true, highWaterMark: options.highWaterMark });
    this.timeout = 0;
    this.keepAliveTimeout = Number(options.keepAliveTimeout ?? 5000);
    this.keepAliveTimeoutBuffer = Number(options.keepAliveTimeoutBuffer ?? 1000);
    this._IncomingMessage = /** @type {typeof IncomingMessage} */ (
      options.IncomingMessage ?? IncomingMessage
    );
    this._ServerResponse = /** @type {typeof ServerResponse} */ (options.ServerResponse ?? ServerResponse);
    /** @type {Set<ServerConnection>} */
    this._open = new runtime.library.types.Set();
    for (const name of Object.keys(UNENFORCED)) if (name in options) Reflect.set(this, name, options[name]);
    const onRequest = typeof given === 'function' ? given : listener;
    if (onRequest) this.on('request', onRequest);
    this.on('connection', (/** @type {TcpSocket} */ socket) =>
      this._open.add(new ServerConnection(this, socket)),
    );
  }

  /** @param {unknown} [callback] */
  close(callback) {
    this.closeIdleConnections();
    return super.close(callback);
  }

  closeAllConnections() {
    for (const { socket } of Array.from(this._open)) socket.destroy();
  }

  closeIdleConnections() {
    for (const { socket, isIdle } of Array.from(this._open)) if (isIdle) socket.destroy();
  }

  /** @param {unknown} ms @param {unknown} [callback] */
  setTimeout(ms, callback) {
    this.timeout = Number(ms);
    return callback ? this.on('timeout', callback) : this;
  }
}

for (const [name, usual] of Object.entries(UNENFORCED)) {
  const set = (/** @type {unknown} */ value) =>
    value === 0 ||
    value === usual ||
    runtime.refuse(`Setting server.${name}`, 'server.setTimeout is simulated.');
  Object.defineProperty(HttpServer.prototype, name, { get: () => usual, set });
}

export const Server = exposeClass('Server', HttpServer, 'server.');
