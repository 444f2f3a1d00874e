// http.Agent, which gives each request a socket, and keeps those that may be used again.
/** @import { LearnerObject } from '../../types' */
/** @import { Request } from './client-request.js' */
/** @import { TcpSocket } from './socket.js' */
import host from 'given:host';
import { keepingContext } from '../chores.js';
import { exposeClass, printOnly } from '../classes.js';
import { isThisMachine } from './lookup.js';
import { RemoteConnection } from './remote.js';
import { connect, Socket } from './socket.js';
import { asFields } from '../../members.js';

const { runtime } = host;

/** It gives a socket up this long before the server says that it will. */
const KEEP_ALIVE_MARGIN_MS = 1000;

/** @template Item @param {Record<string, Item[] | undefined>} lists @param {string} name @param {Item} item */
function add(lists, name, item) {
  lists[name] = [...(lists[name] ?? []), item];
}

/** @template Item @param {Record<string, Item[] | undefined>} lists @param {string} name @param {Item} item */
function remove(lists, name, item) {
  lists[name] = lists[name]?.filter((each) => each !== item);
  if (!lists[name]?.length) delete lists[name];
}

export class HttpAgent extends host.EventEmitter {
  /** @param {unknown} [options] */
  constructor(options) {
    super();
    /** @type {LearnerObject} */
    this.options = { ...asFields(options) };
    this.defaultPort = 80;
    this.protocol = 'http:';
    this.keepAlive = Boolean(this.options.keepAlive);
    this.keepAliveMsecs = this.options.keepAliveMsecs || 1000;
    this.maxSockets = Number(this.options.maxSockets || Infinity);
    this.maxFreeSockets = Number(this.options.maxFreeSockets || 256);
    this.scheduling = this.options.scheduling || 'lifo';
    this.totalSocketCount = 0;
    /** @type {Record<string, TcpSocket[] | undefined>} */
    this.sockets = Object.create(null);
    /** @type {Record<string, TcpSocket[] | undefined>} */
    this.freeSockets = Object.create(null);
    /** @type {Record<string, Request[] | undefined>} Those that wait for a socket. */
    this.requests = Object.create(null);
    if (this.options.maxTotalSockets !== undefined)
      runtime.refuse('The "maxTotalSockets" option', 'Use maxSockets.');
  }

  /** @param {LearnerObject} [options] */
  getName(options = {}) {
    return `${options.host || 'localhost'}:${options.port ?? ''}:`;
  }

  /** @param {LearnerObject} options */
  createConnection({ host: name, port, timeout, _api }) {
    if (isThisMachine(String(name))) {
      if (this.protocol === 'https:')
        runtime.refuse(`https to ${name}`, "The program's own servers speak http.");
      return connect({ host: name, port, timeout, _api });
    }
    const socket = new Socket();
    const origin = `${this.protocol}//${name}${Number(port) === this.defaultPort ? '' : `:${port}`}`;
    socket._attach(new RemoteConnection(String(_api), origin, String(name)));
    return timeout ? socket.setTimeout(timeout) : socket;
  }

  /** @param {Request} request @param {LearnerObject} options */
  addRequest(request, options) {
    const name = this.getName(options);
    const free = this.freeSockets[name]?.filter((socket) => !socket.destroyed) ?? [];
    const reused = this.scheduling === 'fifo' ? free.shift() : free.pop();
    request._useSocket = keepingContext((/** @type {TcpSocket} */ socket) => {
      if (socket._handle) socket._handle.context = runtime.asyncContext();
      request.onSocket(socket);
      if (request.timeout !== undefined && request.timeout !== socket.timeout)
        socket.setTimeout(request.timeout);
    });
    if (reused) {
      remove(this.freeSockets, name, reused);
      add(this.sockets, name, reused.ref());
      request.reusedSocket = true;
      request._useSocket(reused);
    } else if ((this.sockets[name]?.length ?? 0) < this.maxSockets) {
      request._useSocket(this._open(name, options));
    } else {
      add(this.requests, name, request);
    }
  }

  /** @param {string} name @param {LearnerObject} options */
  _open(name, options) {
    const socket = this.createConnection({ ...options, timeout: options.timeout || this.options.timeout });
    const isFree = () => this.freeSockets[name]?.includes(socket);
    const listeners = {
      free: () => this._free(name, socket),
      timeout: () => isFree() && socket.destroy(),
      error: () => {},
      close: () => forget(),
      agentRemove: () => forget(),
    };
    const forget = () => {
      for (const [type, listener] of Object.entries(listeners)) socket.removeListener(type, listener);
      this.totalSocketCount--;
      remove(this.sockets, name, socket);
      remove(this.freeSockets, name, socket);
      if (this.requests[name]) this._free(name, this._open(name, options));
    };
    for (const [type, listener] of Object.entries(listeners)) socket.on(type, listener);
    this.totalSocketCount++;
    add(this.sockets, name, socket);
    return socket;
  }

  /** @param {string} name @param {TcpSocket} socket */
  _free(name, socket) {
    const next = this.requests[name]?.[0];
    if (next && socket.writable) {
      remove(this.requests, name, next);
      return void next._useSocket?.(socket);
    }
    const last = /** @type {Request | null} */ (socket._httpMessage);
    const hint = /^timeout=(\d+)/.exec(`${last?.res?.headers['keep-alive']}`)?.[1];
    const allowedMs = Number(hint ?? Infinity) * 1000 - KEEP_ALIVE_MARGIN_MS;
    const hasRoom = (this.freeSockets[name]?.length ?? 0) < this.maxFreeSockets;
    if (!socket.writable || !this.keepAlive || !last?.shouldKeepAlive || allowedMs <= 0 || !hasRoom)
      return void socket.destroy();
    socket._httpMessage = null;
    remove(this.sockets, name, socket);
    add(
      this.freeSockets,
      name,
      socket.unref().setTimeout(Math.min(Number(this.options.timeout || 0), allowedMs)),
    );
  }

  destroy() {
    for (const socket of [...Object.values(this.freeSockets), ...Object.values(this.sockets)].flat())
      socket?.destroy();
  }
}
printOnly(HttpAgent.prototype, 'protocol keepAlive maxSockets totalSocketCount');

export const Agent = exposeClass('Agent', HttpAgent, 'agent.');

class HttpsAgent extends Agent {
  /** @param {unknown} [options] */
  constructor(options) {
    super(options);
    this.defaultPort = 443;
    this.protocol = 'https:';
  }
}

export const SecureAgent = exposeClass('Agent', HttpsAgent, 'agent.');
