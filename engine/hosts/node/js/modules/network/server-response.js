// http.ServerResponse.
/** @import { Incoming } from './incoming.js' */
/** @import { TcpSocket } from './socket.js' */
import { codedError } from '../../errors.js';
import { exposeClass, frameInherited, printOnly } from '../classes.js';
import { fieldsOf, hasBadCharacter } from './header-fields.js';
import { OutgoingMessage } from './outgoing.js';
import { STATUS_CODES } from './status-codes.js';

export class Response extends OutgoingMessage {
  /** @param {Incoming} request */
  constructor(request) {
    super();
    this.req = request;
    /** @type {unknown} */
    this.statusCode = 200;
    /** @type {string | undefined} */
    this.statusMessage = undefined;
    this.sendDate = true;
    this.useChunkedEncodingByDefault = request.httpVersion !== '1.0';
    this._hasBody = request.method !== 'HEAD';
    this._sent100 = false;
  }

  /** @param {unknown} status @param {unknown} [reason] Or the headers. @param {unknown} [headers] */
  writeHead(status, reason, headers) {
    this._requireUnsent('write');
    const code = Number(status) | 0;
    if (code < 100 || code > 999)
      throw codedError(RangeError, 'ERR_HTTP_INVALID_STATUS_CODE', `Invalid status code: ${status}`);
    this.statusCode = code;
    this.statusMessage =
      typeof reason === 'string' ? reason : this.statusMessage || STATUS_CODES[code] || 'unknown';
    if (hasBadCharacter(this.statusMessage))
      throw codedError(TypeError, 'ERR_INVALID_CHAR', 'Invalid character in statusMessage');
    if (code < 200 || code === 204 || code === 304) this._hasBody = false;

    // Unless some were set before, `getHeader` will not know these.
    const given = fieldsOf(typeof reason === 'string' ? headers : (headers ?? reason));
    const hasEarlier = this.getHeaderNames().length > 0;
    if (hasEarlier) for (const [name, value] of given) this.setHeader(name, value);
    this._storeHead(
      `HTTP/1.1 ${code} ${this.statusMessage}`,
      hasEarlier ? Object.values(this._fields) : given,
    );
    return this;
  }

  _implicitHeader() {
    this.writeHead(this.statusCode);
  }

  /** @param {unknown} [done] */
  writeContinue(done) {
    this._sendRaw({ chunk: 'HTTP/1.1 100 Continue\r\n\r\n', done });
    this._sent100 = true;
  }

  /** @param {TcpSocket} socket */
  assignSocket(socket) {
    socket._httpMessage = this;
    this.socket = socket;
    this.emit('socket', socket);
    this._flush();
  }

  /** @param {TcpSocket} socket */
  detachSocket(socket) {
    socket._httpMessage = null;
    this.socket = null;
  }
}
Object.assign(Response.prototype, { statusCode: 200, statusMessage: undefined });
printOnly(Response.prototype, 'statusCode headersSent writableEnded');

export const ServerResponse = exposeClass('ServerResponse', Response, 'res.');
frameInherited(Response.prototype, 'res.', 'write end setHeader');
