/** @import { Callable, Deferred, Host, LearnerObject, Timer } from '../types' */
import { abortError, invalidArgument } from '../errors.js';
import { exportApis } from '../members.js';

/**
 * @typedef {object} Signal What Node takes for an AbortSignal.
 * @property {unknown} aborted
 * @property {unknown} reason
 * @property {Callable} addEventListener
 * @property {Callable} removeEventListener
 */

/** @param {Host} host */
export function createTimersPromises({ runtime, timers }) {
  const { promises } = runtime;

  /**
   * @param {unknown} options
   * @returns {{signal?: Signal, ref: unknown}}
   */
  function checkedOptions(options = {}) {
    if (typeof options !== 'object' || options === null) {
      throw invalidArgument(runtime, 'options', 'of type object', options);
    }
    const { signal, ref = true } = /** @type {LearnerObject} */ (options);
    if (signal !== undefined && !('aborted' in Object(signal))) {
      throw invalidArgument(runtime, 'options.signal', 'an instance of AbortSignal', signal);
    }
    return { signal: /** @type {Signal | undefined} */ (signal), ref };
  }

  /**
   * @param {string} origin
   * @param {(fire: () => void) => Timer} start
   * @param {unknown} value
   * @param {unknown} options
   */
  function settleLater(origin, start, value, options) {
    const { promise, resolve, reject } = promises.defer(origin);
    let checked;
    try {
      checked = checkedOptions(options);
      if (checked.signal?.aborted) throw abortError(checked.signal);
    } catch (error) {
      reject(error);
      return promise;
    }
    const { signal, ref } = checked;
    const timer = start(() => resolve(value));
    if (!ref) timer.unref();
    if (!signal) return promise;
    const abort = () => {
      timers.clear(timer);
      reject(abortError(signal));
    };
    signal.addEventListener('abort', abort);
    return promise.finally(() => signal.removeEventListener('abort', abort));
  }

  /** @type {(delay: unknown, value?: unknown, options?: unknown) => Promise<unknown>} */
  const setTimeout = (delay, value, options) =>
    settleLater(
      'setTimeout',
      (fire) => timers.startTimeout('setTimeout', fire, delay, undefined),
      value,
      options,
    );

  /** @type {(value?: unknown, options?: unknown) => Promise<unknown>} */
  const setImmediate = (value, options) =>
    settleLater(
      'setImmediate',
      (fire) => timers.startImmediate('setImmediate', fire, undefined),
      value,
      options,
    );

  /**
   * An async iterator. The interval starts at the first next(), and periods that pass while the loop's body
   * runs are delivered afterwards.
   * @param {unknown} delay
   * @param {unknown} value
   * @param {unknown} options
   */
  function setInterval(delay, value, options) {
    /** @type {Deferred[]} */
    const takers = [];
    /** @type {Timer | undefined} */
    let timer;
    /** @type {Signal | undefined} */
    let signal;
    let untaken = 0;
    let isDone = false;

    function serve() {
      while (takers.length > 0 && (untaken > 0 || isDone || signal?.aborted)) {
        const taker = takers.splice(0, 1)[0];
        if (isDone) taker.resolve({ value: undefined, done: true });
        else if (untaken-- > 0) taker.resolve({ value, done: false });
        else if (signal) taker.reject(abortError(signal));
      }
      if (timer && (isDone || signal?.aborted)) timers.clear(timer);
    }
    function tick() {
      untaken++;
      serve();
    }
    function start() {
      const checked = checkedOptions(options);
      signal = checked.signal;
      timer = timers.startTimeout('setInterval', tick, delay, undefined, true);
      if (!checked.ref) timer.unref();
      signal?.addEventListener('abort', serve);
    }
    function take() {
      const taker = promises.defer('setInterval');
      takers.push(taker);
      serve();
      return taker.promise;
    }

    const iterator = {
      next() {
        if (!timer && !isDone) {
          try {
            start();
          } catch (error) {
            isDone = true;
            const { promise, reject } = promises.defer('setInterval');
            reject(error);
            return promise;
          }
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

  return exportApis(
    runtime,
    '',
    {
      setTimeout,
      setImmediate,
      setInterval,
      scheduler: exportApis(runtime, 'scheduler.', {
        wait: (delay, options) => setTimeout(delay, undefined, options),
        yield: () => setImmediate(),
      }),
    },
    { setTimeout: 'timer', setInterval: 'timer' },
  );
}
