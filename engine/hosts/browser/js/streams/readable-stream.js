// What a program sees of a readable stream. https://streams.spec.whatwg.org/#rs

import {
  constructionFailure,
  createInterface,
  declareSlots,
  failure,
  printFields,
  runtime,
  toDictionary,
} from '../../../common/js/web-idl.js';
import { readableSlots } from '../../../common/js/network/stream-slots.js';
import { createIteratorMaker } from './iteration.js';
import { pipe } from './pipe.js';
import { methodsOf } from './methods.js';
import { pending, promising, reject, resolve, shown } from './promises.js';
import { Readable, Reader } from './readable.js';
import { strategyFrom } from './strategies.js';
import { tee } from './tee.js';
import { writableSlots } from './writable-stream.js';

/** @import { HiddenSlots } from '../../../common/js/types' */
/** @import { PipeOptions } from './pipe.js' */

const STREAM = 'ReadableStream';
const READER = 'ReadableStreamDefaultReader';
const CONTROLLER = 'ReadableStreamDefaultController';
const ALREADY_LOCKED = `${READER} constructor can only accept readable streams that are not yet locked to a reader`;

export const streamSlots = /** @type {HiddenSlots<Readable>} */ (/** @type {unknown} */ (readableSlots));
/** @type {HiddenSlots<Reader>} */
const readerSlots = declareSlots(READER);
/** @type {HiddenSlots<{stream: Readable}>} */
const controllerSlots = declareSlots(CONTROLLER);

/** @type {ReturnType<typeof createIteratorMaker>} */
let createIterator;

/** @param {Readable} stream @returns {ReadableStream} */
export const wrapReadable = (stream) => streamSlots.create(ReadableStream, stream);

/** @param {unknown} self @param {string} method @param {string} [complaint] */
function unlocked(self, method, complaint = ALREADY_LOCKED) {
  const stream = streamSlots.of(self);
  if (stream.reader) throw new TypeError(failure(method, STREAM, complaint));
  return stream;
}

class ReadableStream {
  /** @param {unknown} [given] @param {unknown} [strategy] */
  constructor(given, strategy) {
    const source = toDictionary(given);
    if (source.type === 'bytes') runtime.refuse('A ReadableStream of type "bytes"', 'Leave the type out.');
    if (source.type !== undefined)
      throw new RangeError(constructionFailure(STREAM, 'Invalid type is specified'));
    const [start, pull, cancel] = methodsOf(source, 'underlyingSource', 'start pull cancel', STREAM);
    /** @type {Readable} */
    const stream = new Readable(
      { pull: () => pull?.(controller), cancel },
      strategyFrom(strategy, 1, STREAM),
    );
    const controller = controllerSlots.create(ReadableStreamDefaultController, { stream });
    streamSlots.set(this, stream);
    stream.start(start?.(controller));
  }

  get locked() {
    return streamSlots.of(this).reader !== undefined;
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    return promising('stream.cancel', () =>
      unlocked(this, 'cancel', 'Cannot cancel a locked stream').cancel(reason),
    );
  }

  /** @param {{mode?: string}} [options] */
  getReader(options) {
    if (options?.mode) runtime.refuse('A reader of mode "byob"', 'Call getReader() with no options.');
    return readerSlots.create(ReadableStreamDefaultReader, new Reader(unlocked(this, 'getReader')));
  }

  /** @param {{readable: unknown, writable: unknown}} pair @param {PipeOptions} [options] */
  pipeThrough({ readable, writable }, options) {
    const source = unlocked(this, 'pipeThrough', 'Cannot pipe a locked stream');
    const target = writableSlots.of(writable);
    if (target.writer)
      throw new TypeError(failure('pipeThrough', STREAM, "parameter 1's 'writable' is locked"));
    runtime.promises.markHandled(pipe(source, target, options));
    return readable;
  }

  /** @param {unknown} writable @param {PipeOptions} [options] */
  pipeTo(writable, options) {
    return promising('stream.pipeTo', () => {
      const source = unlocked(this, 'pipeTo', 'Cannot pipe a locked stream');
      const target = writableSlots.of(writable);
      if (target.writer) throw new TypeError(failure('pipeTo', STREAM, 'Cannot pipe to a locked stream'));
      return pipe(source, target, options);
    });
  }

  /** @returns {ReadableStream[]} */
  tee() {
    return tee(unlocked(this, 'tee')).map(wrapReadable);
  }

  /** @param {unknown} [options] */
  values(options) {
    return createIterator(new Reader(unlocked(this, 'values')), Boolean(toDictionary(options).preventCancel));
  }
}

/** @param {unknown} self @param {string} method @param {string} action */
function heldReader(self, method, action) {
  const reader = readerSlots.of(self);
  if (!reader.isReleased) return reader;
  const reason = `This readable stream reader has been released and cannot be used to ${action} its previous owner stream`;
  throw new TypeError(failure(method, READER, reason));
}

class ReadableStreamDefaultReader {
  /** @param {unknown} given */
  constructor(given) {
    const stream = streamSlots.of(given);
    if (stream.reader) throw new TypeError(constructionFailure(READER, ALREADY_LOCKED));
    readerSlots.set(this, new Reader(stream));
  }

  get closed() {
    return shown('reader.closed', readerSlots.of(this).closed);
  }

  read() {
    return promising('reader.read', () => {
      const reader = heldReader(this, 'read', 'read from');
      const result = shown('reader.read', pending());
      reader.read({
        onChunk: (value) => resolve(result, { done: false, value }),
        onClose: () => resolve(result, { done: true, value: undefined }),
        onError: (error) => reject(result, error),
      });
      return result;
    });
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    return promising('reader.cancel', () => heldReader(this, 'cancel', 'cancel').stream.cancel(reason));
  }

  releaseLock() {
    readerSlots.of(this).release();
  }
}

class ReadableStreamDefaultController {
  get desiredSize() {
    return controllerSlots.of(this).stream.desiredSize();
  }

  /** @param {unknown} [chunk] */
  enqueue(chunk) {
    const { stream } = controllerSlots.of(this);
    if (!stream.isOpen()) throw new TypeError(failure('enqueue', CONTROLLER, whyNoChunk(stream)));
    stream.enqueue(chunk);
  }

  close() {
    const { stream } = controllerSlots.of(this);
    if (stream.isOpen()) return stream.requestClose();
    const what = stream.isCloseRequested
      ? 'a readable stream that has already been requested to be closed'
      : 'an errored readable stream';
    throw new TypeError(failure('close', CONTROLLER, `Cannot close ${what}`));
  }

  /** @param {unknown} [error] */
  error(error) {
    controllerSlots.of(this).stream.fail(error);
  }
}

/** @param {Readable} stream */
const describeEnded = ({ state }) => `${state === 'closed' ? 'a closed' : 'an errored'} readable stream`;

/** @param {Readable} stream */
export const whyNoChunk = (stream) =>
  `Cannot enqueue a chunk into ${stream.isCloseRequested ? 'a readable stream that is closed or has been requested to be closed' : describeEnded(stream)}`;

export function createReadableInterfaces() {
  const { prototype } = ReadableStream;
  createIterator = createIteratorMaker();
  printFields(prototype, ['locked']);
  const interfaces = {
    [STREAM]: createInterface(STREAM, ReadableStream, { prefix: 'stream.' }),
    [READER]: createInterface(READER, ReadableStreamDefaultReader, { prefix: 'reader.' }),
    [CONTROLLER]: createInterface(CONTROLLER, ReadableStreamDefaultController, {
      prefix: 'controller.',
      isAbstract: true,
    }),
  };
  runtime.define(prototype, Symbol.asyncIterator, prototype.values);
  return interfaces;
}
