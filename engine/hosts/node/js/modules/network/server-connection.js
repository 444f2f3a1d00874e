// One connection of an HTTP server: its requests are parsed as they come, and answered in that order.
/** @import { NodeBuffer } from '../../types' */
/** @import { Connection } from './handle.js' */
/** @import { Head, Part } from './http-parser.js' */
/** @import { HttpServer } from './http-server.js' */
/** @import { Incoming } from './incoming.js' */
/** @import { Response } from './server-response.js' */
/** @import { TcpSocket } from './socket.js' */
import { inTick } from '../chores.js';
import { createParser, METHODS } from './http-parser.js';
import { connectionReset } from './incoming.js';

/** @param {Head} head */
const upgradeEventOf = (head) => (METHODS[head.method] === 'CONNECT' ? 'connect' : 'upgrade');

export class ServerConnection {
  /** @param {HttpServer} server @param {TcpSocket} socket */
  constructor(server, socket) {
    this.server = server;
    this.socket = socket;
    this.handle = /** @type {Connection} */ (socket._handle);
    this.parser = createParser('REQUEST', (head) =>
      head.upgrade && server.listenerCount(upgradeEventOf(head)) > 0 ? 'upgrade' : 'usual',
    );
    /** @type {Incoming | undefined} The latest. */
    this.request = undefined;
    /** @type {Response[]} Those that have not finished. The first has the socket. */
    this.responses = [];
    this.isBetweenRequests = false;
    this.listeners = {
      timeout: () => this.timeOut(),
      error: (/** @type {unknown} */ error) => this.fail(error),
      end: () => this.follow(this.parser.finish(), () => socket.destroyed || socket.end()),
      close: () => this.close(),
      drain: () => socket._httpMessage?._drainIfEmpty(),
      pause: () => this.handle.stopReading('pause'),
      resume: () => socket.readableEnded || this.handle.startReading(),
    };
    if (server.timeout) socket.setTimeout(server.timeout);
    for (const [type, listener] of Object.entries(this.listeners)) socket.on(type, listener);

    // The bytes go straight to the parser, and only the end goes through the stream.
    const { receiver } = this.handle;
    this.handle.receiver = receiver && { ...receiver, data: (bytes) => this.read(bytes) };
    socket.resume();
  }

  get isIdle() {
    return (this.request?.complete ?? true) && this.responses.every((response) => response.finished);
  }

  /** @param {NodeBuffer} bytes */
  read(bytes) {
    this.socket._noteActivity();
    this.follow(this.parser.read(bytes), () => this.socket.emit('data', bytes));
  }

  /** Node's parser lets the ticks and microtasks run after each piece of a body. @param {Part[]} parts @param {() => unknown} [then] */
  follow(parts, then) {
    for (let part = parts.shift(); part; part = parts.shift()) {
      if (part.kind === 'head') this.begin(part.head, part.isUpgrade);
      else if (part.kind === 'upgrade') return this.upgrade(part.rest);
      else if (part.kind === 'error') this.fail(part.error);
      else this.request?._take(part, this.socket);
      if (part.kind === 'body' && parts.length > 0)
        return this.handle.continueRead(() => this.follow(parts, then));
    }
    then?.();
  }

  /** @param {Head} head @param {boolean} isUpgrade */
  begin(head, isUpgrade) {
    const { server, socket } = this;
    const request = new server._IncomingMessage(socket);
    request._begin(head);
    Object.assign(request, { method: METHODS[head.method], url: head.url });
    this.request = request;
    if (this.isBetweenRequests) socket.setTimeout(server.timeout || 0);
    this.isBetweenRequests = false;
    if (isUpgrade) return;

    const response = new server._ServerResponse(request);
    response.shouldKeepAlive = head.shouldKeepAlive && response.useChunkedEncodingByDefault;
    response._keepAliveTimeout = server.keepAliveTimeout;
    if (this.responses.push(response) === 1) response.assignSocket(socket);
    response.on('finish', () => this.finish(response));

    if (request.httpVersion === '1.1' && request.headers.host === undefined)
      return void response.writeHead(400, { Connection: 'close' }).end();
    if (/100-continue/i.test(`${request.headers.expect}`)) {
      if (server.emit('checkContinue', request, response)) return;
      response.writeContinue();
    }
    server.emit('request', request, response);
  }

  /** @param {Response} response */
  finish(response) {
    const { server, socket, responses } = this;
    const request = response.req;
    responses.shift();
    if (!request._consuming && !request._readableState.resumeScheduled) request._dump();
    response.detachSocket(socket);
    inTick('emit', () => response._close(), 'close');
    if (response._last) return socket.destroySoon();
    if (responses.length > 0) return responses[0].assignSocket(socket);
    this.isBetweenRequests = server.keepAliveTimeout > 0;
    if (this.isBetweenRequests) socket.setTimeout(server.keepAliveTimeout + server.keepAliveTimeoutBuffer);
  }

  /** The socket is the program's from now on. @param {NodeBuffer} rest */
  upgrade(rest) {
    const { server, socket, request } = this;
    for (const [type, listener] of Object.entries(this.listeners)) socket.removeListener(type, listener);
    server._open.delete(this);
    socket._attach(this.handle);
    socket.readableFlowing = null;
    server.emit(request?.method === 'CONNECT' ? 'connect' : 'upgrade', request, socket, rest);
  }

  timeOut() {
    const { server, socket, request } = this;
    const told = [request?.complete ? undefined : request, socket._httpMessage, server];
    if (!told.map((each) => each?.emit('timeout', socket)).includes(true)) socket.destroy();
  }

  /** @param {unknown} error */
  fail(error) {
    const { server, socket } = this;
    socket.removeListener('error', this.listeners.error).on('error', () => {});
    if (server.emit('clientError', error, socket)) return;
    if (socket.writable && !socket._httpMessage?._headerSent)
      socket.write('HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n');
    socket.destroy(error);
  }

  close() {
    this.server._open.delete(this);
    const responses = this.responses.splice(0, this.responses.length);
    for (const response of responses) response.req.destroy(connectionReset('aborted'));
    for (const waiting of responses.slice(1)) waiting.destroy(connectionReset('aborted'));
    responses[0]?._close();
  }
}
