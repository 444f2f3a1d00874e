/** @import { Deferred, Host, Signal, Timer } from '../types' */
import { abortError, optionalSignal, requireBoolean, requireNumber, requireObject } from '../errors.js';
import { exportApis } from '../members.js';

/** @param {Host} host */
export function createTimersPromises({ runtime, timers }) {
  const { promises } = runtime;

  /**
   * @param {unknown} delay
   * @param {unknown} options
   * @returns {{signal?: Signal, ref: boolean}}
   */
  function checked(delay, options = {}) {
    if (delay !== undefined) requireNumber(runtime, delay, 'delay');
    requireObject(runtime, options, 'options');
    const signal = optionalSignal(runtime, options.signal);
    const { ref = true } = options;
    requireBoolean(runtime, ref, 'options.ref');
    if (signal?.aborted) throw abortError(signal);
    return { signal, ref };
  }

  /** Node guards against a patched `finally` with a promise on either side. @type {(promise: object, cleanUp: () => void) => Promise<unknown>} */
  function guardedFinally(promise, cleanUp) {
    const [inner, outer] = [promises.defer('finally'), promises.defer('finally')];
    promises.react(promise, inner.resolve, inner.reject);
    promises.react(inner.promise.finally(cleanUp), outer.resolve, outer.reject);
    return outer.promise;
  }

  /**
   * @param {string} origin
   * @param {(fire: () => void) => Timer} start
   * @param {unknown} value
   * @param {() => ReturnType<typeof checked>} check
   */
  function settleLater(origin, start, value, check) {
    const { promise, resolve, reject } = promises.defer(origin);
    let options;
    try {
      options = check();
    } catch (error) {
      reject(error);
      return promise;
    }
    const { signal, ref } = options;
    const timer = start(() => resolve(value));
    if (!ref) timer.unref();
    if (!signal) return promise;
    const abort = () => {
      timers.clear(timer);
      reject(abortError(signal));
    };
    signal.addEventListener('abort', abort);
    return guardedFinally(promise, () => signal.removeEventListener('abort', abort));
  }

  /** @type {(delay: unknown, value?: unknown, options?: unknown) => Promise<unknown>} */
  const setTimeout = (delay, value, options) =>
    settleLater(
      'setTimeout',
      (fire) => timers.startTimeout('setTimeout', fire, delay, undefined),
      value,
      () => checked(delay, options),
    );

  /** @type {(value?: unknown, options?: unknown) => Promise<unknown>} */
  const setImmediate = (value, options) =>
    settleLater(
      'setImmediate',
      (fire) => timers.startImmediate('setImmediate', fire, undefined),
      value,
      () => checked(undefined, options),
    );

  /**
   * The interval starts at the first next(), and periods that pass while the loop's body runs are delivered
   * afterwards. Node's is an async generator, so each `await` and `yield` of that costs a microtask here too.
   * @param {unknown} delay
   * @param {unknown} value
   * @param {unknown} options
   */
  function setInterval(delay, value, options) {
    /** @type {{taker: Deferred, isReturn: boolean, given: unknown}[]} */
    const requests = [];
    /** @type {Timer | undefined} */
    let timer;
    /** @type {Signal | undefined} */
    let signal;
    /** @type {Deferred | undefined} */
    let period;
    let untaken = 0;
    let isDone = false;

    function tick() {
      untaken++;
      period?.resolve();
    }
    function cancel() {
      if (timer) timers.clear(timer);
      if (!signal || !period) return;
      const failed = promises.defer('setInterval');
      failed.reject(abortError(signal));
      period.resolve(failed.promise);
    }
    function start() {
      const settings = checked(delay, options);
      signal = settings.signal;
      timer = timers.startTimeout('setInterval', tick, delay, undefined, true);
      if (!settings.ref) timer.unref();
      signal?.addEventListener('abort', cancel);
    }
    function end() {
      isDone = true;
      if (timer) timers.clear(timer);
      signal?.removeEventListener('abort', cancel);
    }

    /** @param {'resolve' | 'reject'} how @param {unknown} outcome */
    function answer(how, outcome) {
      requests.splice(0, 1)[0].taker[how](outcome);
      if (requests.length > 0) serve();
    }
    /** @param {unknown} error */
    function fail(error) {
      end();
      answer('reject', error);
    }
    /** @param {unknown} awaited @param {(result: unknown) => void} proceed */
    function after(awaited, proceed) {
      promises.react(promises.coerce(awaited), proceed, fail, 'setInterval');
    }
    function yieldPeriod() {
      period = undefined;
      untaken--;
      after(value, (result) => answer('resolve', { value: result, done: false }));
    }
    function serve() {
      if (requests[0].isReturn) {
        return after(requests[0].given, (result) => {
          end();
          answer('resolve', { value: result, done: true });
        });
      }
      if (isDone) return answer('resolve', { value: undefined, done: true });
      try {
        if (!timer) start();
      } catch (error) {
        return fail(error);
      }
      if (untaken > 0) return yieldPeriod();
      if (signal?.aborted) return fail(abortError(signal));
      period = promises.defer('setInterval');
      after(period.promise, yieldPeriod);
    }

    /** @param {boolean} isReturn */
    const requester = (isReturn) => (/** @type {unknown} */ given) => {
      const taker = promises.defer('setInterval');
      if (requests.push({ taker, isReturn, given }) === 1) serve();
      return taker.promise;
    };
    const iterator = {
      next: requester(false),
      return: requester(true),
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
