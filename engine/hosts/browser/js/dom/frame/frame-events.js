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

/** @param {FrameEvent} event @param {EventTarget} target */
const jobFor = ({ type, label, init, interfaceName }, target) =>
  runtime.hold({ kind: 'event', queue: 'frame', api: type, detail: label }, () => {
    services.fire(target, type, init, interfaceName);
  });

/** @param {FrameEvent} event */
export function fireInNextFrame(event) {
  const [target] = event.path();
  if (pending.some((each) => each.target === target && each.event.type === event.type)) return;
  const hasJob = isHeard(event);
  pending.push({ event, target, hasJob });
  if (hasJob) natives().waitForFrame(jobFor(event, target), 'scrollEvents');
  else natives().requestObservedFrame();
}

/** The others are in the queue already. These have found a listener since they were raised. */
export function queueFrameEvents() {
  for (const { event, target, hasJob } of pending) {
    if (hasJob || !isHeard(event)) continue;
    natives().announceStep();
    runtime.enqueue(jobFor(event, target));
  }
  pending = [];
}

/** For what is found out during the step itself. @param {FrameEvent} event */
export function fireInThisFrame(event) {
  if (!isHeard(event)) return;
  natives().announceStep();
  runtime.enqueue(jobFor(event, event.path()[0]));
}
