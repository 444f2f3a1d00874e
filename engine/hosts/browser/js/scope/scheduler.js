// https://wicg.github.io/scheduling-apis/

import { AbortController, AbortSignal, controllerSlots, createSignal } from '../../../common/js/abort.js';
import { fire } from '../../../common/js/dispatch.js';
import { defineEventType } from '../../../common/js/event.js';
import { defineHandlers } from '../../../common/js/event-target.js';
import { declareSlots, defineInterface, runtime } from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';

/** @import { HiddenSlots, JobSpec, SomeFunction } from '../../../common/js/types' */

/**
 * @typedef {object} SchedulingState What scheduler.yield() inherits from the task that it is called in.
 * @property {string} [priority] Without one, the signal's counts.
 * @property {unknown} [signal]
 */

/**
 * @typedef {object} PrioritySlots What a TaskSignal adds to the slots of an AbortSignal.
 * @property {string} [priority]
 * @property {(() => void)[]} [onPriorityChange]
 */

/** @type {HiddenSlots<import('../../../common/js/signal-slots.js').SignalSlots & PrioritySlots>} */
const taskSignalSlots = declareSlots('AbortSignal');

// Far enough apart that no waiting time makes up for a priority. Other tasks are user-visible.
const RANK_STEP = 1e9;
/** @type {Record<string, number>} */
const RANKS = { 'user-blocking': -2 * RANK_STEP, 'user-visible': 0, background: 2 * RANK_STEP };

/** @type {Record<number, SchedulingState>} By job. */
const states = {};

/** What yields in this job goes on with the lowest priority. @param {number} job */
export function markAsBackground(job) {
  states[job] = { priority: 'background' };
}

/** @param {SchedulingState} state @returns {string} */
const priorityOf = ({ priority, signal }) =>
  priority ?? taskSignalSlots.find(signal)?.priority ?? 'user-visible';

/**
 * @param {string} api
 * @param {SchedulingState} state
 * @param {{callback?: SomeFunction, delay?: number}} task A continuation has no callback, and goes ahead of the
 *   tasks of its priority.
 */
function scheduleTask(api, state, { callback, delay = 0 }) {
  const { promise, resolve, reject } = runtime.promises.defer(api);
  const signal = taskSignalSlots.find(state.signal);
  if (signal?.aborted) {
    reject(signal.reason);
    return promise;
  }
  /** @type {number | undefined} */
  let due;
  const site = runtime.site();
  let job = 0;
  let hasStarted = false;

  function run() {
    hasStarted = true;
    try {
      resolve(callback && runtime.callBack(callback));
    } catch (error) {
      reject(error);
    }
  }
  function submit() {
    const detail = priorityOf(state);
    const rank = RANKS[detail] - (callback ? 0 : RANK_STEP);
    /** @type {JobSpec} */
    const spec = {
      kind: 'postedTask',
      queue: 'scheduler',
      api,
      detail,
      callback,
      delay,
      rank,
      card: job,
      site,
    };
    const wait = due === undefined ? delay : due - runtime.now();
    job =
      wait > 0
        ? runtime.hold(spec, run)
        : runtime.post({ ...spec, rank: rank + natives().zeroDelayRank() }, run);
    if (wait > 0) due = natives().startTimer(job, wait, 0);
    states[job] = state;
  }
  submit();

  signal?.algorithms.push((reason) => {
    runtime.cancel(job, 'abort');
    reject(reason);
  });
  if (signal && !state.priority) {
    signal.onPriorityChange?.push(() => {
      if (hasStarted || signal.aborted) return;
      runtime.cancel(job, 'setPriority');
      submit();
    });
  }
  return promise;
}

class Scheduler {
  /** @param {SomeFunction} callback @param {SchedulingState & {delay?: number}} [options] */
  postTask(callback, { priority, signal, delay } = {}) {
    return scheduleTask('postTask', { priority, signal }, { callback, delay });
  }

  yield() {
    return scheduleTask('yield', states[natives().originTask()] ?? {}, {});
  }
}

class TaskSignal extends AbortSignal {}

class TaskController extends AbortController {
  constructor({ priority = 'user-visible' } = {}) {
    super();
    const signal = createSignal(TaskSignal);
    taskSignalSlots.of(signal).priority = priority;
    taskSignalSlots.of(signal).onPriorityChange = [];
    controllerSlots.set(this, { signal });
  }

  /** @param {string} priority */
  setPriority(priority) {
    const { signal } = controllerSlots.of(this);
    const slots = taskSignalSlots.of(signal);
    const previousPriority = slots.priority;
    slots.priority = priority;
    if (slots.priority === previousPriority) return;
    for (const moveTask of slots.onPriorityChange ?? []) moveTask();
    fire(signal, 'prioritychange', { previousPriority }, 'TaskPriorityChangeEvent');
  }
}

export function installScheduler() {
  defineInterface('Scheduler', Scheduler, { prefix: 'scheduler.', isAbstract: true });
  runtime.define(runtime.global, 'scheduler', new Scheduler());
  taskSignalSlots.expose(TaskSignal.prototype, ['priority']);
  defineHandlers(TaskSignal.prototype, ['prioritychange']);
  defineInterface('TaskSignal', TaskSignal, { isAbstract: true });
  defineInterface('TaskController', TaskController, { prefix: 'controller.' });
  defineEventType('TaskPriorityChangeEvent', { previousPriority: 'user-visible' });
}
