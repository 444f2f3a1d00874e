// Wrong beliefs about timers.

import given from 'given:beliefs';
import { isProgramsTimer, runNow, SHORTEST_DELAY, timerNatives } from './jobs.js';

/** @import { Seams } from '../../../../runtime/js/belief' */
/** @import { JobId } from '../../../../runtime/js/runtime' */

const { runtime, loop } = given;
const { startTimer, addTimer } = timerNatives;

/** Code that takes no longer than this is over before anyone expects a timer to come. */
const MOMENT_MS = 1;

export function zeroDelayRunsNow() {
  /** @param {JobId} job */
  function runIfUndelayed(job) {
    const timer = loop.jobOf(job);
    if (isProgramsTimer(timer) && timer.kind === 'timeout' && timer.delay <= 0) runNow(job);
  }
  if (startTimer) {
    timerNatives.startTimer = (job, wait, period) => {
      const due = startTimer(job, wait, period);
      runIfUndelayed(job);
      return due;
    };
  } else if (addTimer) {
    timerNatives.addTimer = (spec, start, duration, run) => {
      const job = addTimer(spec, start, duration, run);
      runIfUndelayed(job);
      return job;
    };
  }
}

export function timersIgnoreDelay() {
  if (startTimer) {
    timerNatives.startTimer = (job, wait, period) =>
      isProgramsTimer(loop.jobOf(job)) ? startTimer(job, 0, 0) : startTimer(job, wait, period);
  } else if (addTimer) {
    timerNatives.addTimer = (spec, start, duration, run) => {
      const isIgnored = isProgramsTimer({ api: spec.api, isChore: spec.chore !== undefined });
      return addTimer(spec, start, isIgnored ? SHORTEST_DELAY : duration, run);
    };
  }
}

/** @param {Seams} seams */
export function timersInterrupt(seams) {
  /** The cards of the jobs that stand interrupted. An interval does not interrupt itself. @type {JobId[]} */
  const interrupted = [];

  seams.interrupt = () => {
    // Timers that fall due together still run one after the other, unless the first takes long.
    const earliest = loop.latestTaskStart() + MOMENT_MS;
    if (runtime.now() < earliest) return earliest;
    interrupted.push(loop.jobOf(runtime.runningJob()).card);
    let next = 0;
    for (const job of loop.jobsIn('timer')) {
      const timer = loop.jobOf(job);
      if (!isProgramsTimer(timer) || interrupted.includes(timer.card)) {
        next ||= runtime.now() + MOMENT_MS;
      } else if (runtime.now() < timer.created + MOMENT_MS) {
        next = timer.created + MOMENT_MS;
        break;
      } else if (loop.isQueued(job)) {
        runNow(job);
      }
    }
    interrupted.pop();
    return next;
  };
}
