// A socket while it carries one request: it reads the response, and then frees or closes the socket.
/** @import { NodeBuffer } from '../../types' */
/** @import { Request } from './client-request.js' */
/** @import { Head, Part } from './http-parser.js' */
/** @import { TcpSocket } from './socket.js' */
import { inTick } from '../chores.js';
import { createParser } from './http-parser.js';
import { connectionReset, IncomingMessage } from './incoming.js';

export class ClientConnection {
  /** @param {Request} request @param {TcpSocket} socket */
  constructor(request, socket) {
    this.request = request;
    this.socket = socket;
    this.parser = createParser('RESPONSE', ({ upgrade }) =>
      upgrade || request.method === 'CONNECT' ? 'upgrade' : request.method === 'HEAD' ? 'none' : 'usual',
    );
    this.hasResponseEnded = false;
    this.listeners = {
      error: (/** @type {unknown} */ error) => this.fail(error),
      data: (/** @type {NodeBuffer} */ bytes) => this.follow(this.parser.read(bytes)),
      end: () => this.end(),
      close: () => this.close(),
      drain: () => request._drainIfEmpty(),
      timeout: () => [request, request.res].map((each) => each?.emit('timeout')),
    };
    socket._httpMessage = request;
    socket.on('error', this.listeners.error);
  }

  start() {
    const { request, socket } = this;
    request.socket = socket;
    if (socket._handle) socket._handle.nextLabel = `${request.method} ${request.path}`;
    for (const [type, listener] of Object.entries(this.listeners))
      if (type !== 'error') socket.on(type, listener);
    request.emit('socket', socket);
    request._flush();
  }

  /** @param {string[]} types */
  stopListening(types = Object.keys(this.listeners)) {
    for (const [type, listener] of Object.entries(this.listeners))
      if (types.includes(type)) this.socket.removeListener(type, listener);
  }

  /** @param {Part[]} parts */
  follow(parts) {
    const { request, socket } = this;
    for (const part of parts) {
      if (part.kind === 'head') this.begin(part.head, part.isUpgrade);
      else if (part.kind === 'upgrade') this.upgrade(part.rest);
      else if (part.kind === 'error') this.fail(part.error);
      else if (request.res && !request.res.complete) request.res._take(part, socket);
    }
    if (request.res?.complete) this.stopListening(['data', 'end']);
  }

  /** @param {Head} head @param {boolean} isUpgrade */
  begin(head, isUpgrade) {
    const { request, socket } = this;
    const response = Object.assign(new IncomingMessage(socket), {
      statusCode: head.statusCode,
      statusMessage: head.statusMessage,
    });
    response._begin(head);
    if (head.statusCode < 200 && !isUpgrade) {
      if (head.statusCode === 100) request.emit('continue');
      return void request.emit('information', response);
    }
    request.res = response;
    if (isUpgrade) return;
    request.shouldKeepAlive &&= head.shouldKeepAlive;
    Object.assign(response, { req: request }).on('end', () => this.afterResponse());
    request.on('finish', () => this.releaseIfDone());
    if (request.aborted || !request.emit('response', response)) response._dump();
  }

  afterResponse() {
    this.hasResponseEnded = true;
    this.stopListening(['timeout']);
    if (this.request.shouldKeepAlive) this.releaseIfDone();
    else if (this.socket.writable) this.socket.destroySoon();
  }

  releaseIfDone() {
    const { request, socket } = this;
    const isDone = this.hasResponseEnded && request.writableFinished && request.shouldKeepAlive;
    if (!isDone || request.destroyed) return;
    this.stopListening();
    request.destroyed = true;
    if (request.res) request.res.socket = null;
    const release = () => {
      request._close();
      socket.emit('free');
    };
    inTick('emit', release, 'close');
  }

  /** The socket is the program's from now on. @param {NodeBuffer} rest */
  upgrade(rest) {
    const { request, socket } = this;
    const type = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    if (request.listenerCount(type) === 0) return void socket.destroy();
    this.stopListening();
    socket.emit('agentRemove');
    socket._httpMessage = null;
    socket.readableFlowing = null;
    request.emit(type, request.res, socket, rest);
    request._close();
  }

  /** @param {unknown} error */
  fail(error) {
    this.socket._hadError = true;
    this.request.emit('error', error);
    this.stopListening(['data', 'end']);
    this.socket.destroy();
  }

  hangUpIfUnanswered() {
    if (this.request.res || this.socket._hadError) return;
    this.socket._hadError = true;
    this.request.emit('error', connectionReset('socket hang up'));
  }

  end() {
    this.hangUpIfUnanswered();
    this.follow(this.parser.finish().filter((part) => part.kind !== 'error'));
    this.socket.destroy();
  }

  close() {
    const { request } = this;
    request.destroyed = true;
    this.hangUpIfUnanswered();
    if (request.res && !request.res.complete) request.res.destroy(connectionReset('aborted'));
    request._close();
  }
}
