// The `zlib` module. Each chunk that a stream is given is at least one trip to the pool.
/** @import { Callable, LearnerObject, NodeBuffer } from '../../types' */
/** @import { Done } from '../streams/streams' */
import host from 'given:host';
import shapes from 'real:node/more';
import { invalidArgument, requireFunction } from '../../errors.js';
import { asFields, exportApis } from '../../members.js';
import { callInTick } from '../chores.js';
import { exposeClass } from '../classes.js';
import { runOnPool } from '../pool.js';
import { CONSTANTS, Codec, FORMATS } from './codec.js';

/** @typedef {keyof typeof FORMATS} Format */

const { runtime } = host;
const { Buffer } = host.builtin('buffer');
const { Transform, finished } = host.builtin('stream');

const FLUSH = runtime.hiddenKey('zlibFlush');

/** @param {Format} format */
const verbOf = (format) => format[0].toLowerCase() + format.slice(1);

class Zlib extends Transform {
  /** @param {Format} format @param {unknown} given */
  constructor(format, given) {
    /** @type {LearnerObject} */
    const options = { ...asFields(given), objectMode: false, encoding: null };
    super({ ...options, flush: undefined });
    this.bytesWritten = 0;
    this._api = `zlib.${verbOf(format)}`;
    this._codec = new Codec(format, options);
    this._usualFlush = Number(options.flush ?? CONSTANTS.Z_NO_FLUSH);
    this._lastFlush = Number(options.finishFlush ?? CONSTANTS.Z_FINISH);
    /** The next trip, while the reader has no room for more. @type {(() => void) | undefined} */
    this._whenRead = undefined;
  }

  /** @param {NodeBuffer} chunk @param {unknown} _encoding @param {Done} done */
  _transform(chunk, _encoding, done) {
    const isLast = this.writableEnded && this.writableLength === chunk.length;
    this._codec.feed(chunk);
    this._work(isLast ? this._lastFlush : (Reflect.get(chunk, FLUSH) ?? this._usualFlush), done);
  }

  /** @param {number} flush @param {Done} done */
  _work(flush, done) {
    const { output, used, ms, hasMore, error } = this._codec.step(flush);
    runOnPool(
      host,
      { api: this._api, subject: `${used} bytes`, trips: [{ name: 'zlib', ms }] },
      undefined,
      () => {
        if (error) return void this.destroy(error);
        this.bytesWritten += used;
        const hasRoom = this.destroyed || output.length === 0 || this.push(output);
        if (this.destroyed || !hasMore) done();
        else if (hasRoom) this._work(flush, done);
        else this._whenRead = () => this._work(flush, done);
      },
    );
  }

  _read() {
    const next = this._whenRead;
    this._whenRead = undefined;
    next?.();
    super._read();
  }

  /** @param {Done} done */
  _flush(done) {
    this._transform(Buffer.alloc(0), '', done);
  }

  /** So that `finish` does not wait for the last trip. @param {Done} done */
  _final(done) {
    done();
  }

  /** @param {unknown[]} args The kind of flush, and a callback. */
  flush(...args) {
    const callback = args.find((each) => typeof each === 'function');
    const kind = typeof args[0] === 'number' ? args[0] : CONSTANTS.Z_FULL_FLUSH;
    if (this.writableFinished) callInTick(callback);
    else if (!this.writableEnded) this.write(markedWith(kind), '', callback);
    else if (callback) this.once('end', callback);
  }

  /** @param {unknown} [callback] */
  close(callback) {
    if (typeof callback === 'function') finished(this, callback);
    this.destroy();
  }
}
const ZlibBase = exposeClass('Zlib', Zlib, 'stream.');

/** @param {number} flush */
function markedWith(flush) {
  const empty = Buffer.alloc(0);
  runtime.define(empty, FLUSH, flush);
  return empty;
}

/** @param {unknown} data */
function bytesOf(data) {
  if (typeof data === 'string' || data instanceof ArrayBuffer) return Buffer.from(data);
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  throw invalidArgument(
    runtime,
    'buffer',
    'of type string or an instance of Buffer, TypedArray, DataView, or ArrayBuffer',
    data,
  );
}

/** @param {Format} format @param {unknown} data @param {unknown} options */
function convertBlocking(format, data, options) {
  const codec = new Codec(format, asFields(options));
  codec.feed(bytesOf(data));
  const steps = [];
  do steps.push(codec.step(Number(asFields(options).finishFlush ?? CONSTANTS.Z_FINISH)));
  while (steps[steps.length - 1].hasMore && !steps[steps.length - 1].error);
  runtime.block(
    `zlib.${verbOf(format)}Sync`,
    steps.reduce((sum, { ms }) => sum + ms, 0),
  );
  const { error } = steps[steps.length - 1];
  if (error) throw error;
  return Buffer.concat(steps.map(({ output }) => output));
}

/** @param {Zlib} stream @param {unknown} data @param {unknown} callback */
function convertOnPool(stream, data, callback) {
  requireFunction(runtime, callback);
  /** @type {Uint8Array[]} */
  const chunks = [];
  stream.on('data', (/** @type {Uint8Array} */ chunk) => chunks.push(chunk));
  stream.on('error', (/** @type {unknown} */ error) => callback(error));
  stream.on('end', () => {
    stream.close();
    callback(null, Buffer.concat(chunks));
  });
  stream.end(bytesOf(data));
}

function createZlib() {
  /** @type {Record<string, Callable>} */
  const functions = {};
  /** @type {LearnerObject} */
  const classes = {};
  /** @type {import('../../types').ApiRoles} */
  const roles = {};
  for (const format of /** @type {Format[]} */ (Object.keys(FORMATS))) {
    class OfFormat extends ZlibBase {
      /** @param {unknown} [options] */
      constructor(options) {
        super(format, options);
      }
    }
    const verb = verbOf(format);
    classes[format] = exposeClass(format, OfFormat, 'stream.');
    functions[`create${format}`] = (options) => new OfFormat(options);
    functions[verb] = (data, ...rest) =>
      convertOnPool(new OfFormat(rest.length > 1 ? rest[0] : {}), data, rest.at(-1));
    functions[`${verb}Sync`] = (data, options) => convertBlocking(format, data, options);
    roles[`${verb}Sync`] = 'sync';
  }
  return Object.assign(exportApis(runtime, 'zlib.', functions, roles), classes, {
    constants: { ...CONSTANTS },
  });
}

export default function install() {
  runtime.surface.addShapes(shapes);
  return { modules: { zlib: createZlib } };
}
