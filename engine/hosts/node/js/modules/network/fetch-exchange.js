// One request of `fetch` to the program's own server, over a connection that is kept alive.
/** @import { Answer } from '../../../../common/js/network/dialect.js' */
/** @import { Part } from './http-parser.js' */
/** @import { Timer } from '../../types' */
import host from 'given:host';
import { afterDelay, inImmediate, inTick } from '../chores.js';
import { Connection } from './handle.js';
import { createParser } from './http-parser.js';
import { familyOf, hostOf, LOOPBACK, lookUp } from './lookup.js';

/** @typedef {{href: string, host: string, hostname: string, port: string, pathname: string, search: string}} Url */
/** @typedef {{method: string, url: Url, headers: [string, string][], body: Uint8Array | null}} Message */

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

const IDLE_MS = 4000;
const USUAL_HEADERS = {
  accept: '*/*',
  'accept-language': '*',
  'sec-fetch-mode': 'cors',
  'user-agent': 'node',
  'accept-encoding': 'gzip, deflate',
};

/** @type {{origin: string, connection: Connection, timer: Timer}[]} */
let idle = [];

/** @param {Connection} connection */
function takeFromIdle(connection) {
  for (const each of idle) if (each.connection === connection) host.timers.clear(each.timer);
  idle = idle.filter((each) => each.connection !== connection);
}

/** @param {string} origin @param {Connection} connection */
function keepAlive(origin, connection) {
  function close() {
    takeFromIdle(connection);
    connection.close();
  }
  connection.receiver = { data: close, end: close, error: close };
  // Node first gives the server a turn in which to close it.
  inImmediate('useSocket', () => {
    if (connection.isClosed) return;
    connection.setReferenced(false);
    idle.push({ origin, connection, timer: afterDelay('idleTimeout', close, IDLE_MS) });
  });
}

/** @param {Message} message */
function bytesOf({ method, url, headers, body }) {
  const usual = Object.entries(USUAL_HEADERS).filter(([name]) => !headers.some(([given]) => given === name));
  const length = body || /^(POST|PUT|PATCH)$/.test(method) ? [['content-length', body?.length ?? 0]] : [];
  const own = headers.filter(([name]) => !/^(host|connection|content-length)$/.test(name));
  const lines = [['host', url.host], ['connection', 'keep-alive'], ...own, ...usual, ...length].map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  const head = Buffer.from(
    `${method} ${url.pathname}${url.search} HTTP/1.1\r\n${lines.join('')}\r\n`,
    'latin1',
  );
  return body ? Buffer.concat([head, body]) : head;
}

export class Exchange {
  /** @param {Message} message @param {(answer: Answer) => void} answer @param {(error: unknown) => void} fail */
  constructor(message, answer, fail) {
    this.message = message;
    this.answer = answer;
    this.fail = fail;
    this.parser = createParser('RESPONSE', () => (message.method === 'HEAD' ? 'none' : 'usual'));
    /** @type {Uint8Array[]} */
    this.chunks = [];
    /** @type {Answer['source'] | undefined} Once the head has come. */
    this.source = undefined;
    this.isKeptAlive = false;
    /** @type {{error?: unknown} | undefined} */
    this.ending = undefined;
    /** @type {((error?: unknown) => void)[]} */
    this.readers = [];

    const reused = idle.find(({ origin }) => origin === message.url.host)?.connection;
    this.connection = reused ?? new Connection('fetch');
    this.connection.context = runtime.asyncContext();
    this.connection.receiver = {
      data: (bytes) => this.follow(this.parser.read(bytes)),
      end: () => {
        this.follow(this.parser.finish().filter((part) => part.kind !== 'error'));
        this.breakOff(
          Object.assign(new Error('other side closed'), { name: 'SocketError', code: 'UND_ERR_SOCKET' }),
        );
      },
      error: (error) => this.breakOff(error),
    };
    if (reused) this.reuse(reused);
    else this.open();
  }

  /** @param {Connection} connection */
  reuse(connection) {
    takeFromIdle(connection);
    connection.setReferenced(true);
    inTick('useSocket', () => this.write());
  }

  open() {
    const { port } = this.message.url;
    const name = hostOf(this.message.url);
    /** @param {string} address */
    const dial = (address) =>
      this.ending ||
      this.connection.connect(address, Number(port || 80), (error) =>
        error ? this.breakOff(error) : this.write(),
      );
    if (familyOf(name) === 0) lookUp({ hostname: name }, () => dial(LOOPBACK));
    else inTick('dial', () => dial(name), `:${port || 80}`);
  }

  write() {
    if (this.ending) return;
    const { method, url } = this.message;
    this.connection.nextLabel = `${method} ${url.pathname}${url.search}`;
    this.connection.startReading();
    this.connection.write(bytesOf(this.message), (error) => error && this.breakOff(error));
  }

  /** @param {Part[]} parts */
  follow(parts) {
    for (const part of parts) {
      if (part.kind === 'head' && part.head.statusCode >= 200) this.begin(part.head);
      else if (part.kind === 'body') this.chunks.push(part.bytes);
      else if (part.kind === 'end' && this.source) this.complete(this.source);
      else if (part.kind === 'error') this.breakOff(part.error);
    }
  }

  /** @param {import('./http-parser.js').Head} head */
  begin({ statusCode: status, statusMessage: statusText, headers: lines, shouldKeepAlive }) {
    const { url } = this.message;
    this.isKeptAlive = shouldKeepAlive;
    this.source = {
      content: '',
      whenWhole: (done) => (this.ending ? done(this.ending.error) : this.readers.push(done)),
    };
    /** @type {[string, string][]} */
    const headers = [];
    for (let at = 0; at < lines.length; at += 2) headers.push([lines[at].toLowerCase(), lines[at + 1]]);
    this.answer({
      status,
      statusText,
      headers,
      url: url.href.replace(/#.*/, ''),
      source: this.source,
      label: url.pathname,
    });
  }

  /** @param {Answer['source']} source */
  complete(source) {
    source.content = new Uint8Array(Buffer.concat(this.chunks));
    this.end({});
    if (this.isKeptAlive) keepAlive(this.message.url.host, this.connection);
    else this.connection.close();
  }

  /** @param {unknown} cause */
  breakOff(cause) {
    this.abort(new TypeError(this.source ? 'terminated' : 'fetch failed', { cause }));
  }

  /** @param {unknown} error */
  abort(error) {
    if (this.ending) return;
    this.fail(error);
    this.end({ error });
    this.connection.close();
  }

  /** @param {{error?: unknown}} ending */
  end(ending) {
    this.ending = ending;
    for (const done of this.readers) done(ending.error);
  }
}
