// https://wicg.github.io/scheduling-apis/

import { AbortController, AbortSignal, controllerSlots, createSignal } from '../../../common/js/abort.js';
import { fire } from '../../../common/js/dispatch.js';
import { defineEventType } from '../../../common/js/event.js';
import { defineHandlers } from '../../../common/js/event-target.js';
import {
  callbackArgument,
  declareSlots,
  defineInterface,
  failure,
  runtime,
  toDictionary,
} from '../../../common/js/web-idl.js';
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

/** @param {unknown} priority @param {string} method @param {string} type */
function checkedPriority(priority, method, type) {
  if (typeof RANKS[String(priority)] === 'number') return String(priority);
  const reason = `The provided value '${priority}' is not a valid enum value of type TaskPriority.`;
  throw new TypeError(failure(method, type, reason));
}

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
  /** @param {unknown} callback @param {unknown} [options] */
  postTask(callback, options = {}) {
    try {
      const { priority, signal, delay } = toDictionary(options);
      const task = {
        callback: callbackArgument(callback, 'postTask', 'Scheduler'),
        delay: Math.trunc(Number(delay)) || 0,
      };
      const state = {
        signal,
        priority: priority ? checkedPriority(priority, 'postTask', 'Scheduler') : undefined,
      };
      return scheduleTask('postTask', state, task);
    } catch (error) {
      const { promise, reject } = runtime.promises.defer('postTask');
      reject(error);
      return promise;
    }
  }

  yield() {
    return scheduleTask('yield', states[natives().originTask()] ?? {}, {});
  }
}

class TaskSignal extends AbortSignal {}

class TaskController extends AbortController {
  /** @param {unknown} [options] */
  constructor(options = {}) {
    super();
    const { priority = 'user-visible' } = toDictionary(options);
    const signal = createSignal(TaskSignal);
    taskSignalSlots.of(signal).priority = checkedPriority(priority, 'constructor', 'TaskController');
    taskSignalSlots.of(signal).onPriorityChange = [];
    controllerSlots.set(this, { signal });
  }

  /** @param {unknown} priority */
  setPriority(priority) {
    const { signal } = controllerSlots.of(this);
    const slots = taskSignalSlots.of(signal);
    const previousPriority = slots.priority;
    slots.priority = checkedPriority(priority, 'setPriority', 'TaskController');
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
