/** @import { Callable } from '../../types' */
import host from 'given:host';
import { hiddenPromise } from '../../modules/awaiting.js';

const { runtime } = host;

export const kEmptyObject = Object.freeze({});
export const promisify = { custom: Symbol.for('nodejs.util.promisify.custom') };
export const { inspect } = runtime.library;
export const { addAbortListener } = host.builtin('events');
export const debuglog = () => () => {};
export const deprecate = (/** @type {Callable} */ fn) => fn;

/** @param {unknown[]} signals */
export const AbortSignalAny = (signals) =>
  /** @type {{any: Callable}} */ (runtime.global.AbortSignal).any(signals);

/** @param {Callable} callback @returns {Callable} */
export function once(callback) {
  let isSpent = false;
  return function (...args) {
    if (isSpent) return;
    isSpent = true;
    runtime.apply(callback, this, args);
  };
}

export function createDeferredPromise() {
  const settlers = {};
  const promise = hiddenPromise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
}
