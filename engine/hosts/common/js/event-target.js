// https://dom.spec.whatwg.org/#interface-eventtarget

import { dispatch } from './dispatch.js';
import { eventSlots } from './event.js';
import {
  addListener,
  callbackOf,
  defineTargetKind,
  findListener,
  isTarget,
  listenersOf,
  removeListener,
  showListener,
} from './listeners.js';
import { signalSlots } from './signal-slots.js';
import { defineAccessor, defineInterface, isObject, runtime, toDictionary } from './web-idl.js';

/** A bare `addEventListener(...)` means the global object. @param {unknown} self @returns {EventTarget} */
function targetOf(self) {
  const target = self ?? runtime.global;
  if (!isTarget(target)) throw new TypeError('Illegal invocation');
  return target;
}

/** @param {unknown} options */
const capturesIn = (options) => Boolean(isObject(options) ? options.capture : options);

export class EventTarget {
  /** @param {string} type @param {object | null} callback @param {unknown} [options] */
  addEventListener(type, callback, options) {
    const target = targetOf(this);
    const { once, passive, signal } = toDictionary(options);
    const aborter = signalSlots.find(signal);
    const capture = capturesIn(options);
    const listener = {
      type,
      callback,
      capture,
      once: !!once,
      passive: passive === undefined ? passive : !!passive,
    };
    if (callback === null || aborter?.aborted || findListener(target, type, callback, capture)) return;
    addListener(target, listener);
    aborter?.algorithms.push(() => removeListener(target, listener, 'abort'));
  }

  /** @param {string} type @param {object | null} callback @param {unknown} [options] */
  removeEventListener(type, callback, options) {
    const target = targetOf(this);
    const listener = findListener(target, type, callback, capturesIn(options));
    if (listener) removeListener(target, listener, 'removeEventListener');
    else runtime.note('browser.noSuchListener', type);
  }

  /** @param {import('./event.js').Event} event @returns {boolean} */
  dispatchEvent(event) {
    const slots = eventSlots.of(event);
    if (slots.path.length > 0) throw runtime.apiDialect.eventUnderWay(slots.type);
    slots.isTrusted = false;
    return dispatch(targetOf(this), event);
  }
}

/** @param {EventTarget} target @param {string} type */
const handlerOf = (target, type) => listenersOf(target).find((each) => each.isHandler && each.type === type);

/** @param {EventTarget} target @param {string} type */
export function getHandler(target, type) {
  const handler = handlerOf(target, type);
  return handler ? callbackOf(handler) : null;
}

/**
 * Sets an `on…` handler, which keeps the place among the listeners that the first one took.
 * @param {EventTarget} target
 * @param {string} type
 * @param {unknown} callback Anything but a function removes it.
 * @param {{text: string, compile: () => unknown}} [attribute] In place of a callback.
 */
export function setHandler(target, type, callback, attribute) {
  const existing = handlerOf(target, type);
  if (typeof callback !== 'function' && !attribute) {
    if (existing) removeListener(target, existing, `on${type}`);
    return;
  }
  const handler = { type, callback, compile: attribute?.compile, capture: false, isHandler: true };
  if (existing) {
    runtime.cancel(existing.job ?? 0, `on${type}`);
    showListener(target, Object.assign(existing, handler), attribute?.text);
  } else {
    addListener(target, handler, attribute?.text);
  }
}

/** Defines the `on…` properties of the events that the simulation can fire. @param {EventTarget} prototype @param {string[]} types */
export function defineHandlers(prototype, types) {
  for (const type of types) {
    defineAccessor(
      prototype,
      `on${type}`,
      function () {
        return getHandler(targetOf(this), type);
      },
      function (callback) {
        setHandler(targetOf(this), type, callback);
      },
    );
  }
}

/** @param {EventTarget} target */
function nameOfClass(target) {
  const type = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(target), 'constructor')?.value;
  return typeof type === 'function' ? String(type.name) : 'EventTarget';
}

export function installEventTarget() {
  defineTargetKind(EventTarget.prototype, { label: nameOfClass });
  defineInterface('EventTarget', EventTarget);
}
