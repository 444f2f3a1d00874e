// setTimeout, setInterval and setImmediate, with their Timeout and Immediate objects.
/** @import { Any, AnyFunction, Runtime, JobId, Natives, Timers } from './types' */
import { requireFunction } from './errors.js';

const LONGEST_DELAY = 2 ** 31 - 1;

/**
 * @typedef {object} Handle What a Timeout or an Immediate hides.
 * @property {JobId} job
 * @property {boolean} isReferenced
 * @property {boolean} isCleared
 * @property {boolean} isTimeout
 * @property {(start: number) => void} arm
 * @property {number} [id]
 */

/**
 * @param {Runtime} runtime
 * @param {Natives} natives
 * @returns {Timers}
 */
export function createTimers(runtime, natives) {
  const HANDLE = runtime.hiddenKey('timer');
  /** @type {Record<string, Any>} The timeouts that were converted to a number. */
  const byId = Object.create(null);
  let lastId = 1;

  /** @type {(object: Any) => Handle} */
  const handleOf = (object) => object[HANDLE];

  /**
   * @param {Any} object
   * @param {boolean} isReferenced
   */
  function setReferenced(object, isReferenced) {
    handleOf(object).isReferenced = isReferenced;
    natives.setReferenced(handleOf(object).job, isReferenced);
    return object;
  }

  /**
   * @param {Any} object
   * @param {string} [api]
   */
  function clear(object, api) {
    handleOf(object).isCleared = true;
    object._destroyed = true;
    runtime.cancel(handleOf(object).job, api);
  }

  class Timeout {}
  class Immediate {}
  for (const [Type, prefix] of /** @type {[Any, string][]} */ ([
    [Timeout, 'timeout.'],
    [Immediate, 'immediate.'],
  ])) {
    const name = prefix === 'timeout.' ? 'Timeout' : 'Immediate';
    Object.defineProperty(Type, 'name', { value: name, configurable: true });
    runtime.describeAs(Type.prototype, () => name);
    runtime.defineApis(Type.prototype, prefix, {
      ref() {
        return setReferenced(this, true);
      },
      unref() {
        return setReferenced(this, false);
      },
      hasRef() {
        return handleOf(this).isReferenced;
      },
    });
  }
  runtime.defineApis(Timeout.prototype, 'timeout.', {
    refresh() {
      const handle = handleOf(this);
      if (handle.isCleared) return this;
      runtime.cancel(handle.job, 'refresh');
      handle.arm(natives.timerStartTime());
      return this;
    },
    close() {
      clear(this, 'close');
      return this;
    },
  });
  runtime.define(
    Timeout.prototype,
    Symbol.toPrimitive,
    /** @this {Any} */ function () {
      const handle = handleOf(this);
      handle.id ??= ++lastId;
      byId[handle.id] = this;
      return handle.id;
    },
  );

  /**
   * @param {string} api
   * @param {(timeout: Any) => void} run
   * @param {Any} delay
   * @param {unknown} callback What the card is named after.
   * @param {boolean} [repeats]
   */
  function startTimeout(api, run, delay, callback, repeats = false) {
    const asked = delay === undefined ? 0 : delay * 1;
    const duration = asked >= 1 && asked <= LONGEST_DELAY ? Math.floor(asked) : 1;
    const site = runtime.site();
    let card = 0;

    /** @type {Any} */
    const timeout = new Timeout();
    timeout._idleTimeout = duration;
    timeout._onTimeout = callback;
    timeout._repeat = repeats ? duration : null;

    function fire() {
      const fired = handle.job;
      // The next period counts from before the callback, so a slow callback does not stretch it.
      const start = repeats ? natives.timerStartTime() : 0;
      run(timeout);
      if (handle.isCleared || handle.job !== fired) return;
      if (repeats) handle.arm(start);
      else timeout._destroyed = true;
    }

    /** @type {Handle} */
    const handle = {
      job: 0,
      isReferenced: true,
      isCleared: false,
      isTimeout: true,
      arm(start) {
        const kind = repeats ? 'interval' : 'timeout';
        const detail = `${asked || 0} ms`;
        handle.job = natives.addTimer(
          { kind, queue: 'timer', api, detail, callback, delay: asked || 0, card, site },
          start,
          duration,
          fire,
        );
        card ||= handle.job;
        timeout._destroyed = false;
        natives.setReferenced(handle.job, handle.isReferenced);
      },
    };
    timeout[HANDLE] = handle;
    handle.arm(natives.timerStartTime());
    return timeout;
  }

  /**
   * @param {string} api
   * @param {(immediate: Any) => void} run
   * @param {unknown} callback
   */
  function startImmediate(api, run, callback) {
    /** @type {Any} */
    const immediate = new Immediate();
    immediate._onImmediate = callback;
    immediate._destroyed = false;
    const job = runtime.post({ kind: 'immediate', queue: 'immediate', api, callback }, () => {
      immediate._destroyed = true;
      immediate[HANDLE].isReferenced = false;
      run(immediate);
    });
    immediate[HANDLE] = { job, isCleared: false, isTimeout: false };
    return setReferenced(immediate, true);
  }

  /**
   * @param {AnyFunction} callback
   * @param {unknown[]} args
   */
  function runnerOf(callback, args) {
    requireFunction(runtime, callback);
    return (/** @type {unknown} */ self) => void runtime.invoke(callback, self, args);
  }

  /**
   * @param {string} api
   * @param {boolean} clearsTimeouts
   * @returns {(object: Any) => void}
   */
  const clearer = (api, clearsTimeouts) => (object) => {
    const found = typeof object === 'number' || typeof object === 'string' ? byId[object] : object;
    if (found?.[HANDLE]?.isTimeout === clearsTimeouts) clear(found, api);
  };

  /** @type {Record<string, AnyFunction>} */
  const apis = {
    setTimeout: (callback, delay, ...args) =>
      startTimeout('setTimeout', runnerOf(callback, args), delay, callback),
    setInterval: (callback, delay, ...args) =>
      startTimeout('setInterval', runnerOf(callback, args), delay, callback, true),
    setImmediate: (callback, ...args) => startImmediate('setImmediate', runnerOf(callback, args), callback),
    clearTimeout: clearer('clearTimeout', true),
    clearInterval: clearer('clearInterval', true),
    clearImmediate: clearer('clearImmediate', false),
  };
  for (const name of Object.keys(apis)) apis[name] = runtime.api(name, apis[name]);
  return { apis, startTimeout, startImmediate, clear };
}
