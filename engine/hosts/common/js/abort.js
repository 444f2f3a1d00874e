// https://dom.spec.whatwg.org/#aborting-ongoing-activities

import { fire } from './dispatch.js';
import { domException } from './dom-exception.js';
import { defineHandlers, EventTarget } from './event-target.js';
import { defineTargetKind } from './listeners.js';
import { signalSlots } from './signal-slots.js';
import { declareSlots, defineInterface, printFields, runtime } from './web-idl.js';

/** @import { HiddenSlots, InterfaceObject } from './types' */

/** @typedef {(delay: number, abort: () => void) => void} SetTimer The host's, for AbortSignal.timeout(). */

/** @type {SetTimer} */
let setTimer;

/** @type {HiddenSlots<{signal: AbortSignal}>} */
export const controllerSlots = declareSlots('AbortController');

/** @param {InterfaceObject<AbortSignal>} [type] A subclass. @returns {AbortSignal} */
export const createSignal = (type = AbortSignal) =>
  signalSlots.create(type, { aborted: false, reason: undefined, algorithms: [], dependents: [] });

/** https://dom.spec.whatwg.org/#abortsignal-signal-abort @param {AbortSignal} signal @param {unknown} [given] */
export function signalAbort(signal, given) {
  if (signalSlots.of(signal).aborted) return;
  const reason = given === undefined ? domException('AbortError', runtime.apiDialect.abortMessage) : given;
  for (const each of markAborted(signal, reason, [])) {
    const slots = signalSlots.of(each);
    for (const algorithm of slots.algorithms.splice(0)) algorithm(reason);
    fire(each, 'abort');
  }
}

/** @param {AbortSignal} signal @param {unknown} reason @param {AbortSignal[]} marked @returns {AbortSignal[]} */
function markAborted(signal, reason, marked) {
  const slots = signalSlots.of(signal);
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
    const abort = () => signalAbort(signal, domException('TimeoutError', runtime.apiDialect.timeoutMessage));
    setTimer(Math.max(0, Math.trunc(Number(delay)) || 0), abort);
    return signal;
  }

  /** @param {Iterable<unknown>} signals */
  static any(signals) {
    const combined = createSignal();
    Array.from(signals).forEach((source, index) => {
      const slots = signalSlots.find(source);
      if (!slots) throw runtime.apiDialect.notASignalAt(index, source);
      if (slots.aborted) markAborted(combined, slots.reason, []);
      else slots.dependents.push(combined);
    });
    return combined;
  }

  throwIfAborted() {
    const { aborted, reason } = signalSlots.of(this);
    if (aborted) throw reason;
  }
}

export class AbortController {
  constructor() {
    controllerSlots.set(this, { signal: createSignal() });
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    signalAbort(controllerSlots.of(this).signal, reason);
  }
}

/** @param {SetTimer} setHostTimer */
export function installAbort(setHostTimer) {
  setTimer = setHostTimer;
  signalSlots.expose(AbortSignal.prototype, ['aborted', 'reason']);
  defineHandlers(AbortSignal.prototype, ['abort']);
  defineTargetKind(AbortSignal.prototype, { label: () => 'signal' });
  printFields(AbortSignal.prototype, ['aborted']);
  defineInterface('AbortSignal', AbortSignal, { prefix: 'signal.', isAbstract: true });

  controllerSlots.expose(AbortController.prototype, ['signal']);
  printFields(AbortController.prototype, ['signal']);
  defineInterface('AbortController', AbortController, { prefix: 'controller.' });
}
