// http.IncomingMessage: a request at the server, or a response at the client.
/** @import { Done } from '../streams/streams' */
/** @import { Head, Part } from './http-parser.js' */
/** @import { TcpSocket } from './socket.js' */
import host from 'given:host';
import { inTick } from '../chores.js';
import { exposeClass, printOnly } from '../classes.js';

const { runtime } = host;
const { Readable, finished } = host.builtin('stream');

/** Of these, a repeat is dropped. */
const SINGLE =
  /^(age|authorization|content-(length|type)|etag|expires|from|host|if-(un)?modified-since|last-modified|location|max-forwards|proxy-authorization|referer|retry-after|server|user-agent)$/;

/** @param {string[]} lines Names and values by turns. @returns {Record<string, string[]>} */
function distinctOf(lines) {
  /** @type {Record<string, string[]>} */
  const fields = Object.create(null);
  for (let at = 0; at < lines.length; at += 2) {
    const name = lines[at].toLowerCase();
    fields[name] = [...(fields[name] ?? []), lines[at + 1]];
  }
  return fields;
}

/** @param {string[]} lines @returns {Record<string, string | string[] | undefined>} */
function joinedOf(lines) {
  /** @param {string} name @param {string[]} values */
  const join = (name, values) =>
    name === 'set-cookie'
      ? values
      : SINGLE.test(name)
        ? values[0]
        : values.join(name === 'cookie' ? '; ' : ', ');
  return Object.fromEntries(
    Object.entries(distinctOf(lines)).map(([name, values]) => [name, join(name, values)]),
  );
}

/** @param {string} message */
export const connectionReset = (message) => Object.assign(new Error(message), { code: 'ECONNRESET' });

export class Incoming extends Readable {
  /** @param {TcpSocket | null} socket */
  constructor(socket) {
    super({ highWaterMark: socket?.readableHighWaterMark });
    // Nothing is read ahead until the program asks.
    this._readableState.readingMore = true;
    this.socket = socket;
    this.httpVersionMajor = 1;
    this.httpVersionMinor = 1;
    this.httpVersion = '1.1';
    this.complete = false;
    this.aborted = false;
    this.upgrade = false;
    /** @type {string[]} */
    this.rawHeaders = [];
    /** @type {string[]} */
    this.rawTrailers = [];
    this.headers = joinedOf([]);
    this.trailers = joinedOf([]);
    this.url = '';
    /** @type {string | null} */
    this.method = null;
    /** @type {number | null} */
    this.statusCode = null;
    /** @type {string | null} */
    this.statusMessage = null;
    this._consuming = false;
    this._dumped = false;
    /** @type {{signal: unknown, abort(): void} | undefined} */
    this._aborter = undefined;
  }

  get _isOfNode() {
    return true;
  }

  get connection() {
    return this.socket;
  }

  get headersDistinct() {
    return distinctOf(this.rawHeaders);
  }

  get trailersDistinct() {
    return distinctOf(this.rawTrailers);
  }

  get signal() {
    if (!this._aborter) {
      const aborter = new runtime.global.AbortController();
      this._aborter = aborter;
      if (this.destroyed) aborter.abort();
      else this.once('close', () => aborter.abort());
    }
    return this._aborter?.signal;
  }

  /** @param {Head} head */
  _begin({ versionMajor, versionMinor, headers, upgrade }) {
    this.httpVersionMajor = versionMajor;
    this.httpVersionMinor = versionMinor;
    this.httpVersion = `${versionMajor}.${versionMinor}`;
    this.rawHeaders = headers;
    this.headers = joinedOf(headers);
    this.upgrade = upgrade;
  }

  /** A part of its body, or its end. @param {Part} part @param {TcpSocket} socket */
  _take(part, socket) {
    if (part.kind === 'body' && !this._dumped && !this.push(part.bytes)) socket.pause();
    if (part.kind !== 'end') return;
    this.complete = true;
    this.rawTrailers = part.trailers;
    this.trailers = joinedOf(part.trailers);
    this.push(null);
    if (socket.readable) socket.resume();
  }

  _read() {
    if (!this._consuming) this._readableState.readingMore = false;
    this._consuming = true;
    if (this.socket?.readable) this.socket.resume();
  }

  /** Throws away a body that nobody reads, so that the socket can go on. */
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data').resume();
  }

  /** @param {unknown} error @param {Done} done */
  _destroy(error, done) {
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    // With no listener, its error is not thrown.
    const report = (/** @type {unknown} */ found) =>
      inTick('destroy', () => done(this.listenerCount('error') > 0 ? found : undefined));
    if (!this.aborted || !this.socket || this.socket.destroyed) return report(error);
    const stopWatching = finished(
      this.socket.destroy(error),
      (/** @type {{code?: unknown} | undefined} */ failure) => {
        stopWatching();
        report(failure && failure.code !== 'ERR_STREAM_PREMATURE_CLOSE' ? failure : error);
      },
    );
  }

  /** @param {unknown} ms @param {unknown} [callback] */
  setTimeout(ms, callback) {
    if (callback) this.on('timeout', callback);
    this.socket?.setTimeout(ms);
    return this;
  }
}
// Each message has its own. Node's are accessors of the prototype, which would get stand-ins.
for (const name of ['headers', 'trailers']) runtime.define(Incoming.prototype, name, undefined);
printOnly(Incoming.prototype, 'method url statusCode headers complete');

export const IncomingMessage = exposeClass('IncomingMessage', Incoming, 'message.');
