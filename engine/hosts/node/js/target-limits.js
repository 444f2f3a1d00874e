// Node warns of an EventTarget with many listeners of one type, as it does of an EventEmitter.
/** @import { EventTarget } from '../../common/js/types' */
/** @import { Hiding, Host } from './types' */
import { kindOf, listenersOf } from '../../common/js/listeners.js';

/** @typedef {EventTarget & Hiding<{most: number, hasWarned: boolean}>} LimitedTarget */

/** @type {symbol} */
let limitKey;
/** @type {Host['EventEmitter']} */
let EventEmitter;

/** @param {EventTarget} target */
export function limitOfTarget(target) {
  const isSignal = Reflect.get(target, Symbol.toStringTag) === 'AbortSignal';
  return (
    /** @type {LimitedTarget} */ (target)[limitKey]?.most ?? (isSignal ? 0 : EventEmitter.defaultMaxListeners)
  );
}

/** @param {EventTarget} target @param {number} most */
export function setLimitOfTarget(target, most, hasWarned = false) {
  /** @type {LimitedTarget} */ (target)[limitKey] = { most, hasWarned };
}

/** @param {Host} host */
export function installTargetLimits(host) {
  const { runtime } = host;
  limitKey = runtime.hiddenKey('listenerLimit');
  EventEmitter = host.EventEmitter;

  /** @param {EventTarget} target @param {string} type */
  function warnOfLeak(target, type) {
    const most = limitOfTarget(target);
    if (most === 0 || /** @type {LimitedTarget} */ (target)[limitKey]?.hasWarned) return;
    const count = listenersOf(target).filter((listener) => listener.type === type).length;
    if (count <= most) return;
    setLimitOfTarget(target, most, true);
    const message =
      `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ` +
      `${target.constructor.name}. MaxListeners is ${most}. Use events.setMaxListeners() to increase limit`;
    host.warn(
      Object.assign(new Error(message), { name: 'MaxListenersExceededWarning', target, type, count }),
    );
  }
  for (const name of ['EventTarget', 'AbortSignal']) {
    const { prototype } = /** @type {{prototype: EventTarget}} */ (runtime.global[name]);
    kindOf(prototype).onListenerAdded = warnOfLeak;
  }
}
