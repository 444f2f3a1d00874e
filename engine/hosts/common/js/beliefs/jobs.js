// Running jobs out of their turn, in either host.

import given from 'given:beliefs';

/** @import { JobFacts } from '../../../../runtime/js/belief' */
/** @import { JobId, JobSpec } from '../../../../runtime/js/runtime' */

/**
 * @typedef {object} TimerNatives A browser has the first, and Node the others.
 * @property {(job: JobId, wait: number, period: number) => number} [startTimer]
 * @property {(spec: JobSpec, start: number, duration: number, run: () => void) => JobId} [addTimer]
 * @property {(job: JobId, keepsList: boolean) => void} [removeTimer]
 */

const { runtime, core, loop } = given;

export const timerNatives = /** @type {TimerNatives} */ (runtime.natives);

/** Node has no timer under 1 ms, so there that delay is as good as none. */
export const SHORTEST_DELAY = timerNatives.addTimer ? 1 : 0;

/** Not one that the host sets for itself. @param {{api: string, isChore: boolean}} job */
export const isProgramsTimer = ({ api, isChore }) =>
  !isChore && (api === 'setTimeout' || api === 'setInterval');

/** @param {JobId} job */
export function runNow(job) {
  timerNatives.removeTimer?.(job, false);
  loop.runJob(job);
}

/** @param {JobFacts} task */
export function readyTime(task) {
  if (!isProgramsTimer(task)) return task.rank;
  return task.delay > SHORTEST_DELAY ? task.due : task.created;
}

/** The one that has been ready longest. A timer without a delay is ready once set, whatever the host adds. */
export function oldestReadyTask() {
  let oldest;
  const waiting = loop.jobOf(loop.nextTimer());
  if (isProgramsTimer(waiting) && waiting.delay <= SHORTEST_DELAY) oldest = waiting;
  for (const id of loop.firstTasks()) {
    const task = loop.jobOf(id);
    if (oldest === undefined || readyTime(task) <= readyTime(oldest)) oldest = task;
  }
  return oldest;
}

/** One step of a loop that turns while the code on the stack stands still. */
export function runNextJob() {
  const job = loop.firstIn('nextTick') || loop.firstIn('microtask') || oldestReadyTask()?.id;
  if (job) runNow(job);
  else if (!loop.sleepUntilAlarm()) core.refuse('Under this belief, the program would wait for ever.');
}
