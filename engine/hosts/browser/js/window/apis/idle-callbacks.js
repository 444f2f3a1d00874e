// https://w3c.github.io/requestidlecallback/

import {
  createInstance,
  defineInterface,
  exposeSlots,
  failure,
  runtime,
  slotsOf,
} from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';

/** @typedef {import('../../../../common/js/web-idl.js').Any} Any */

/** The job for each handle. Handles start at 1. */
const jobs = [0];

class IdleDeadline {
  timeRemaining() {
    return Math.max(0, Math.floor((slotsOf(this).deadline - runtime.readClock()) * 10) / 10);
  }
}

/** @param {Any} callback @param {Any} [options] */
function requestIdleCallback(callback, options) {
  if (typeof callback !== 'function') {
    throw new TypeError(failure('requestIdleCallback', 'Window', "parameter 1 is not of type 'Function'."));
  }
  const timeout = options?.timeout >>> 0;
  const detail = timeout > 0 ? `within ${timeout} ms` : undefined;
  const job = runtime.hold(
    { kind: 'idleCallback', queue: 'idle', api: 'requestIdleCallback', detail, callback },
    () => {
      const deadline = natives().idleDeadline();
      const slots = { deadline: deadline ?? 0, didTimeout: deadline === undefined };
      runtime.invoke(callback, undefined, [createInstance(IdleDeadline, slots)]);
    },
  );
  if (timeout > 0) runtime.reschedule(job, runtime.now() + timeout);
  natives().waitForIdle(job);
  return jobs.push(job) - 1;
}

/** @param {Any} handle */
function cancelIdleCallback(handle) {
  runtime.cancel(jobs[handle | 0] ?? 0, 'cancelIdleCallback');
}

export default function installIdleCallbacks() {
  exposeSlots(IdleDeadline.prototype, ['didTimeout']);
  defineInterface('IdleDeadline', IdleDeadline, { prefix: 'deadline.', isAbstract: true });
  runtime.defineApis(runtime.global, '', { requestIdleCallback, cancelIdleCallback });
}
