// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames

import { timestampOf } from '../../../../common/js/performance.js';
import { callbackArgument, runtime, toLong } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';

/** The job for each handle. Handles start at 1. */
const jobs = [0];

/** @param {unknown} given */
function requestAnimationFrame(given) {
  const callback = callbackArgument(given, 'requestAnimationFrame', 'Window');
  const job = runtime.hold(
    { kind: 'animationFrame', queue: 'frame', api: 'requestAnimationFrame', callback },
    () => {
      runtime.invoke(callback, undefined, [timestampOf(natives().frameTime())]);
    },
  );
  natives().waitForFrame(job);
  return jobs.push(job) - 1;
}

/** @param {unknown} handle */
function cancelAnimationFrame(handle) {
  runtime.cancel(jobs[toLong(handle)] ?? 0, 'cancelAnimationFrame');
}

export default function installAnimationFrames() {
  runtime.defineApis(runtime.global, '', { requestAnimationFrame, cancelAnimationFrame });
}
