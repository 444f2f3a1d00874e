// http.ClientRequest.
/** @import { Callable, LearnerObject } from '../../types' */
/** @import { HttpAgent } from './agent.js' */
/** @import { Incoming } from './incoming.js' */
/** @import { TcpSocket } from './socket.js' */
import host from 'given:host';
import { codedError, invalidArgument, requireNumber } from '../../errors.js';
import { emitInTick, inTick } from '../chores.js';
import { exposeClass, frameInherited, printOnly } from '../classes.js';
import { Agent } from './agent.js';
import { ClientConnection } from './client-connection.js';
import { fieldsOf, validateHeaderName } from './header-fields.js';
import { connectionReset } from './incoming.js';
import { hostOf } from './lookup.js';
import { OutgoingMessage } from './outgoing.js';
import { asFields } from '../../members.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');
const { addAbortSignal, finished } = host.builtin('stream');

const WITHOUT_BODY = /^(GET|HEAD|DELETE|OPTIONS|TRACE|CONNECT)$/;

/** @param {unknown} given @returns {LearnerObject | undefined} */
function optionsOfUrl(given) {
  const url = typeof given === 'string' ? new runtime.global.URL(given) : given;
  if (!(url instanceof runtime.global.URL)) return undefined;
  const auth = url.username && `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
  const hostname = hostOf(url);
  return { protocol: url.protocol, hostname, port: url.port, path: url.pathname + url.search, auth };
}

/** (url, options, callback), of which any may be left out. @param {unknown[]} args */
export function requestArguments(args) {
  const url = optionsOfUrl(args[0]);
  const [second, third] = args.slice(url ? 1 : 0);
  /** @type {LearnerObject} */
  const options = { ...url, ...(typeof second === 'function' ? {} : asFields(second)) };
  return { options, callback: typeof second === 'function' ? second : third };
}

/** @param {LearnerObject} options @returns {HttpAgent} */
function agentOf(options) {
  const usual = /** @type {HttpAgent} */ (options._defaultAgent ?? host.builtin('http').globalAgent);
  for (const name of ['socketPath', 'createConnection', 'lookup'])
    if (options[name]) runtime.refuse(`The "${name}" option of a request`);
  const agent =
    options.agent === false
      ? new /** @type {typeof Agent} */ (usual.constructor)()
      : (options.agent ?? usual);
  if (!(agent instanceof Agent))
    throw invalidArgument(runtime, 'options.agent', 'one of Agent-like Object, undefined, or false', agent);
  const protocol = options.protocol || usual.protocol;
  if (protocol !== agent.protocol)
    throw codedError(
      TypeError,
      'ERR_INVALID_PROTOCOL',
      `Protocol "${protocol}" not supported. Expected "${agent.protocol}"`,
    );
  return agent;
}

export class Request extends OutgoingMessage {
  /** @param {unknown[]} args */
  constructor(...args) {
    super();
    const { options, callback } = requestArguments(args);
    const method = options.method || 'GET';
    validateHeaderName(method, 'Method');
    this.agent = agentOf(options);
    this.protocol = this.agent.protocol;
    this.method = method.toUpperCase();
    this.host = String(options.hostname || options.host || 'localhost');
    this.path = String(options.path || '/');
    if (/[^\x21-\xff]/.test(this.path))
      throw codedError(TypeError, 'ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
    if (options.timeout !== undefined) requireNumber(runtime, options.timeout, 'timeout', 0);
    this.timeout = options.timeout;
    /** @type {Incoming | null} */
    this.res = null;
    this.aborted = false;
    this.reusedSocket = false;
    this.upgradeOrConnect = false;
    this.useChunkedEncodingByDefault = !WITHOUT_BODY.test(this.method);
    this.shouldKeepAlive = this.agent.keepAlive || Number.isFinite(this.agent.maxSockets);
    /** Set by its agent. @type {Callable | undefined} */
    this._useSocket = undefined;
    if (options.signal) addAbortSignal(options.signal, this);
    if (callback) this.once('response', callback);

    const port = options.port || this.agent.defaultPort;
    for (const [name, value] of fieldsOf(options.headers)) this.appendHeader(name, value);
    const name = this.host.includes(':') ? `[${this.host}]` : this.host;
    if (!this.hasHeader('host'))
      this.setHeader('Host', Number(port) === this.agent.defaultPort ? name : `${name}:${port}`);
    if (options.auth && !this.hasHeader('authorization'))
      this.setHeader('Authorization', `Basic ${Buffer.from(options.auth).toString('base64')}`);
    if (this.hasHeader('expect')) this._implicitHeader();
    this.agent.addRequest(this, {
      host: this.host,
      port,
      timeout: this.timeout,
      _api: options._api ?? 'http.request',
    });
  }

  _implicitHeader() {
    this._storeHead(`${this.method} ${this.path} HTTP/1.1`, Object.values(this._fields));
  }

  /** @param {TcpSocket} socket */
  onSocket(socket) {
    const connection = new ClientConnection(this, socket);
    inTick('useSocket', () => (this.destroyed ? this._giveBack(connection) : connection.start()));
  }

  /** It was destroyed before it could use the socket. @param {ClientConnection} connection */
  _giveBack(connection) {
    const { socket } = connection;
    const close = () => {
      const error = this._error || (!this.aborted && connectionReset('socket hang up'));
      if (error && !socket._hadError) this.emit('error', error);
      this._close();
    };
    if (socket.destroyed) return void finished(socket, close);
    socket.emit('free');
    connection.stopListening();
    close();
  }

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this._error = error;
    this.res?._dump();
    this.socket?.destroy(error);
    return this;
  }

  abort() {
    if (this.aborted) return;
    this.aborted = true;
    emitInTick(this, 'abort');
    this.destroy();
  }

  /** @param {unknown} ms @param {unknown} [callback] */
  setTimeout(ms, callback) {
    requireNumber(runtime, ms, 'msecs', 0);
    if (this.res?.readableEnded) return this;
    if (callback) this.once('timeout', callback);
    const start = (/** @type {TcpSocket} */ socket) =>
      socket.connecting ? socket.once('connect', () => socket.setTimeout(ms)) : socket.setTimeout(ms);
    if (this.socket) start(this.socket);
    else this.once('socket', start);
    return this;
  }

  /** @param {unknown} [callback] */
  clearTimeout(callback) {
    this.setTimeout(0, callback);
  }

  setNoDelay() {}

  setSocketKeepAlive() {}
}
// Each request has its own. Node's is an accessor of the prototype, which would get a stand-in.
runtime.define(Request.prototype, 'path', '');
printOnly(Request.prototype, 'method host path headersSent writableEnded');

export const ClientRequest = exposeClass('ClientRequest', Request, 'req.');
frameInherited(Request.prototype, 'req.', 'write end setHeader');
