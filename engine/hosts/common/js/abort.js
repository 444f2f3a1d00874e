// https://dom.spec.whatwg.org/#aborting-ongoing-activities

import { fire } from './dispatch.js';
import { domException } from './dom-exception.js';
import { defineHandlers, EventTarget } from './event-target.js';
import { defineTargetKind } from './listeners.js';
import {
  createInstance,
  defineInterface,
  exposeSlots,
  findSlots,
  printFields,
  setSlots,
  slotsOf,
} from './web-idl.js';

/** @typedef {import('./web-idl.js').Any} Any */

/**
 * @typedef {object} SignalSlots
 * @property {boolean} aborted
 * @property {unknown} reason
 * @property {((reason: unknown) => void)[]} algorithms They run before the `abort` event.
 * @property {Any[]} dependents The signals that AbortSignal.any() made of this one.
 */

/**
 * @typedef {object} AbortHost What differs between the browser and Node.
 * @property {(delay: number, abort: () => void) => void} setTimer For AbortSignal.timeout().
 * @property {string} abortMessage
 * @property {string} timeoutMessage
 */

/** @type {AbortHost} */
let host;

/** @param {unknown} value @returns {SignalSlots | undefined} Undefined unless it is an AbortSignal. */
export function signalSlots(value) {
  const slots = findSlots(value);
  return slots?.algorithms ? slots : undefined;
}

/** @param {{prototype: object}} [type] A subclass. @returns {Any} */
export const createSignal = (type = AbortSignal) =>
  createInstance(type, { aborted: false, reason: undefined, algorithms: [], dependents: [] });

/** https://dom.spec.whatwg.org/#abortsignal-signal-abort @param {Any} signal @param {unknown} [given] */
export function signalAbort(signal, given) {
  if (slotsOf(signal).aborted) return;
  const reason = given === undefined ? domException('AbortError', host.abortMessage) : given;
  for (const each of markAborted(signal, reason, [])) {
    /** @type {SignalSlots} */
    const slots = slotsOf(each);
    for (const algorithm of slots.algorithms.splice(0)) algorithm(reason);
    fire(each, 'abort');
  }
}

/** @param {Any} signal @param {unknown} reason @param {Any[]} marked @returns {Any[]} */
function markAborted(signal, reason, marked) {
  /** @type {SignalSlots} */
  const slots = slotsOf(signal);
  if (slots.aborted) return marked;
  slots.aborted = true;
  slots.reason = reason;
  marked.push(signal);
  for (const dependent of slots.dependents) markAborted(dependent, reason, marked);
  return marked;
}

export class AbortSignal extends EventTarget {
  /** @param {unknown} [reason] */
  static abort(reason) {
    const signal = createSignal();
    signalAbort(signal, reason);
    return signal;
  }

  /** @param {unknown} delay */
  static timeout(delay) {
    const signal = createSignal();
    const abort = () => signalAbort(signal, domException('TimeoutError', host.timeoutMessage));
    host.setTimer(Math.max(0, Math.trunc(Number(delay)) || 0), abort);
    return signal;
  }

  /** @param {Iterable<unknown>} signals */
  static any(signals) {
    const combined = createSignal();
    for (const source of Array.from(signals)) {
      const slots = signalSlots(source);
      if (!slots) throw new TypeError("Failed to convert value to 'AbortSignal'.");
      if (slots.aborted) markAborted(combined, slots.reason, []);
      else slots.dependents.push(combined);
    }
    return combined;
  }

  throwIfAborted() {
    const { aborted, reason } = slotsOf(this);
    if (aborted) throw reason;
  }
}

export class AbortController {
  constructor() {
    setSlots(this, { signal: createSignal() });
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    signalAbort(slotsOf(this).signal, reason);
  }
}

/** @param {AbortHost} abortHost */
export function installAbort(abortHost) {
  host = abortHost;
  exposeSlots(AbortSignal.prototype, ['aborted', 'reason']);
  defineHandlers(AbortSignal.prototype, ['abort']);
  defineTargetKind(AbortSignal.prototype, { label: () => 'signal' });
  printFields(AbortSignal.prototype, ['aborted']);
  defineInterface('AbortSignal', AbortSignal, { prefix: 'signal.', isAbstract: true });

  exposeSlots(AbortController.prototype, ['signal']);
  printFields(AbortController.prototype, ['signal']);
  defineInterface('AbortController', AbortController, { prefix: 'controller.' });
}
