// Node's own ticks and timers. They are true to their queues, and named for what they do.
/** @import { Chore, Emitter, SomeFunction } from '../types' */
import host from 'given:host';

const { runtime } = host;

/** @param {Chore} chore @param {() => unknown} run @param {string} [detail] */
export function inTick(chore, run, detail) {
  if (host.process._exiting) return;
  runtime.post({ kind: 'nextTick', queue: 'nextTick', api: 'process.nextTick', chore, detail }, run);
}

/** @param {Pick<Emitter, 'emit'>} emitter @param {string} type @param {unknown[]} args */
export function emitInTick(emitter, type, ...args) {
  inTick('emit', () => emitter.emit(type, ...args), type);
}

/** @param {unknown} callback Anything but a function is passed over. @param {unknown[]} args */
export function callInTick(callback, ...args) {
  inTick('callBack', () => typeof callback === 'function' && runtime.apply(callback, undefined, args));
}

/** @param {Chore} chore @param {() => void} run */
export const inImmediate = (chore, run) =>
  host.timers.startImmediate('setImmediate', run, undefined, { chore });

/** It does not keep the process alive. @param {Chore} chore @param {() => void} run @param {number} ms */
export const afterDelay = (chore, run, ms) =>
  host.timers.startTimeout('setTimeout', run, ms, undefined, false, { chore, startsUnreferenced: true });

/** @param {number} context @param {SomeFunction} fn @param {unknown} self @param {ArrayLike<unknown>} args */
export function runInContext(context, fn, self, args) {
  const outer = runtime.asyncContext();
  runtime.setAsyncContext(context);
  try {
    return runtime.apply(fn, self, args);
  } finally {
    runtime.setAsyncContext(outer);
  }
}

/** Whenever it is called, AsyncLocalStorage has the stores that it has now. @param {SomeFunction} fn */
export function keepingContext(fn, context = runtime.asyncContext()) {
  return /** @this {unknown} @param {unknown[]} args */ function (...args) {
    return runInContext(context, fn, this, args);
  };
}
