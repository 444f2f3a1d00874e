// How Node's EventTarget calls its listeners. There is no tree, so there are no phases. It is written in
// JavaScript, so no tick or microtask runs between two listeners.
/** @import { Listener } from '../../common/js/listeners.js' */
/** @import { Event } from '../../common/js/event.js' */
/** @import { EventTarget } from '../../common/js/types' */
import { eventSlots, PHASES } from '../../common/js/event.js';
import { listenersOf, removeListener } from '../../common/js/listeners.js';
import { isObject, runtime } from '../../common/js/web-idl.js';

/** The other listeners still run, and the process fails afterwards. @param {unknown} error */
function throwInNextTick(error) {
  runtime.note('node.listenerThrew');
  runtime.post({ kind: 'nextTick', queue: 'nextTick', api: 'process.nextTick', callback: 'throw' }, () => {
    throw error;
  });
}

/** @param {Listener} listener @param {EventTarget} target @param {Event} event @returns {unknown} */
function call({ callback, job, takesData }, target, event) {
  const isForData = takesData && eventSlots.of(event).type === 'message';
  if (typeof callback === 'function')
    return runtime.callBack(callback, target, [isForData ? eventSlots.of(event).data : event], job);
  const handleEvent = isObject(callback) ? callback.handleEvent : undefined;
  if (typeof handleEvent !== 'function') return undefined;
  try {
    return runtime.callBack(handleEvent, callback, [event], job);
  } catch (error) {
    // Node calls it from an async function.
    const { promise, reject } = runtime.promises.defer('handleEvent');
    reject(error);
    return promise;
  }
}

/** @param {Listener} listener @param {EventTarget} target @param {Event} event */
function callAndWatch(listener, target, event) {
  const slots = eventSlots.of(event);
  slots.isInPassiveListener = Boolean(listener.passive);
  try {
    const result = call(listener, target, event);
    // Node takes the dispatch for ended as soon as one listener has returned.
    Object.assign(slots, { eventPhase: PHASES.NONE, currentTarget: null, path: [] });
    if (isObject(result) && runtime.promises.stateOf(result))
      runtime.promises.react(result, () => {}, throwInNextTick, 'dispatchEvent');
  } catch (error) {
    throwInNextTick(error);
  }
  slots.isInPassiveListener = false;
}

/** @param {Event} event */
export function callListeners(event) {
  const slots = eventSlots.of(event);
  const [target] = slots.path;
  const present = () => listenersOf(target).filter(({ type }) => type === slots.type);
  Object.assign(slots, { eventPhase: PHASES.AT_TARGET, currentTarget: target });

  // A listener that is added meanwhile runs too, unless the last one added it.
  const listeners = present();
  for (let index = 0; index < listeners.length && !slots.isStoppedAtOnce; index++) {
    if (index > 0 && index === listeners.length - 1)
      listeners.push(...present().filter((each) => !listeners.includes(each)));
    const listener = listeners[index];
    if (listener.isRemoved) continue;
    runtime.noteDispatchVisit(0, 'target', listener.job);
    if (listener.once) removeListener(target, listener);
    callAndWatch(listener, target, event);
  }
}
