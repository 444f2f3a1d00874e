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
  const { dependents } = signalSlots.of(signal);
  for (const each of [signal, ...dependents].filter((one) => markAborted(one, reason))) {
    const slots = signalSlots.of(each);
    for (const algorithm of slots.algorithms.splice(0)) algorithm(reason);
    fire(each, 'abort');
  }
}

/** @param {AbortSignal} signal @param {unknown} reason @returns {boolean} False if it was aborted already. */
function markAborted(signal, reason) {
  const slots = signalSlots.of(signal);
  if (slots.aborted) return false;
  slots.aborted = true;
  slots.reason = reason;
  return true;
}

export class AbortSignal extends EventTarget {
  /** @param {unknown} [reason] */
  static abort(reason) {
    const signal = createSignal();
    signalAbort(signal, reason);
    return signal;
  }

  /** @param {number} delay */
  static timeout(delay) {
    const signal = createSignal();
    const abort = () => signalAbort(signal, domException('TimeoutError', runtime.apiDialect.timeoutMessage));
    setTimer(delay, abort);
    return signal;
  }

  /** https://dom.spec.whatwg.org/#create-a-dependent-abort-signal @param {unknown[]} signals */
  static any(signals) {
    const combined = createSignal();
    const given = signals.map(signalSlots.of);
    const aborted = given.find((slots) => slots.aborted);
    if (aborted) markAborted(combined, aborted.reason);
    const sources = aborted ? [] : given.flatMap((slots) => slots.sources ?? [slots]);
    for (const source of sources) source.dependents.push(combined);
    signalSlots.of(combined).sources = sources;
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
