// The state of an AbortSignal, for every API that takes one.

import { declareSlots } from './web-idl.js';

/** @import { AbortSignal } from './abort.js' */
/** @import { HiddenSlots } from './types' */

/**
 * @typedef {object} SignalSlots
 * @property {boolean} aborted
 * @property {unknown} reason
 * @property {((reason: unknown) => void)[]} algorithms They run before the `abort` event.
 * @property {AbortSignal[]} dependents The signals that AbortSignal.any() made of this one.
 * @property {SignalSlots[]} [sources] Of one that it made: those that it follows, none of which it made too.
 */

/** @type {HiddenSlots<SignalSlots>} */
export const signalSlots = declareSlots('AbortSignal');
