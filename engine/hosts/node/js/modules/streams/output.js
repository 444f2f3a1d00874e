// process.stdout and process.stderr. They are pipes, which Node writes to at once.
/** @import { Done } from './streams' */
import host from 'given:host';
import { emitInTick } from '../chores.js';
import { exposeClass } from '../classes.js';
import { stream } from './stream.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

class Output extends stream.Duplex {
  /** @param {1 | 2} fd */
  constructor(fd) {
    super({ readable: false, decodeStrings: false, emitClose: false });
    this.fd = fd;
    this._isStdio = true;
  }

  get _isOfNode() {
    return true;
  }

  /** @param {string | Uint8Array} chunk @param {string} encoding @param {Done} done */
  _write(chunk, encoding, done) {
    this._writev([{ chunk, encoding }], done);
  }

  /** @param {{chunk: string | Uint8Array, encoding: string}[]} parts @param {Done} done */
  _writev(parts, done) {
    for (const { chunk, encoding } of parts) {
      const isText = typeof chunk === 'string' && /^utf-?8$/.test(encoding);
      host.print(this.fd, isText ? chunk : Buffer.from(chunk, encoding).toString());
    }
    done();
  }

  /** @param {Done} done */
  _final(done) {
    done();
  }

  /** It cannot be closed. @param {unknown} error @param {Done} done */
  _destroy(error, done) {
    done(error);
    this._undestroy();
    emitInTick(this, 'close');
  }
}

const Socket = exposeClass('Socket', Output, 'stream.');

/** @param {1 | 2} fd */
export function createOutput(fd) {
  const name = `process.${fd === 1 ? 'stdout' : 'stderr'}`;
  const output = new Socket(fd);
  runtime.defineApis(output, `${name}.`, { write: stream.Duplex.prototype.write });
  return runtime.surface.conform(output, name);
}
