// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames

import { timestampOf } from '../../../../common/js/performance.js';
import { failure, runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';

/** @typedef {import('../../../../common/js/web-idl.js').Any} Any */

/** The job for each handle. Handles start at 1. */
const jobs = [0];

/** @param {Any} callback */
function requestAnimationFrame(callback) {
  if (typeof callback !== 'function') {
    throw new TypeError(failure('requestAnimationFrame', 'Window', "parameter 1 is not of type 'Function'."));
  }
  const job = runtime.hold(
    { kind: 'animationFrame', queue: 'frame', api: 'requestAnimationFrame', callback },
    () => {
      runtime.invoke(callback, undefined, [timestampOf(natives().frameTime())]);
    },
  );
  natives().waitForFrame(job);
  return jobs.push(job) - 1;
}

/** @param {Any} handle */
function cancelAnimationFrame(handle) {
  runtime.cancel(jobs[handle | 0] ?? 0, 'cancelAnimationFrame');
}

export default function installAnimationFrames() {
  runtime.defineApis(runtime.global, '', { requestAnimationFrame, cancelAnimationFrame });
}
