// What a program sees of a transform stream. https://streams.spec.whatwg.org/#ts

import {
  constructionFailure,
  createInterface,
  declareSlots,
  failure,
  printFields,
  toDictionary,
} from '../../../common/js/web-idl.js';
import { methodsOf } from './methods.js';
import { whyNoChunk, wrapReadable } from './readable-stream.js';
import { strategyFrom } from './strategies.js';
import { Transform } from './transform.js';
import { wrapWritable } from './writable-stream.js';

/** @import { HiddenSlots } from '../../../common/js/types' */
/** @typedef {{readable: object, writable: object}} Sides */

const STREAM = 'TransformStream';
const CONTROLLER = 'TransformStreamDefaultController';

/** @type {HiddenSlots<Sides>} */
const streamSlots = declareSlots(STREAM);
/** @type {HiddenSlots<Transform>} */
const controllerSlots = declareSlots(CONTROLLER);

/** @param {Transform} stream @returns {Sides} */
export const sidesOf = ({ readable, writable }) => ({
  readable: wrapReadable(readable),
  writable: wrapWritable(writable),
});

class TransformStream {
  /** @param {unknown} [given] @param {unknown} [ofWritable] @param {unknown} [ofReadable] */
  constructor(given, ofWritable, ofReadable) {
    const transformer = toDictionary(given);
    for (const key of ['readableType', 'writableType']) {
      if (transformer[key] !== undefined)
        throw new RangeError(constructionFailure(STREAM, `Invalid ${key} was specified`));
    }
    const [start, transform, flush] = methodsOf(transformer, 'transformer', 'start transform flush', STREAM);
    /** @type {Transform} */
    const stream = new Transform(
      { transform: transform && ((chunk) => transform(chunk, controller)), flush: () => flush?.(controller) },
      strategyFrom(ofWritable, 1, STREAM),
      strategyFrom(ofReadable, 0, STREAM),
    );
    const controller = controllerSlots.create(TransformStreamDefaultController, stream);
    streamSlots.set(this, sidesOf(stream));
    stream.start(start?.(controller));
  }
}

class TransformStreamDefaultController {
  get desiredSize() {
    return controllerSlots.of(this).readable.desiredSize();
  }

  /** @param {unknown} [chunk] */
  enqueue(chunk) {
    const stream = controllerSlots.of(this);
    if (!stream.readable.isOpen())
      throw new TypeError(failure('enqueue', CONTROLLER, whyNoChunk(stream.readable)));
    stream.enqueue(chunk);
  }

  /** @param {unknown} [error] */
  error(error) {
    controllerSlots.of(this).fail(error);
  }

  terminate() {
    controllerSlots.of(this).terminate();
  }
}

export function createTransformInterfaces() {
  streamSlots.expose(TransformStream.prototype, ['readable', 'writable']);
  printFields(TransformStream.prototype, ['readable', 'writable']);
  return {
    [STREAM]: createInterface(STREAM, TransformStream),
    [CONTROLLER]: createInterface(CONTROLLER, TransformStreamDefaultController, {
      prefix: 'controller.',
      isAbstract: true,
    }),
  };
}
