// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers, as Chromium does it.

import { runtime, toLong } from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';

/** @import { JobSpec, SomeFunction } from '../../../../runtime/js/runtime' */

/**
 * @typedef {object} Timer
 * @property {number} id
 * @property {JobSpec} spec
 * @property {() => void} run
 * @property {number} level How many timers deep it was set, counting itself.
 * @property {number} job
 */

// The standard starts to clamp one level sooner.
const DEEPEST_UNCLAMPED_LEVEL = 6;
const CLAMPED_MS = 4;

/** @type {Record<number, Timer | undefined>} */
const active = Object.create(null);
let lastId = 0;
let lastRun = { job: -1, level: 0 };

/** @param {Timer} timer */
function delayOf({ spec: { delay = 0 }, level }) {
  return level > DEEPEST_UNCLAMPED_LEVEL ? Math.max(delay, CLAMPED_MS) : delay;
}

/** A timer of the host's own, for an API such as AbortSignal.timeout().
 * @param {string} api @param {number} delay @param {() => void} run @returns {number} */
export function setHostTimer(api, delay, run) {
  const job = runtime.hold({ kind: 'timeout', queue: 'timer', api, detail: `${delay} ms`, delay }, run);
  natives().startTimer(job, delay, 0);
  return job;
}

/** @param {Timer} timer @param {number} wait @param {number} [period] From an interval's second tick on. */
function arm(timer, wait, period = 0) {
  timer.job = runtime.hold(timer.spec, () => {
    lastRun = { job: timer.job, level: timer.level };
    if (timer.spec.kind === 'interval') repeat(timer, due);
    else delete active[timer.id];
    timer.run();
  });
  const due = natives().startTimer(timer.job, wait, period);
}

/** An interval keeps to its grid, and skips the ticks that it has missed. @param {Timer} timer @param {number} due */
function repeat(timer, due) {
  timer.level++;
  timer.spec.card ??= timer.job;
  const period = delayOf(timer);
  arm(timer, period === 0 ? 0 : period - ((runtime.now() - due) % period), period);
}

/** A handler that is not a function is code to run. @param {SomeFunction | string} handler @param {unknown[]} args */
function actionFor(handler, args) {
  if (typeof handler !== 'string') return () => void runtime.invoke(handler, runtime.global, args);
  if (handler === 'undefined' || handler === 'null') return () => {};
  return () => runtime.runScript(runtime.load({ name: 'timer code', text: handler, throws: true }));
}

/** @param {'timeout' | 'interval'} kind @param {unknown} handler @param {unknown} timeout @param {unknown[]} args */
function startTimer(kind, handler, timeout, args) {
  const callback = typeof handler === 'function' ? handler : String(handler);
  const delay = Math.max(0, toLong(timeout));
  if (handler === undefined) runtime.note('browser.timerWithoutCallback');
  /** @type {Timer} */
  const timer = {
    id: ++lastId,
    spec: {
      kind,
      queue: 'timer',
      api: kind === 'interval' ? 'setInterval' : 'setTimeout',
      detail: `${delay} ms`,
      callback,
      isCode: typeof handler !== 'function',
      delay,
      site: runtime.site(),
    },
    run: actionFor(callback, args),
    level: (natives().currentTask() === lastRun.job ? lastRun.level : 0) + 1,
    job: 0,
  };
  active[timer.id] = timer;
  arm(timer, delayOf(timer));
  return timer.id;
}

/** Either function clears either kind. @param {unknown} handle @param {string} api */
function clearTimer(handle, api) {
  const timer = active[toLong(handle)];
  if (!timer) return;
  delete active[timer.id];
  runtime.cancel(timer.job, api);
}

export function installTimers() {
  runtime.defineApis(
    runtime.global,
    '',
    {
      /** @param {unknown} handler @param {unknown} timeout @param {unknown[]} args */
      setTimeout: (handler, timeout, ...args) => startTimer('timeout', handler, timeout, args),
      /** @param {unknown} handler @param {unknown} timeout @param {unknown[]} args */
      setInterval: (handler, timeout, ...args) => startTimer('interval', handler, timeout, args),
      /** @param {unknown} handle */
      clearTimeout: (handle) => clearTimer(handle, 'clearTimeout'),
      /** @param {unknown} handle */
      clearInterval: (handle) => clearTimer(handle, 'clearInterval'),
    },
    { setTimeout: 'timer', setInterval: 'timer', clearTimeout: 'clear', clearInterval: 'clear' },
  );
}
