// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames

import { timestampOf } from '../../../../common/js/performance.js';
import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';

/** The job for each handle. Handles start at 1. */
const jobs = [0];

/** @param {import('../../../../common/js/types').Callable} callback */
function requestAnimationFrame(callback) {
  const job = runtime.hold(
    { kind: 'animationFrame', queue: 'frame', api: 'requestAnimationFrame', callback },
    () => {
      runtime.invoke(callback, undefined, [timestampOf(natives().frameTime())]);
    },
  );
  natives().waitForFrame(job, 'animationFrames');
  return jobs.push(job) - 1;
}

/** @param {number} handle */
function cancelAnimationFrame(handle) {
  runtime.cancel(jobs[handle] ?? 0, 'cancelAnimationFrame');
}

export default function installAnimationFrames() {
  runtime.defineApis(runtime.global, '', { requestAnimationFrame, cancelAnimationFrame });
}
