// `for await` over a stream. https://webidl.spec.whatwg.org/#js-asynchronous-iterator-prototype-object

import { declareSlots, runtime } from '../../../common/js/web-idl.js';
import { chain, ignore, pending, reject, resolve, resolved, shown } from './promises.js';

/** @import { HiddenSlots } from '../../../common/js/types' */
/** @import { Pending } from './promises.js' */
/** @import { Reader } from './readable.js' */
/** @typedef {{reader: Reader, preventCancel: boolean, isFinished: boolean, ongoing?: Pending}} Iteration */

const NAME = 'ReadableStream AsyncIterator';

/** @type {HiddenSlots<Iteration>} */
const iterationSlots = declareSlots(NAME);

/** @param {Iteration} iteration */
function readNext(iteration) {
  const { reader } = iteration;
  const result = pending();
  if (iteration.isFinished) return resolve(result, { done: true, value: undefined });
  reader.read({
    onChunk: (value) => resolve(result, { done: false, value }),
    onClose() {
      reader.release();
      resolve(result, { done: true, value: undefined });
    },
    onError(error) {
      reader.release();
      reject(result, error);
    },
  });
  return chain(
    result,
    (step) => {
      iteration.ongoing = undefined;
      iteration.isFinished = /** @type {{done: boolean}} */ (step).done;
      return step;
    },
    (error) => {
      iteration.ongoing = undefined;
      iteration.isFinished = true;
      throw error;
    },
  );
}

/** @param {Iteration} iteration @param {unknown} reason */
function leave(iteration, reason) {
  const { reader, preventCancel, isFinished } = iteration;
  iteration.isFinished = true;
  if (isFinished) return chain(resolved(), ignore);
  const left = resolve(pending(), preventCancel ? undefined : reader.stream.cancel(reason));
  reader.release();
  return left;
}

/** Calls wait for each other. @param {Iteration} iteration @param {() => Pending} step */
function inTurn(iteration, step) {
  const promise = iteration.ongoing ? chain(iteration.ongoing, step, step) : step();
  iteration.ongoing = promise;
  return promise;
}

/** @returns {(reader: Reader, preventCancel: boolean) => object} */
export function createIteratorMaker() {
  const prototype = {
    [Symbol.asyncIterator]() {
      return this;
    },
  };
  runtime.define(prototype, Symbol.toStringTag, NAME);
  runtime.defineApis(prototype, 'iterator.', {
    next() {
      const iteration = iterationSlots.of(this);
      const step = inTurn(iteration, () => readNext(iteration));
      return shown('iterator.next', step);
    },
    /** @param {unknown} value */
    return(value) {
      const iteration = iterationSlots.of(this);
      const left = inTurn(iteration, () => leave(iteration, value));
      const step = chain(left, () => ({ done: true, value }));
      return shown('iterator.return', step);
    },
  });
  return (reader, preventCancel) =>
    iterationSlots.create({ prototype }, { reader, preventCancel, isFinished: false });
}
