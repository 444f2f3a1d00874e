// The `string_decoder` module: Node's own package, with Node 24's checks.
import host from 'given:host';
import { StringDecoder as Decoder } from 'string_decoder/lib/string_decoder.js';
import { codedError, invalidArgument } from '../../errors.js';
import { exposeClass } from '../classes.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

/** @param {unknown} chunk */
function bufferOf(chunk) {
  if (ArrayBuffer.isView(chunk)) return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  throw invalidArgument(runtime, 'buf', 'an instance of Buffer, TypedArray, or DataView', chunk);
}

class CheckedDecoder {
  /** @param {unknown} [encoding] */
  constructor(encoding) {
    if (encoding && !Buffer.isEncoding(encoding))
      throw codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`);
    /** @type {Decoder} */
    this._decoder = new Decoder(encoding);
    this.encoding = this._decoder.encoding;
    Object.defineProperty(this, '_decoder', { enumerable: false });
  }

  /** @param {unknown} chunk */
  write(chunk) {
    return typeof chunk === 'string' ? chunk : this._decoder.write(bufferOf(chunk));
  }

  /** @param {unknown} [chunk] */
  end(chunk) {
    const text = (chunk === undefined ? '' : this.write(chunk)) + this._decoder.end();
    this._decoder = new Decoder(this.encoding);
    return text;
  }
}

export const StringDecoder = exposeClass('StringDecoder', CheckedDecoder, 'decoder.');
