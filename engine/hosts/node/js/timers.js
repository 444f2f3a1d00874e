// setTimeout, setInterval and setImmediate, with their Timeout and Immediate objects.
/** @import { Callable, Hiding, JobId, JobSpec, LearnerObject, Natives, Runtime, Timer, Timers } from './types' */
import { requireFunction } from './errors.js';
import { DISPOSE } from './members.js';

const LONGEST_DELAY = 2 ** 31 - 1;

/**
 * @typedef {object} TimerState What a Timeout or an Immediate hides.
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
 * @param {import('./types').Warn} warn
 * @returns {Timers}
 */
export function createTimers(runtime, natives, warn) {
  const STATE = runtime.hiddenKey('timer');
  /** @type {Record<string, LearnerObject>} The timeouts that were converted to a number. */
  const byId = Object.create(null);
  let lastId = 1;
  /** @type {Record<string, boolean>} */
  const hasWarned = {};

  /** @param {LearnerObject} timer */
  const stateOf = (timer) => /** @type {TimerState} */ (timer[STATE]);

  /**
   * @template {LearnerObject} T
   * @param {T} object
   * @param {boolean} isReferenced
   */
  function setReferenced(object, isReferenced) {
    stateOf(object).isReferenced = isReferenced;
    natives.setReferenced(stateOf(object).job, isReferenced);
    return object;
  }

  /**
   * @param {LearnerObject} object
   * @param {string} [api]
   */
  function clear(object, api) {
    const state = stateOf(object);
    state.isCleared = true;
    object._destroyed = true;
    runtime.cancel(state.job, api);
    if (state.isTimeout) {
      natives.removeTimer(state.job, !state.isReferenced);
      Object.assign(object, { _onTimeout: null, _idleTimeout: -1 });
    } else {
      state.isReferenced = false;
      object._onImmediate = null;
    }
  }

  /** @param {number} asked */
  function warnOfDelay(asked) {
    const [type, reason] =
      asked > LONGEST_DELAY
        ? ['TimeoutOverflowWarning', 'does not fit into a 32-bit signed integer']
        : asked < 0
          ? ['TimeoutNegativeWarning', 'is a negative number']
          : ['TimeoutNaNWarning', 'is not a number'];
    if (!hasWarned[type]) warn(`${asked} ${reason}.\nTimeout duration was set to 1.`, type);
    hasWarned[type] = !(asked > LONGEST_DELAY);
  }

  /** @type {(prototype: object, prefix: string, methods: Record<string, Callable<LearnerObject>>) => void} */
  const defineMethods = runtime.defineApis;

  class Timeout {}
  class Immediate {}
  for (const Type of [Timeout, Immediate]) {
    const name = Type === Timeout ? 'Timeout' : 'Immediate';
    Object.defineProperty(Type, 'name', { value: name, configurable: true });
    runtime.describeAs(Type.prototype, () => name);
    runtime.define(
      Type.prototype,
      DISPOSE,
      /** @this {LearnerObject} */ function () {
        clear(this, 'dispose');
      },
    );
    defineMethods(Type.prototype, `${name.toLowerCase()}.`, {
      ref() {
        return Type === Immediate && this._destroyed ? this : setReferenced(this, true);
      },
      unref() {
        return setReferenced(this, false);
      },
      hasRef() {
        return stateOf(this).isReferenced;
      },
    });
  }
  defineMethods(Timeout.prototype, 'timeout.', {
    refresh() {
      const state = stateOf(this);
      if (state.isCleared) return this;
      state.arm(natives.timerStartTime());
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
    /** @this {LearnerObject} */ function () {
      const state = stateOf(this);
      state.id ??= ++lastId;
      byId[state.id] = this;
      return state.id;
    },
  );
  // What each instance is given needs no stand-in.
  for (const name of ['_idleTimeout', '_onTimeout', '_repeat', '_destroyed'])
    runtime.define(Timeout.prototype, name, undefined);
  for (const name of ['_onImmediate', '_destroyed']) runtime.define(Immediate.prototype, name, undefined);
  runtime.surface.conform(Timeout, 'Timeout', undefined, 'timeout.');
  runtime.surface.conform(Immediate, 'Immediate', undefined, 'immediate.');

  /**
   * @param {string} api
   * @param {(timeout: Timer) => void} run
   * @param {unknown} delay
   * @param {unknown} callback What the card is named after.
   * @param {boolean} [repeats]
   * @param {Partial<JobSpec>} [own] For a timer of Node's own.
   */
  function startTimeout(api, run, delay, callback, repeats = false, own = {}) {
    const asked = delay === undefined ? 0 : /** @type {number} */ (delay) * 1;
    const duration = asked >= 1 && asked <= LONGEST_DELAY ? Math.floor(asked) : 1;
    if (!(asked >= 0 && asked <= LONGEST_DELAY)) warnOfDelay(asked);
    const site = runtime.site();
    let card = 0;

    const timeout = /** @type {Timer} */ (new Timeout());
    timeout._idleTimeout = duration === Math.floor(asked) ? asked : duration;
    timeout._onTimeout = callback;
    timeout._repeat = repeats ? timeout._idleTimeout : null;

    function fire() {
      const fired = state.job;
      // The next period counts from before the callback, so a slow callback does not stretch it.
      const start = repeats ? natives.timerStartTime() : 0;
      try {
        run(timeout);
      } finally {
        if (repeats && !state.isCleared) state.arm(start);
        else if (state.job === fired) timeout._destroyed = true;
      }
    }

    /** @type {TimerState} */
    const state = {
      job: 0,
      isReferenced: !own.startsUnreferenced,
      isCleared: false,
      isTimeout: true,
      arm(start) {
        const kind = repeats ? 'interval' : 'timeout';
        const detail = `${asked || 0} ms`;
        runtime.cancel(state.job, 'refresh');
        natives.removeTimer(state.job, true);
        state.job = natives.addTimer(
          {
            kind,
            queue: 'timer',
            api,
            detail,
            callback,
            delay: asked || 0,
            card,
            site,
            chore: own.chore,
            startsUnreferenced: !state.isReferenced,
          },
          start,
          duration,
          fire,
        );
        card ||= state.job;
        timeout._destroyed = false;
        natives.setReferenced(state.job, state.isReferenced);
      },
    };
    timeout[STATE] = state;
    state.arm(natives.timerStartTime());
    return timeout;
  }

  /**
   * @param {string} api
   * @param {(immediate: Timer) => void} run
   * @param {unknown} callback
   * @param {Partial<JobSpec>} [own]
   */
  function startImmediate(api, run, callback, own = {}) {
    const immediate = /** @type {Timer} */ (new Immediate());
    immediate._onImmediate = callback;
    immediate._destroyed = false;
    const job = runtime.post(
      { kind: 'immediate', queue: 'immediate', api, callback, chore: own.chore },
      () => {
        immediate._destroyed = true;
        stateOf(immediate).isReferenced = false;
        try {
          run(immediate);
        } finally {
          immediate._onImmediate = null;
        }
      },
    );
    immediate[STATE] = { job, isCleared: false, isTimeout: false };
    return setReferenced(immediate, true);
  }

  /**
   * @param {unknown} callback
   * @param {unknown[]} args
   */
  function runnerOf(callback, args) {
    requireFunction(runtime, callback);
    return (/** @type {unknown} */ self) => void runtime.callBack(callback, self, args);
  }

  /**
   * @param {string} api
   * @param {boolean} clearsTimeouts
   * @returns {Callable}
   */
  const clearer = (api, clearsTimeouts) => (object) => {
    const found = typeof object === 'number' || typeof object === 'string' ? byId[object] : object;
    const timer = /** @type {(LearnerObject & Hiding<TimerState>) | undefined} */ (found);
    if (timer?.[STATE]?.isTimeout === clearsTimeouts) clear(timer, api);
  };

  /** @type {Record<string, Callable>} */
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
  /** @type {import('../../../runtime/js/runtime').ApiRoles} */
  const roles = { setTimeout: 'timer', setInterval: 'timer', clearTimeout: 'clear', clearInterval: 'clear' };
  for (const name of Object.keys(apis)) apis[name] = runtime.api(name, apis[name], undefined, roles[name]);
  return { apis, startTimeout, startImmediate, clear };
}
