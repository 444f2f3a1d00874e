// What a program sees of a writable stream. https://streams.spec.whatwg.org/#ws

import services from 'given:streams';
import {
  constructionFailure,
  createInterface,
  declareSlots,
  failure,
  printFields,
  toDictionary,
} from '../../../common/js/web-idl.js';
import { methodsOf } from './methods.js';
import { promising, shown } from './promises.js';
import { strategyFrom } from './strategies.js';
import { releasedWriter, Writable, Writer } from './writable.js';

/** @import { HiddenSlots } from '../../../common/js/types' */

const STREAM = 'WritableStream';
const WRITER = 'WritableStreamDefaultWriter';
const CONTROLLER = 'WritableStreamDefaultController';
const ALREADY_LOCKED = 'Cannot create writer when WritableStream is locked';

/** @type {HiddenSlots<Writable>} */
export const writableSlots = declareSlots(STREAM);
/** @type {HiddenSlots<Writer>} */
const writerSlots = declareSlots(WRITER);
/** @type {HiddenSlots<{stream: Writable, signal: object}>} */
const controllerSlots = declareSlots(CONTROLLER);

/** @param {Writable} stream @returns {WritableStream} */
export const wrapWritable = (stream) => writableSlots.create(WritableStream, stream);

/** @param {unknown} self @param {string} method @param {string} [complaint] */
function unlocked(self, method, complaint = `Cannot ${method} a locked stream`) {
  const stream = writableSlots.of(self);
  if (stream.writer) throw new TypeError(failure(method, STREAM, complaint));
  return stream;
}

/** @param {Writable} stream @param {string} type @param {string} complaint */
function closeOnce(stream, type, complaint) {
  if (stream.closing && !stream.isOver()) throw new TypeError(failure('close', type, complaint));
  return stream.close();
}

class WritableStream {
  /** @param {unknown} [given] @param {unknown} [strategy] */
  constructor(given, strategy) {
    const sink = toDictionary(given);
    if (sink.type !== undefined)
      throw new RangeError(constructionFailure(STREAM, 'Invalid type is specified'));
    const [start, write, close, abort] = methodsOf(sink, 'underlyingSink', 'start write close abort', STREAM);
    const signal = services.createSignal();
    /** @type {Writable} */
    const stream = new Writable(
      {
        write: (chunk) => write?.(chunk, controller),
        close,
        abort,
        signalAbort: (reason) => services.signalAbort(signal, reason),
      },
      strategyFrom(strategy, 1, STREAM),
    );
    const controller = controllerSlots.create(WritableStreamDefaultController, { stream, signal });
    writableSlots.set(this, stream);
    stream.start(start?.(controller));
  }

  get locked() {
    return writableSlots.of(this).writer !== undefined;
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    return promising('stream.abort', () => unlocked(this, 'abort').abort(reason));
  }

  close() {
    return promising('stream.close', () =>
      closeOnce(unlocked(this, 'close'), STREAM, 'Cannot close a closed or closing stream'),
    );
  }

  getWriter() {
    return writerSlots.create(
      WritableStreamDefaultWriter,
      new Writer(unlocked(this, 'getWriter', ALREADY_LOCKED)),
    );
  }
}

/** @param {unknown} self @param {string} method @param {string} action */
function heldStream(self, method, action) {
  const { stream, isReleased } = writerSlots.of(self);
  if (isReleased) throw new TypeError(failure(method, WRITER, releasedWriter(action)));
  return stream;
}

class WritableStreamDefaultWriter {
  /** @param {unknown} given */
  constructor(given) {
    const stream = writableSlots.of(given);
    if (stream.writer) throw new TypeError(constructionFailure(WRITER, ALREADY_LOCKED));
    writerSlots.set(this, new Writer(stream));
  }

  get closed() {
    return shown('writer.closed', writerSlots.of(this).closed);
  }

  get ready() {
    return shown('writer.ready', writerSlots.of(this).ready);
  }

  get desiredSize() {
    const { stream, isReleased } = writerSlots.of(this);
    if (!isReleased) return stream.desiredSize();
    throw new TypeError(
      `Failed to read the 'desiredSize' property from '${WRITER}': ${releasedWriter('used to get the desiredSize')}`,
    );
  }

  /** @param {unknown} [chunk] */
  write(chunk) {
    return promising('writer.write', () => heldStream(this, 'write', 'written to').write(chunk));
  }

  close() {
    const complaint = 'Cannot close a writable stream that has already been requested to be closed';
    return promising('writer.close', () => closeOnce(heldStream(this, 'close', 'closed'), WRITER, complaint));
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    return promising('writer.abort', () => heldStream(this, 'abort', 'aborted').abort(reason));
  }

  releaseLock() {
    writerSlots.of(this).release();
  }
}

class WritableStreamDefaultController {
  /** @param {unknown} [error] */
  error(error) {
    controllerSlots.of(this).stream.fail(error);
  }
}

export function createWritableInterfaces() {
  printFields(WritableStream.prototype, ['locked']);
  controllerSlots.expose(WritableStreamDefaultController.prototype, ['signal']);
  return {
    [STREAM]: createInterface(STREAM, WritableStream, { prefix: 'stream.' }),
    [WRITER]: createInterface(WRITER, WritableStreamDefaultWriter, { prefix: 'writer.' }),
    [CONTROLLER]: createInterface(CONTROLLER, WritableStreamDefaultController, {
      prefix: 'controller.',
      isAbstract: true,
    }),
  };
}
