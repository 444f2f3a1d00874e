// A stream's own promises. None is in a panel until it is handed to the program, and their jobs are drawn quietly.

import { runtime } from '../../../common/js/web-idl.js';

/** @typedef {Promise<unknown>} Pending */
/** @typedef {(value: unknown) => unknown} Step */

export const ignore = () => {};
export const pending = () => runtime.promises.createHidden();

/** @param {Pending} promise @param {unknown} [value] @returns {Pending} */
export function resolve(promise, value) {
  if (runtime.promises.stateOf(value)) adopt(promise, /** @type {Pending} */ (value));
  else runtime.promises.resolve(promise, value);
  return promise;
}

/** It takes the language's two microtasks, but tells of neither. @param {Pending} promise @param {Pending} leader */
function adopt(promise, leader) {
  inMicrotask(() =>
    upon(
      leader,
      (value) => resolve(promise, value),
      (error) => reject(promise, error),
    ),
  );
}

/** @param {Pending} promise @param {unknown} reason */
export function reject(promise, reason) {
  runtime.promises.reject(promise, reason);
  return promise;
}

/** For `closed` and `ready`, which a program need not watch. @param {Pending} promise @param {unknown} reason */
export function rejectSilently(promise, reason) {
  runtime.promises.markHandled(promise);
  return reject(promise, reason);
}

export const resolved = () => resolve(pending());

/** @param {unknown} reason */
export const rejected = (reason) => reject(pending(), reason);

/** @param {Pending} promise */
export const isPending = (promise) => runtime.promises.stateOf(promise)?.state === 'pending';

/** @param {Pending} promise @param {Step} onFulfilled @param {Step} [onRejected] */
export const upon = (promise, onFulfilled, onRejected = ignore) =>
  runtime.promises.reactQuietly(promise, onFulfilled, onRejected);

/** @param {() => void} run */
export const inMicrotask = (run) => upon(resolved(), run);

/** `promise.then`. @param {Pending} promise @param {Step} onFulfilled @param {Step} [onRejected] */
export function chain(promise, onFulfilled, onRejected) {
  const derived = pending();
  /** @param {Step} step @returns {Step} */
  const settleBy = (step) => (value) => {
    try {
      resolve(derived, step(value));
    } catch (error) {
      reject(derived, error);
    }
  };
  upon(promise, settleBy(onFulfilled), onRejected ? settleBy(onRejected) : (error) => reject(derived, error));
  return derived;
}

/**
 * Unlike the standard, Chromium takes a promise that `run` returns as it is, which saves two microtasks.
 * @param {() => unknown} run
 */
export function attempt(run) {
  try {
    return runtime.promises.coerce(run());
  } catch (error) {
    return rejected(error);
  }
}

/** @param {string} origin @param {Pending} promise */
export function shown(origin, promise) {
  runtime.promises.reveal(promise, origin);
  return promise;
}

/** @param {string} origin @param {() => Promise<unknown>} run What it throws is a rejection. */
export function promising(origin, run) {
  try {
    return shown(origin, run());
  } catch (error) {
    return shown(origin, rejected(error));
  }
}
