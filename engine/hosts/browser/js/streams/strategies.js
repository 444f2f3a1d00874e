// How much a stream holds before it pushes back. https://streams.spec.whatwg.org/#qs

import {
  constructionFailure,
  createInterface,
  declareSlots,
  runtime,
  toDictionary,
} from '../../../common/js/web-idl.js';

/** @import { HiddenSlots, SomeFunction } from '../../../common/js/types' */
/** @typedef {{highWaterMark: number, size?: SomeFunction}} Strategy */

/** @param {unknown} given @param {number} usualMark @param {string} type @returns {Strategy} */
export function strategyFrom(given, usualMark, type) {
  const { highWaterMark = usualMark, size } = /** @type {Partial<Strategy>} */ (toDictionary(given));
  if (highWaterMark >= 0) return { highWaterMark, size };
  const reason = "A queuing strategy's highWaterMark property must be a nonnegative, non-NaN number";
  throw new RangeError(constructionFailure(type, reason));
}

/** https://streams.spec.whatwg.org/#queue-with-sizes */
export class ChunkQueue {
  /** @param {Strategy} strategy @param {string} [blame] What its errors start with. */
  constructor(strategy, blame = '') {
    this.blame = blame;
    this.strategy = strategy;
    /** @type {{chunk: unknown, size: number}[]} */
    this.items = [];
    this.total = 0;
  }

  isEmpty() {
    return this.items.length === 0;
  }

  room() {
    return this.strategy.highWaterMark - this.total;
  }

  /** @param {unknown} chunk */
  measure(chunk) {
    const { size } = this.strategy;
    return size ? Number(runtime.callBack(size, undefined, [chunk])) : 1;
  }

  /** @param {unknown} chunk @param {number} size */
  add(chunk, size) {
    if (!(size >= 0 && size < Infinity)) {
      const reason =
        "The return value of a queuing strategy's size function must be a finite, non-NaN, non-negative number";
      throw new RangeError(this.blame + reason);
    }
    this.items.push({ chunk, size });
    this.total += size;
  }

  take() {
    const [{ chunk, size }] = this.items.splice(0, 1);
    this.total = Math.max(0, this.total - size);
    return chunk;
  }

  clear() {
    this.items = [];
    this.total = 0;
  }
}

/** @param {string} name @param {SomeFunction} measure */
function createStrategy(name, measure) {
  /** @type {HiddenSlots<Required<Strategy>>} */
  const slots = declareSlots(name);
  const size = runtime.builtin('size', measure);
  class QueuingStrategy {
    /** @param {Strategy} init */
    constructor({ highWaterMark }) {
      slots.set(this, { highWaterMark, size });
    }
  }
  slots.expose(QueuingStrategy.prototype, ['highWaterMark', 'size']);
  return createInterface(name, QueuingStrategy);
}

export const createStrategies = () => ({
  CountQueuingStrategy: createStrategy('CountQueuingStrategy', () => 1),
  ByteLengthQueuingStrategy: createStrategy(
    'ByteLengthQueuingStrategy',
    (/** @type {ArrayBuffer} */ chunk) => chunk.byteLength,
  ),
});
