// One compressor or decompressor: pako, which is zlib in JavaScript, used a step at a time as Node uses zlib.
/** @import { LearnerObject, NodeBuffer } from '../../types' */
import host from 'given:host';
import deflating from 'pako/lib/zlib/deflate.js';
import inflating from 'pako/lib/zlib/inflate.js';
import ZStream from 'pako/lib/zlib/zstream.js';
import { requireNumber } from '../../errors.js';

const { runtime } = host;
const { Buffer } = host.builtin('buffer');

export const CONSTANTS = {
  Z_NO_FLUSH: 0,
  Z_PARTIAL_FLUSH: 1,
  Z_SYNC_FLUSH: 2,
  Z_FULL_FLUSH: 3,
  Z_FINISH: 4,
  Z_OK: 0,
  Z_STREAM_END: 1,
  Z_DATA_ERROR: -3,
  Z_BUF_ERROR: -5,
  Z_NO_COMPRESSION: 0,
  Z_BEST_SPEED: 1,
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1,
  Z_DEFAULT_STRATEGY: 0,
  Z_DEFAULT_CHUNK: 16384,
};

/** Each says by what it adds to the window's bits which header it has. */
export const FORMATS = {
  Deflate: { compresses: true, header: 0 },
  Inflate: { compresses: false, header: 0 },
  Gzip: { compresses: true, header: 16 },
  Gunzip: { compresses: false, header: 16 },
  DeflateRaw: { compresses: true, header: undefined },
  InflateRaw: { compresses: false, header: undefined },
  Unzip: { compresses: false, header: 32 },
};

const DEFLATED = 8;
const LEAST_MS = 0.1;
const MS_PER_BYTE = { compressing: 2e-5, decompressing: 1e-5 };
const GZIP_MAGIC = 0x1f;

export class Codec {
  /** @param {keyof typeof FORMATS} format @param {LearnerObject} options */
  constructor(
    format,
    {
      level = -1,
      windowBits = 15,
      memLevel = 8,
      strategy = 0,
      chunkSize = CONSTANTS.Z_DEFAULT_CHUNK,
      ...rest
    },
  ) {
    for (const name of ['dictionary', 'info', 'maxOutputLength'])
      if (rest[name]) runtime.refuse(`The "${name}" option of zlib`);
    requireNumber(runtime, level, 'options.level', -1, 9);
    requireNumber(runtime, windowBits, 'options.windowBits', 9, 15);
    requireNumber(runtime, memLevel, 'options.memLevel', 1, 9);
    requireNumber(runtime, strategy, 'options.strategy', 0, 4);
    requireNumber(runtime, chunkSize, 'options.chunkSize', 64);
    const { compresses, header } = FORMATS[format];
    const bits = header === undefined ? -windowBits : windowBits + header;
    this.compresses = compresses;
    this.readsGzip = !compresses && Boolean(header);
    this.chunkSize = chunkSize;
    this.stream = new ZStream();
    if (compresses) deflating.deflateInit2(this.stream, level, DEFLATED, bits, memLevel, strategy, false);
    else inflating.inflateInit2(this.stream, bits);
  }

  /** @param {Uint8Array} bytes */
  feed(bytes) {
    Object.assign(this.stream, { input: bytes, next_in: 0, avail_in: bytes.length });
  }

  /** Works until the input is used or the output buffer is full. @param {number} flush */
  step(flush) {
    const { stream } = this;
    if (stream.avail_out === 0)
      Object.assign(stream, {
        output: new Uint8Array(this.chunkSize),
        next_out: 0,
        avail_out: this.chunkSize,
      });
    const [start, unread] = [stream.next_out, stream.avail_in];
    let status = this.compresses ? deflating.deflate(stream, flush) : inflating.inflate(stream, flush);
    // A gzip file may be several, one after another.
    while (
      this.readsGzip &&
      status === CONSTANTS.Z_STREAM_END &&
      stream.avail_in > 0 &&
      stream.input[stream.next_in] === GZIP_MAGIC
    ) {
      inflating.inflateReset(stream);
      status = inflating.inflate(stream, flush);
    }
    const used = unread - stream.avail_in;
    /** @type {NodeBuffer} */
    const output = Buffer.from(stream.output.subarray(start, stream.next_out));
    const ms = LEAST_MS + used * MS_PER_BYTE[this.compresses ? 'compressing' : 'decompressing'];
    return { output, used, ms, hasMore: stream.avail_out === 0, error: this.errorOf(status, flush) };
  }

  /** @param {number} status @param {number} flush */
  errorOf(status, flush) {
    const { Z_BUF_ERROR, Z_DATA_ERROR, Z_FINISH, Z_OK } = CONSTANTS;
    if (status === Z_DATA_ERROR)
      return Object.assign(new Error(this.stream.msg), { errno: status, code: 'Z_DATA_ERROR' });
    const isCutShort =
      (status === Z_OK || status === Z_BUF_ERROR) && flush === Z_FINISH && this.stream.avail_out > 0;
    return isCutShort
      ? Object.assign(new Error('unexpected end of file'), { errno: Z_BUF_ERROR, code: 'Z_BUF_ERROR' })
      : undefined;
  }
}
