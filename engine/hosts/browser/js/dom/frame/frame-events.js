// The events that wait for the next frame, at most one of each type for a target.
// https://drafts.csswg.org/cssom-view/#events

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { services } from '../window-services.js';

/** @import { EventTarget } from '../../../../common/js/types' */

/**
 * @typedef {object} FrameEvent
 * @property {string} type
 * @property {string} label Of its target.
 * @property {() => EventTarget[]} path The target, and all others that may hear it.
 * @property {object} [init]
 * @property {"MediaQueryListEvent"} [interfaceName]
 */

/** @type {{event: FrameEvent, target: EventTarget, hasJob: boolean}[]} */
let pending = [];

/** @param {FrameEvent} event */
const isHeard = ({ type, path }) => path().some((target) => services.hasListener(target, type));

/** @param {FrameEvent} event @returns {import('../../../../../runtime/js/runtime').JobSpec} */
const specOf = ({ type, label }) => ({ kind: 'event', queue: 'frame', api: type, detail: label });

/** @param {FrameEvent} event */
const firing =
  ({ path, type, init, interfaceName }) =>
  () => {
    services.fire(path()[0], type, init, interfaceName);
  };

/** @param {FrameEvent} event */
export function fireInNextFrame(event) {
  const [target] = event.path();
  if (pending.some((each) => each.target === target && each.event.type === event.type)) return;
  const hasJob = isHeard(event);
  pending.push({ event, target, hasJob });
  if (hasJob) natives().waitForFrame(runtime.hold(specOf(event), firing(event)), 'scrollEvents');
  else natives().requestObservedFrame();
}

/** The others are in the queue already. These have found a listener since they were raised. */
export function queueFrameEvents() {
  for (const { event, hasJob } of pending) if (!hasJob) fireInThisFrame(event);
  pending = [];
}

/** For what is found out during the step itself. @param {FrameEvent} event */
export function fireInThisFrame(event) {
  if (!isHeard(event)) return;
  natives().announceStep();
  runtime.post(specOf(event), firing(event));
}
