// https://w3c.github.io/requestidlecallback/

import { declareSlots, defineInterface, runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { markAsBackground } from '../../scope/scheduler.js';

/** @import { HiddenSlots, SomeFunction } from '../../../../common/js/types' */

/** @type {HiddenSlots<{deadline: number, didTimeout: boolean}>} */
const deadlineSlots = declareSlots('IdleDeadline');

/** The job for each handle. Handles start at 1. */
const jobs = [0];

class IdleDeadline {
  timeRemaining() {
    return Math.max(0, Math.floor((deadlineSlots.of(this).deadline - runtime.readClock()) * 10) / 10);
  }
}

/** @param {SomeFunction} callback @param {{timeout?: number}} [options] */
function requestIdleCallback(callback, { timeout = 0 } = {}) {
  const detail = timeout > 0 ? `within ${timeout} ms` : undefined;
  const job = runtime.hold(
    { kind: 'idleCallback', queue: 'idle', api: 'requestIdleCallback', detail, callback },
    () => {
      const deadline = natives().idleDeadline();
      const slots = { deadline: deadline ?? 0, didTimeout: deadline === undefined };
      runtime.invoke(callback, undefined, [deadlineSlots.create(IdleDeadline, slots)]);
    },
  );
  if (timeout > 0) runtime.reschedule(job, runtime.now() + timeout);
  markAsBackground(job);
  natives().waitForIdle(job);
  return jobs.push(job) - 1;
}

/** @param {number} handle */
function cancelIdleCallback(handle) {
  runtime.cancel(jobs[handle] ?? 0, 'cancelIdleCallback');
}

export default function installIdleCallbacks() {
  deadlineSlots.expose(IdleDeadline.prototype, ['didTimeout']);
  defineInterface('IdleDeadline', IdleDeadline, { prefix: 'deadline.', isAbstract: true });
  runtime.defineApis(runtime.global, '', { requestIdleCallback, cancelIdleCallback });
}
