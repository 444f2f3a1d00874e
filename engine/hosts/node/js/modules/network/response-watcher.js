// Reads what a server writes to a connection, and tells the Requests panel when a request has its answer.
// It goes by the bytes, so a server that is written on `net` alone is followed too.
/** @import { NodeBuffer } from '../../types' */
import host from 'given:host';
import { createParser } from './http-parser.js';

const { natives } = host;

const SHOWN_BYTES = 400;

/** @param {number} connection */
export function createResponseWatcher(connection) {
  const isForHead = () => natives.openRequest(connection)?.startsWith('HEAD ');
  const parser = createParser('RESPONSE', ({ statusCode }) =>
    statusCode === 101 ? 'upgrade' : isForHead() ? 'none' : 'usual',
  );
  let status = '';
  let body = '';

  /** @param {import('./http-parser.js').Part[]} parts @param {NodeBuffer} [bytes] */
  function follow(parts, bytes) {
    for (const part of parts) {
      if (part.kind === 'head') {
        status = `${part.head.statusCode} ${part.head.statusMessage}`;
        body = '';
      } else if (part.kind === 'body' && body.length < SHOWN_BYTES) {
        body += part.bytes.toString('utf8', 0, SHOWN_BYTES);
      } else if (part.kind === 'end' && !/^10[023]/.test(status)) {
        natives.answerRequest(connection, status, body);
      } else if (part.kind === 'error' && bytes) {
        natives.answerRequest(connection, '', bytes.toString('utf8', 0, SHOWN_BYTES));
      }
    }
  }
  return {
    /** @param {NodeBuffer} bytes */
    noteWritten: (bytes) =>
      natives.openRequest(connection) !== undefined && follow(parser.read(bytes), bytes),
    noteEnd: () => natives.openRequest(connection) !== undefined && follow(parser.finish()),
  };
}
