/** @import { Any, Host } from '../types' */
import { abortError } from '../errors.js';
import { exportApis } from '../members.js';

/** @param {Host} host */
export function createTimersPromises({ runtime, timers }) {
  const { promises } = runtime;

  /**
   * @param {string} origin
   * @param {(fire: () => void) => Any} start
   * @param {unknown} value
   * @param {{ signal?: Any, ref?: boolean }} [options]
   */
  function settleLater(origin, start, value, { signal, ref = true } = {}) {
    const { promise, resolve, reject } = promises.defer(origin);
    if (signal?.aborted) {
      reject(abortError(signal));
      return promise;
    }
    const handle = start(() => resolve(value));
    if (!ref) handle.unref();
    if (!signal) return promise;
    const abort = () => {
      timers.clear(handle);
      reject(abortError(signal));
    };
    signal.addEventListener('abort', abort);
    return promise.finally(() => signal.removeEventListener('abort', abort));
  }

  /** @type {(delay: unknown, value?: unknown, options?: Any) => Promise<unknown>} */
  const setTimeout = (delay, value, options) =>
    settleLater(
      'setTimeout',
      (fire) => timers.startTimeout('setTimeout', fire, delay, 'resolve'),
      value,
      options,
    );

  /** @type {(value?: unknown, options?: Any) => Promise<unknown>} */
  const setImmediate = (value, options) =>
    settleLater(
      'setImmediate',
      (fire) => timers.startImmediate('setImmediate', fire, 'resolve'),
      value,
      options,
    );

  /**
   * An async iterator. The interval starts at the first next(), and periods that pass while the loop's body
   * runs are delivered afterwards.
   * @param {unknown} delay
   * @param {unknown} value
   * @param {{ signal?: Any, ref?: boolean }} [options]
   */
  function setInterval(delay, value, { signal, ref = true } = {}) {
    /** @type {ReturnType<typeof promises.defer>[]} */
    const takers = [];
    /** @type {Any} */
    let handle;
    let untaken = 0;
    let isDone = false;

    function serve() {
      while (takers.length > 0 && (untaken > 0 || isDone || signal?.aborted)) {
        const taker = takers.splice(0, 1)[0];
        if (isDone) taker.resolve({ value: undefined, done: true });
        else if (untaken-- > 0) taker.resolve({ value, done: false });
        else taker.reject(abortError(signal));
      }
      if (handle && (isDone || signal?.aborted)) timers.clear(handle);
    }
    function tick() {
      untaken++;
      serve();
    }
    function take() {
      const taker = promises.defer('setInterval');
      takers.push(taker);
      serve();
      return taker.promise;
    }

    const iterator = {
      next() {
        if (!handle && !isDone) {
          handle = timers.startTimeout('setInterval', tick, delay, 'resolve', true);
          if (!ref) handle.unref();
          signal?.addEventListener('abort', serve);
        }
        return take();
      },
      return() {
        isDone = true;
        return take();
      },
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }

  return exportApis(runtime, '', {
    setTimeout,
    setImmediate,
    setInterval,
    scheduler: exportApis(runtime, 'scheduler.', {
      wait: (/** @type {unknown} */ delay, /** @type {Any} */ options) =>
        setTimeout(delay, undefined, options),
      yield: () => setImmediate(),
    }),
  });
}
