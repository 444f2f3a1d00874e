// https://streams.spec.whatwg.org/#abstract-opdef-readablestreamdefaulttee

import { ignore, inMicrotask, pending, resolve, upon } from './promises.js';
import { Readable, Reader } from './readable.js';

/** @param {Readable} stream One that is not locked. @returns {Readable[]} */
export function tee(stream) {
  const reader = new Reader(stream);
  const cancelled = pending();
  /** @type {unknown[]} */
  const reasons = [undefined, undefined];
  let cancelCount = 0;
  let isReading = false;
  let readsAgain = false;

  /** @param {unknown} chunk */
  function share(chunk) {
    readsAgain = false;
    for (const branch of branches) branch.enqueue(chunk);
    isReading = false;
    if (readsAgain) pull();
  }
  /** @param {(branch: Readable) => void} end */
  function endBoth(end) {
    for (const branch of branches) end(branch);
    if (cancelCount < branches.length) resolve(cancelled);
  }
  function pull() {
    readsAgain = isReading;
    if (isReading) return;
    isReading = true;
    reader.read({
      onChunk: (chunk) => inMicrotask(() => share(chunk)),
      onClose: () => endBoth((branch) => branch.requestClose()),
      onError: ignore,
    });
  }
  /** @type {Readable[]} */
  const branches = reasons.map((_, index) => {
    /** @param {unknown} reason */
    function cancel(reason) {
      reasons[index] = reason;
      if (++cancelCount === branches.length) resolve(cancelled, stream.cancel(reasons));
      return cancelled;
    }
    return new Readable({ pull, cancel }, { highWaterMark: 1 }).start();
  });
  upon(reader.closed, ignore, (error) => endBoth((branch) => branch.fail(error)));
  return branches;
}
