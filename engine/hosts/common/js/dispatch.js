// https://dom.spec.whatwg.org/#concept-event-dispatch, without shadow trees.

import { cancelEvent, createEvent, eventSlots, PHASES } from './event.js';
import { callbackOf, hasListener, kindOf, listenersOf, removeListener } from './listeners.js';
import { isObject, runtime } from './web-idl.js';

/** @import { Event } from './event.js' */
/** @import { EventInit, EventInterface } from './event-fields' */
/** @import { EventTarget } from './types' */
/** @import { Listener } from './listeners.js' */

/**
 * @typedef {object} DispatchOptions
 * @property {boolean} [skipsCheckpoints] Microtasks wait even if the stack empties between listeners.
 * @property {EventTarget} [shownTarget] `load` is fired at the window, but names the document as its target.
 */

/** @type {Event | undefined} */
let eventInListener;

/** What `window.event` shows. */
export const currentEvent = () => eventInListener;

/**
 * @param {EventTarget} target
 * @param {Event} event
 * @param {DispatchOptions} [options]
 * @returns {boolean} False if a listener cancelled it.
 */
export function dispatch(target, event, options = {}) {
  const slots = eventSlots.of(event);
  const path = pathFrom(target, slots.type);
  slots.target = options.shownTarget ?? target;
  slots.path = path;
  const activation = kindOf(target).activate?.(target, slots);

  // An event that nobody listens to would only add steps in which nothing happens.
  const isHeard = path.some((stop) => hasListener(stop, slots.type));
  const row = isHeard ? recordBeginning(slots, path) : 0;
  if (isHeard) (runtime.apiDialect.callListeners ?? travel)(event, options);

  Object.assign(slots, { eventPhase: PHASES.NONE, currentTarget: null, path: [] });
  const action = slots.defaultPrevented ? undefined : activation;
  if (isHeard) runtime.noteDispatchEnd(row, action?.name, path.length > 1);
  if (action) action.run();
  else activation?.undo?.();
  return !slots.defaultPrevented;
}

/**
 * Makes a trusted event and dispatches it.
 * @template {EventInterface} [Name='Event']
 * @param {EventTarget} target
 * @param {string} type
 * @param {EventInit<Name>} [init]
 * @param {Name} [interfaceName]
 */
export const fire = (target, type, init, interfaceName) =>
  dispatch(target, createEvent(type, init, interfaceName));

/** @param {EventTarget} target @param {string} type @returns {EventTarget[]} */
function pathFrom(target, type) {
  const path = [];
  /** @type {EventTarget | null | undefined} */
  let stop;
  for (stop = target; stop; stop = kindOf(stop).parent?.(stop, type)) path.push(stop);
  return path;
}

/** @param {import('./event.js').EventSlots} slots @param {EventTarget[]} path @returns {number} */
function recordBeginning(slots, path) {
  const stops = path.map((stop) => ({
    node: kindOf(stop).node?.(stop) ?? 0,
    label: kindOf(stop).label(stop),
  }));
  const row = runtime.natives.addDispatch(slots.type, stops.reverse(), slots.isTrusted, slots.bubbles);
  runtime.noteDispatchBegin(row, path.length > 1);
  return row;
}

/** Down the path and up again. @param {Event} event @param {DispatchOptions} options */
function travel(event, options) {
  const slots = eventSlots.of(event);
  const { length } = slots.path;
  for (let index = length - 1; index >= 0; index--) visit(event, index, true, options);
  for (let index = 0; index < (slots.bubbles ? length : 1); index++) visit(event, index, false, options);
  slots.isStopped = false;
  slots.isStoppedAtOnce = false;
}

/**
 * https://dom.spec.whatwg.org/#concept-event-listener-invoke
 * @param {Event} event
 * @param {number} index Into the path.
 * @param {boolean} capture
 * @param {DispatchOptions} options
 */
function visit(event, index, capture, options) {
  const slots = eventSlots.of(event);
  if (slots.isStopped) return;
  const target = slots.path[index];
  const way = capture ? PHASES.CAPTURING_PHASE : PHASES.BUBBLING_PHASE;
  slots.eventPhase = index === 0 ? PHASES.AT_TARGET : way;
  slots.currentTarget = target;
  const depth = slots.path.length - 1 - index;
  const phase = index === 0 ? 'target' : way === PHASES.CAPTURING_PHASE ? 'capture' : 'bubble';
  runtime.noteDispatchVisit(depth, phase);

  for (const listener of listenersOf(target)) {
    if (listener.isRemoved || listener.type !== slots.type || listener.capture !== capture) continue;
    runtime.noteDispatchVisit(depth, phase, listener.job);
    if (listener.once) removeListener(target, listener);
    const outerEvent = eventInListener;
    eventInListener = event;
    slots.isInPassiveListener = Boolean(listener.passive);
    callListener(listener, target, event);
    // This does nothing while a script is on the stack: the difference between a real click and click().
    if (!options.skipsCheckpoints) runtime.checkpoint();
    slots.isInPassiveListener = false;
    eventInListener = outerEvent;
    if (slots.isStoppedAtOnce) return;
  }
}

/** @param {Listener} listener @param {EventTarget} target @param {Event} event */
function callListener(listener, target, event) {
  const callback = callbackOf(listener);
  if (listener.isHandler) callHandler(listener, target, event);
  else if (typeof callback === 'function') runtime.invoke(callback, target, [event], listener.job);
  else if (isObject(callback)) {
    const { handleEvent } = callback;
    if (typeof handleEvent === 'function') runtime.invoke(handleEvent, callback, [event], listener.job);
  }
}

/**
 * https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm
 * @param {Listener} listener
 * @param {EventTarget} target
 * @param {Event} event
 */
function callHandler({ callback, job }, target, event) {
  if (typeof callback !== 'function') return;
  const slots = eventSlots.of(event);
  const isOnError = target === runtime.global && slots.type === 'error' && slots.lineno !== undefined;
  const args = isOnError ? [slots.message, slots.filename, slots.lineno, slots.colno, slots.error] : [event];
  if (runtime.invoke(callback, target, args, job) === isOnError) cancelEvent(slots, 'handlerResult');
}
