// http.OutgoingMessage: a response at the server, or a request at the client. It is no Writable. It frames
// what it is given and writes that to its socket, or keeps it until it has one.
/** @import { Field } from './header-fields.js' */
/** @import { TcpSocket } from './socket.js' */
import host from 'given:host';
import { codedError, invalidArgument, requireString } from '../../errors.js';
import { callInTick, inTick } from '../chores.js';
import { exposeClass } from '../classes.js';
import { fieldsOf, linesOf, validateHeaderName, validateHeaderValue } from './header-fields.js';
import { asFields } from '../../members.js';

/** @typedef {{chunk: string | Uint8Array, encoding?: unknown, done?: unknown}} Piece */

const { runtime } = host;
const { Buffer } = host.builtin('buffer');
const { Stream, getDefaultHighWaterMark } = host.builtin('stream');

const writeAfterEnd = () => codedError(Error, 'ERR_STREAM_WRITE_AFTER_END', 'write after end');

/** @type {(chunk: unknown) => asserts chunk is string | Uint8Array} */
function requireChunk(chunk) {
  if (chunk === null)
    throw codedError(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
  if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array))
    throw invalidArgument(runtime, 'chunk', 'of type string or an instance of Buffer or Uint8Array', chunk);
}

export class Outgoing extends Stream {
  constructor() {
    super();
    /** @type {TcpSocket | null} */
    this.socket = null;
    this.writable = true;
    this.destroyed = false;
    this.finished = false;
    this.chunkedEncoding = false;
    this.useChunkedEncodingByDefault = true;
    this.shouldKeepAlive = true;
    this.sendDate = false;
    /** @type {Record<string, Field>} By the name in lower case. */
    this._fields = Object.create(null);
    /** @type {string | null} */
    this._header = null;
    this._headerSent = false;
    this._trailer = '';
    /** @type {number | undefined} Known if the whole body is given to `end`. */
    this._contentLength = undefined;
    this._hasBody = true;
    /** Whether the connection ends after it. */
    this._last = false;
    this._keepAliveTimeout = 0;
    /** @type {Piece[]} */
    this._unsent = [];
    this._needsDrain = false;
    this._closed = false;
    /** @type {unknown} */
    this._error = null;
    // The stream package knows such a message by these.
    this._defaultKeepAlive = true;
    this._removedConnection = false;
    this._removedContLen = false;
  }

  get connection() {
    return this.socket;
  }

  get closed() {
    return this._closed;
  }

  get errored() {
    return this._error;
  }

  get headersSent() {
    return this._header !== null;
  }

  get writableEnded() {
    return this.finished;
  }

  get writableFinished() {
    return this.finished && this.writableLength === 0;
  }

  get writableLength() {
    return this._unsent.reduce((sum, { chunk }) => sum + chunk.length, this.socket?.writableLength ?? 0);
  }

  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? getDefaultHighWaterMark(false);
  }

  get writableNeedDrain() {
    return this._needsDrain && !this.destroyed && !this.finished;
  }

  get writableCorked() {
    return this.socket?.writableCorked ?? 0;
  }

  get writableObjectMode() {
    return false;
  }

  /** @param {string} verb */
  _requireUnsent(verb) {
    if (this.headersSent)
      throw codedError(
        Error,
        'ERR_HTTP_HEADERS_SENT',
        `Cannot ${verb} headers after they are sent to the client`,
      );
  }

  /** @param {unknown} name @returns {Field | undefined} */
  _fieldOf(name) {
    requireString(runtime, name, 'name');
    return this._fields[name.toLowerCase()];
  }

  /** @param {unknown} name @param {unknown} value */
  setHeader(name, value) {
    this._requireUnsent('set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    this._fields[name.toLowerCase()] = [name, value];
    return this;
  }

  /** @param {unknown} name @param {unknown} value */
  appendHeader(name, value) {
    this._requireUnsent('append');
    const field = this._fieldOf(name);
    return field ? this.setHeader(field[0], [field[1], value].flat()) : this.setHeader(name, value);
  }

  /** @param {Iterable<unknown[]>} headers */
  setHeaders(headers) {
    if (typeof asFields(headers).get !== 'function')
      throw invalidArgument(runtime, 'headers', 'an instance of Headers or Map', headers);
    for (const [name, value] of Array.from(headers)) this.setHeader(name, value);
    return this;
  }

  /** @param {unknown} name */
  getHeader(name) {
    return this._fieldOf(name)?.[1];
  }

  /** @param {unknown} name */
  hasHeader(name) {
    return this._fieldOf(name) !== undefined;
  }

  /** @param {unknown} name */
  removeHeader(name) {
    requireString(runtime, name, 'name');
    this._requireUnsent('remove');
    const key = name.toLowerCase();
    delete this._fields[key];
    this._removedConnection ||= key === 'connection';
    this._removedContLen ||= key === 'content-length';
    this.sendDate &&= key !== 'date';
  }

  getHeaderNames() {
    return Object.keys(this._fields);
  }

  getRawHeaderNames() {
    return Object.values(this._fields).map(([name]) => name);
  }

  getHeaders() {
    const headers = Object.create(null);
    for (const name of Object.keys(this._fields)) headers[name] = this._fields[name][1];
    return headers;
  }

  /** @param {unknown} trailers */
  addTrailers(trailers) {
    this._trailer = linesOf(fieldsOf(trailers));
  }

  /** Fixes the head, with the fields that say how the body ends. @param {string} firstLine @param {Field[]} fields */
  _storeHead(firstLine, fields) {
    let lines = linesOf(fields);
    /** @param {string} wanted */
    const valueFor = (wanted) => fields.find(([name]) => name.toLowerCase() === wanted)?.[1];
    const [connection, encoding, length] = ['connection', 'transfer-encoding', 'content-length'].map(
      valueFor,
    );
    if (this.sendDate && valueFor('date') === undefined)
      lines += `Date: ${new Date(runtime.epoch + runtime.now()).toUTCString()}\r\n`;

    this._last = connection === undefined ? !this.shouldKeepAlive : /\bclose\b/i.test(`${connection}`);
    this.shouldKeepAlive ||= connection !== undefined && !this._last;
    if (connection === undefined && !this._removedConnection) {
      lines += `Connection: ${this._last ? 'close' : 'keep-alive'}\r\n`;
      if (!this._last && this._keepAliveTimeout && valueFor('keep-alive') === undefined)
        lines += `Keep-Alive: timeout=${Math.floor(this._keepAliveTimeout / 1000)}\r\n`;
    }

    this.chunkedEncoding = this._hasBody && /\bchunked\b/i.test(`${encoding}`);
    if (encoding === undefined && length === undefined && this._hasBody) {
      const isLengthKnown =
        this._contentLength !== undefined && !this._removedContLen && valueFor('trailer') === undefined;
      if (!this.useChunkedEncodingByDefault) this._last = true;
      else if (isLengthKnown) lines += `Content-Length: ${this._contentLength}\r\n`;
      else this.chunkedEncoding = true;
      if (this.chunkedEncoding) lines += 'Transfer-Encoding: chunked\r\n';
    }
    this._header = `${firstLine}\r\n${lines}\r\n`;
    if (valueFor('expect') !== undefined) this._send({ chunk: '' });
  }

  _implicitHeader() {}

  /** The head goes out with the first piece. @param {Piece} piece */
  _send(piece) {
    if (!this._headerSent && this._header !== null)
      this._unsent.push({ chunk: this._header, encoding: 'latin1' });
    this._headerSent = true;
    return this._sendRaw(piece);
  }

  /** @param {Piece} piece */
  _sendRaw(piece) {
    if (this.socket?.destroyed) return false;
    this._unsent.push(piece);
    return this._writeUnsent() ?? this.writableLength < this.writableHighWaterMark;
  }

  /** Undefined if there is nothing to write, or nowhere. @returns {boolean | undefined} */
  _writeUnsent() {
    const { socket } = this;
    if (!socket?.writable || socket._httpMessage !== this) return undefined;
    const pieces = this._unsent.splice(0, this._unsent.length);
    if (pieces.length > 1) socket.cork();
    const results = pieces.map(({ chunk, encoding, done }) => socket.write(chunk, encoding, done));
    if (pieces.length > 1) socket.uncork();
    return results.pop();
  }

  /** It has got its socket. */
  _flush() {
    if (!this.socket?.writable) return;
    this._writeUnsent();
    if (this.finished) this.emit('prefinish');
    else this._drainIfEmpty();
  }

  _drainIfEmpty() {
    if (this.finished || !this._needsDrain || this.writableLength > 0) return;
    this._needsDrain = false;
    this.emit('drain');
  }

  /** @param {Piece} piece */
  _sendBody({ chunk, encoding, done }) {
    if (!this.chunkedEncoding || chunk.length === 0) return this._send({ chunk, encoding, done });
    this._send({ chunk: `${Buffer.byteLength(chunk, encoding).toString(16)}\r\n` });
    this._send({ chunk, encoding });
    return this._send({ chunk: '\r\n', done });
  }

  /** @param {Error} error @param {unknown} done */
  _rejectWrite(error, done) {
    const report = () => {
      if (typeof done === 'function') done(error);
      if (!this.destroyed) this.emit('error', error);
    };
    inTick('emit', report, 'error');
  }

  /** @param {unknown} chunk @param {unknown} [encoding] @param {unknown} [done] @returns {boolean} */
  write(chunk, encoding, done) {
    if (typeof encoding === 'function') return this.write(chunk, undefined, encoding);
    requireChunk(chunk);
    if (this.finished || this.destroyed) {
      const destroyed = () =>
        codedError(Error, 'ERR_STREAM_DESTROYED', 'Cannot call write after a stream was destroyed');
      this._rejectWrite(this.finished ? writeAfterEnd() : destroyed(), done);
      return false;
    }
    if (!this.headersSent) this._implicitHeader();
    if (!this._hasBody) {
      if (done) callInTick(done);
      return true;
    }
    // All that is written in one tick goes out together.
    const { socket } = this;
    if (socket && !socket.writableCorked) {
      socket.cork();
      inTick('flush', () => socket.uncork());
    }
    const hasRoom = this._sendBody({ chunk, encoding, done: done ?? (() => {}) });
    this._needsDrain ||= !hasRoom;
    return hasRoom;
  }

  /** @param {unknown[]} args */
  end(...args) {
    const done = typeof args[args.length - 1] === 'function' ? args.pop() : undefined;
    const [chunk, encoding] = args;
    if (this.finished) return this._endAgain(chunk, done);
    if (chunk) requireChunk(chunk);
    const body = /** @type {Piece['chunk']} */ (chunk || '');
    const hasMore = !this._headerSent || this.writableLength > 0 || body !== '';
    if (!this.headersSent) {
      this._contentLength = Buffer.byteLength(body, encoding);
      this._implicitHeader();
    }
    const { socket } = this;
    socket?.cork();
    if (body !== '' && this._hasBody && !this.destroyed) this._sendBody({ chunk: body, encoding });
    if (done) this.once('finish', done);
    const finish = () => this.socket?._hadError || this.emit('finish');
    if (this.chunkedEncoding)
      this._send({ chunk: `0\r\n${this._trailer}\r\n`, encoding: 'latin1', done: finish });
    else if (hasMore) this._send({ chunk: '', done: finish });
    else inTick('emit', finish, 'finish');
    while (socket?.writableCorked) socket.uncork();
    this.finished = true;
    if (this._unsent.length === 0 && socket?._httpMessage === this) this.emit('prefinish');
    return this;
  }

  /** @param {unknown} chunk @param {unknown} done */
  _endAgain(chunk, done) {
    if (chunk && !this.destroyed) this._rejectWrite(writeAfterEnd(), done);
    if (chunk || typeof done !== 'function') return this;
    if (!this.writableFinished) return this.on('finish', done);
    done(codedError(Error, 'ERR_STREAM_ALREADY_FINISHED', 'Cannot call end after a stream was finished'));
    return this;
  }

  flushHeaders() {
    if (!this.headersSent) this._implicitHeader();
    this._send({ chunk: '' });
  }

  cork() {
    this.socket?.cork();
  }

  uncork() {
    this.socket?.uncork();
  }

  /** @param {unknown} ms @param {unknown} [callback] */
  setTimeout(ms, callback) {
    if (callback) this.on('timeout', callback);
    if (this.socket) this.socket.setTimeout(ms);
    else this.once('socket', (/** @type {TcpSocket} */ socket) => socket.setTimeout(ms));
    return this;
  }

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this._error = error;
    if (this.socket) this.socket.destroy(error);
    else inTick('emit', () => this._close(), 'close');
    return this;
  }

  _close() {
    if (this._closed) return;
    this.destroyed = true;
    this._closed = true;
    this.emit('close');
  }

  pipe() {
    this.emit('error', codedError(Error, 'ERR_STREAM_CANNOT_PIPE', 'Cannot pipe, not readable'));
  }
}
// Each message has its own. Node's is an accessor of the prototype, which would get a stand-in.
runtime.define(Outgoing.prototype, 'socket', null);

export const OutgoingMessage = exposeClass('OutgoingMessage', Outgoing, 'message.');
