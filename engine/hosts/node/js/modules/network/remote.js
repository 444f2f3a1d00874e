// Stands for a connection to another machine. It takes one HTTP request, which the simulated network answers.
/** @import { NodeBuffer } from '../../types' */
/** @import { Done, Receiver } from './handle.js' */
import host from 'given:host';
import { serve } from '../../../../common/js/network/server.js';
import { inTick } from '../chores.js';
import { createParser, METHODS } from './http-parser.js';
import { isUnresolvable, notFound } from './lookup.js';
import { STATUS_CODES } from './status-codes.js';

const { runtime, natives } = host;
const { Buffer } = host.builtin('buffer');

export class RemoteConnection {
  /** @param {string} api @param {string} origin "https://example.com" @param {string} hostname */
  constructor(api, origin, hostname) {
    this.api = api;
    this.origin = origin;
    this.hostname = hostname;
    this.site = runtime.site();
    this.context = runtime.asyncContext();
    /** @type {Receiver | undefined} */
    this.receiver = undefined;
    /** @type {string | undefined} */
    this.nextLabel = undefined;
    this.bytesRead = 0;
    this.bytesWritten = 0;
    this.isReading = true;
    this.answer = 0;
    this.parser = createParser('REQUEST', () => 'usual');
    this.request = { method: '', path: '' };
    /** @type {Uint8Array[]} */
    this.body = [];
  }

  startReading() {}

  stopReading() {}

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    natives.setReferenced(this.answer, isReferenced);
  }

  /** @param {NodeBuffer} bytes @param {Done} done */
  write(bytes, done) {
    this.bytesWritten += bytes.length;
    for (const part of this.parser.read(bytes)) {
      if (part.kind === 'head') this.request = { method: METHODS[part.head.method], path: part.head.url };
      else if (part.kind === 'body') this.body.push(part.bytes);
      else if (part.kind === 'end') this.send();
    }
    done();
  }

  send() {
    const { method, path } = this.request;
    const reply = serve({
      method,
      url: this.origin + path,
      body: Buffer.concat(this.body.splice(0, this.body.length)),
    });
    const lines = reply.headers.map(([name, value]) => `${name}: ${value}\r\n`).join('');
    const text = `HTTP/1.1 ${reply.status} ${STATUS_CODES[reply.status] ?? ''}\r\n${lines}connection: close\r\n\r\n${reply.body}`;
    const card = { api: this.api, detail: reply.label, site: this.site };
    this.answer = natives.answerAfter({ ...card, kind: 'request', queue: 'network' }, reply.latency, () => {
      if (reply.fails || isUnresolvable(this.hostname)) return this.receiver?.error(notFound(this.hostname));
      const bytes = Buffer.from(text);
      this.bytesRead += bytes.length;
      this.receiver?.data(bytes);
    });
    natives.setReferenced(this.answer, true);
  }

  /** @param {() => void} done */
  shutDown(done) {
    inTick('finish', done);
  }

  /** @param {() => void} done @param {boolean} [_resets] */
  close(done, _resets) {
    runtime.cancel(this.answer, 'abort');
    natives.closeHandle(
      { kind: 'socket', queue: 'close', chore: 'close', api: this.api, detail: this.hostname },
      done,
    );
  }
}
