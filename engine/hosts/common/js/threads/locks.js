// navigator.locks. The manager itself is shared by all threads: see lock_manager.h.
// https://w3c.github.io/web-locks/

import { signalSlots } from '../signal-slots.js';
import { domException } from '../dom-exception.js';
import { declareSlots, defineInterface, failure, printFields, runtime, toDictionary } from '../web-idl.js';
import { threadNatives } from './natives.js';

/** @import { HiddenSlots, LearnerObject } from '../types' */

const QUERY_MS = 0.5;

/** @type {HiddenSlots<{name: string, mode: unknown}>} */
const lockSlots = declareSlots('Lock');

class Lock {}

/** @param {string} reason */
const message = (reason) => failure('request', 'LockManager', reason);

/** @param {string} name @param {LearnerObject} options @returns {unknown} An error, if any. */
function faultOf(name, { signal, ifAvailable }) {
  if (name[0] === '-') return domException('NotSupportedError', message("Names cannot start with '-'."));
  if (signal && ifAvailable) {
    return domException(
      'NotSupportedError',
      message("The 'signal' and 'ifAvailable' options cannot be used together."),
    );
  }
  return signalSlots.find(signal)?.reason;
}

class LockManager {
  /** @param {unknown} lockName @param {unknown[]} rest */
  request(lockName, ...rest) {
    const callback = /** @type {import('../types').Callable} */ (rest[Math.min(rest.length, 2) - 1]);
    const {
      mode = 'exclusive',
      signal,
      ifAvailable = false,
      steal,
    } = toDictionary(rest.length > 1 && rest[0]);
    if (steal) runtime.refuse('The "steal" option of navigator.locks.request');
    const name = String(lockName);
    const { promises } = runtime;
    const { promise, resolve, reject } = promises.defer('locks.request');
    const fault = faultOf(name, { signal, ifAvailable });
    if (fault !== undefined) {
      reject(fault);
      return promise;
    }

    const natives = threadNatives();
    let isAnswered = false;
    /** @param {(outcome: unknown) => void} settle @returns {(outcome: unknown) => void} */
    const releaseAnd = (settle) => (outcome) => {
      natives.releaseLock(job);
      // Chromium settles the request's promise in a task of its own.
      runtime.post({ kind: 'lock', queue: 'lock', api: 'lock released', detail: name }, () =>
        settle(outcome),
      );
    };
    const job = runtime.hold({ kind: 'lock', queue: 'lock', api: 'lock', detail: name, callback }, () => {
      isAnswered = true;
      const lock = natives.isLockHeld(job) ? lockSlots.create(Lock, { name, mode }) : null;
      let held;
      try {
        held = promises.coerce(runtime.callBack(callback, undefined, [lock]));
      } catch (error) {
        held = promises.create('locks.request');
        promises.reject(held, error);
      }
      promises.react(held, releaseAnd(resolve), releaseAnd(reject), 'release lock');
    });
    natives.requestLock(job, name, mode === 'shared', Boolean(ifAvailable));
    signalSlots.find(signal)?.algorithms.push((reason) => {
      if (isAnswered) return;
      runtime.cancel(job, 'abort');
      natives.releaseLock(job);
      reject(reason);
    });
    return promise;
  }

  query() {
    const { promise, resolve } = runtime.promises.defer('locks.query');
    runtime.schedule({ kind: 'lock', queue: 'lock', api: 'locks.query' }, runtime.now() + QUERY_MS, () =>
      resolve(JSON.parse(threadNatives().queryLocks())),
    );
    return promise;
  }
}

/** @param {object} navigator */
export function installLocks(navigator) {
  lockSlots.expose(Lock.prototype, ['name', 'mode']);
  printFields(Lock.prototype, ['name', 'mode']);
  defineInterface('Lock', Lock, { isAbstract: true });
  defineInterface('LockManager', LockManager, { prefix: 'navigator.locks.', isAbstract: true });
  runtime.define(navigator, 'locks', new LockManager());
}
