// Makes a real server do what a program's `// network:` and `// message:` comments say.

import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const HANDSHAKE_SUFFIX = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
const OPCODES = { text: 1, close: 8 };
const NORMAL_CLOSURE = Buffer.from([3, 232]);
const LONGEST_PAYLOAD = 125;

/** @param {number} opcode @param {Buffer} payload */
const frameOf = (opcode, payload) => Buffer.concat([Buffer.from([0x80 | opcode, payload.length]), payload]);

/** Short frames that came whole, which is all that the cases send. @param {Buffer} bytes */
function* framesIn(bytes) {
  for (let at = 0; at < bytes.length; ) {
    const length = bytes[at + 1] & 0x7f;
    if (length > LONGEST_PAYLOAD) throw new Error('a WebSocket message is too long for the recorder');
    const mask = bytes.subarray(at + 2, at + 6);
    const payload = bytes.subarray(at + 6, at + 6 + length).map((byte, index) => byte ^ mask[index % 4]);
    yield { opcode: bytes[at] & 0x0f, payload };
    at += 6 + length;
  }
}

export class ScriptedNetwork {
  /** @type {Set<{url: string, send(event: string, data: string): void, end(): void}>} */
  #connections = new Set();
  #rules;
  #messages;
  #timers = [];

  /** @param {string} source */
  constructor(source) {
    const rules = source.matchAll(/^\/\/ network: (\S+)(.*)/gm);
    this.#rules = [...rules].map(([, part, settings]) => ({ part, settings, turn: 0 }));
    this.#messages = [...source.matchAll(/^\/\/ message: (\S+) (?:close|(?:(\S+) )?"(.*)") @ (\d+)$/gm)];
  }

  /** The times of messages count from now. */
  start() {
    this.#timers = this.#messages.map(([, part, event = 'message', data, time]) =>
      setTimeout(() => {
        for (const connection of this.#connections) {
          if (!connection.url.includes(part)) continue;
          if (data === undefined) connection.end();
          else connection.send(event, data);
        }
      }, Number(time)),
    );
  }

  stop() {
    for (const timer of this.#timers) clearTimeout(timer);
    for (const connection of this.#connections) connection.end();
  }

  /** Waits for the latency of the next answer, and gives the rest of it. @param {string} url */
  async #answerFor(url) {
    const rule = this.#rules.find(({ part }) => url.includes(part));
    const turn = rule ? rule.turn++ : 0;
    const next = (name) => {
      const list = rule?.settings.match(new RegExp(` ${name} (\\S+)`))?.[1].split(',');
      return list?.[Math.min(turn, list.length - 1)];
    };
    const has = (word) => rule?.settings.split(' ').includes(word);
    if (next('latency')) await sleep(Number(next('latency')));
    return {
      fails: has('fail') || next('status') === 'fail',
      echoes: has('echo'),
      status: Number(next('status')),
      chunks: Number(next('chunks') ?? 1),
      gap: Number(next('every') ?? 100),
    };
  }

  /** Ends a response whose status and headers are set. @param {Buffer} body */
  async respond(request, response, body) {
    const { fails, status, chunks, gap } = await this.#answerFor(request.url);
    // Chromium would try again by itself if a connection that it had used before were merely closed.
    if (fails) return request.socket.end('HTTP/1.1 200 OK\r\ncontent-length: 1\r\ncontent-length: 2\r\n\r\n');
    if (request.headers.accept === 'text/event-stream')
      return this.#openEventStream(request, response, status);
    response.statusCode = status || response.statusCode;
    response.setHeader('content-length', body.length);
    const endOf = (count) => Math.floor((body.length * count) / chunks);
    for (let index = 0; index < chunks - 1; index++) {
      response.write(body.subarray(endOf(index), endOf(index + 1)));
      await sleep(gap);
    }
    response.end(body.subarray(endOf(chunks - 1)));
  }

  #openEventStream({ url }, response, status) {
    response.writeHead(status || 200, { 'content-type': 'text/event-stream' }).flushHeaders();
    const send = (event, data) => response.write(`event: ${event}\ndata: ${data}\n\n`);
    this.#keep({ url, send, end: () => response.end() }, response);
  }

  /** Accepts a WebSocket. @param {import('node:stream').Duplex} socket */
  async upgrade({ url, headers }, socket) {
    socket.on('error', () => socket.destroy());
    const { fails, echoes } = await this.#answerFor(url);
    if (fails) return socket.destroy();
    const accept = createHash('sha1')
      .update(headers['sec-websocket-key'] + HANDSHAKE_SUFFIX)
      .digest('base64');
    const protocol = headers['sec-websocket-protocol']?.split(',')[0];
    socket.write('HTTP/1.1 101 Switching Protocols\r\nupgrade: websocket\r\nconnection: upgrade\r\n');
    socket.write(
      `${protocol ? `sec-websocket-protocol: ${protocol}\r\n` : ''}sec-websocket-accept: ${accept}\r\n\r\n`,
    );
    const close = (payload) => socket.writable && socket.end(frameOf(OPCODES.close, payload));
    socket.on('data', (bytes) => {
      for (const { opcode, payload } of framesIn(bytes)) {
        if (opcode === OPCODES.close) close(payload);
        else if (echoes) socket.write(frameOf(opcode, payload));
      }
    });
    const send = (_event, data) => socket.write(frameOf(OPCODES.text, Buffer.from(data)));
    this.#keep({ url, send, end: () => close(NORMAL_CLOSURE) }, socket);
  }

  #keep(connection, stream) {
    this.#connections.add(connection);
    stream.on('close', () => this.#connections.delete(connection));
  }
}
