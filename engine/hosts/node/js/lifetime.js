// How a process ends: uncaught errors, unhandled rejections, `beforeExit` and `exit`.
/** @import { Host } from './types' */
import { loadFailureOf, offerOtherHostFor, reportLoadFailure } from '../../common/js/outcome.js';
import { plainCodedError } from './errors.js';

const UNSETTLED_TOP_LEVEL_AWAIT = 13;

/** @param {Host} host */
export function createLifetime(host) {
  const { runtime, natives, process, timers, warn } = host;
  const logUncaught = runtime.hooks.uncaught;
  /** @typedef {{promise: object, id: number}} Rejection */
  /** @type {Rejection[]} */
  const maybeUnhandled = [];
  /** @type {Rejection[]} */
  const reported = [];
  /** @type {Rejection[]} */
  const handledLate = [];
  let rejectionCount = 0;
  let isMainModulePending = false;

  /**
   * Returns whether anything listened.
   * @param {string} type
   * @param {unknown[]} args
   */
  function emit(type, ...args) {
    if (!process._events?.[type]) return false;
    runtime.note('node.emits', type, 'processEvent');
    return process.emit(type, ...args);
  }

  /**
   * @param {'finished' | 'exited' | 'crashed'} how
   * @param {unknown} [code]
   * @param {{error: unknown, rejected?: object}} [crash]
   */
  function exit(how, code, crash) {
    if (code !== undefined) process.exitCode = code;
    if (!process._exiting) {
      process._exiting = true;
      emit('exit', process.exitCode ?? 0);
      // The queues are never served again, but V8 still finishes the microtasks of a natural end.
      if (how === 'finished') runtime.checkpoint();
    }
    const exitCode = Number(process.exitCode ?? 0);
    if (host.endWorker) {
      host.endWorker(how, exitCode, crash?.error);
    } else {
      if (crash) logUncaught(crash.error, crash.rejected);
      natives.startPool();
      natives.endProcess(how, exitCode);
    }
    runtime.throwIfHalted();
  }

  function recover() {
    natives.noteRecovery();
    if (process._exiting) return;
    runtime.note('node.recovers');
    timers.startImmediate('setImmediate', () => {}, 'noop');
  }

  /**
   * @param {unknown} error
   * @param {string} origin
   * @param {object} [rejected] The promise, for a rejection.
   */
  function triggerUncaughtException(error, origin, rejected) {
    let fatal = error;
    offerOtherHostFor(error);
    try {
      emit('uncaughtExceptionMonitor', error, origin);
      if (emit('uncaughtException', error, origin)) return recover();
    } catch (errorOfHandler) {
      fatal = errorOfHandler;
      process._exiting = true;
    }
    if (!host.endWorker) reportLoadFailure(loadFailureOf(fatal));
    exit('crashed', 1, { error: fatal, rejected: fatal === error ? rejected : undefined });
  }

  /** @param {unknown} reason */
  function errorOfRejection(reason) {
    if (typeof reason === 'object' && reason !== null && Object.hasOwn(reason, 'stack')) return reason;
    const shown = typeof reason === 'string' ? reason : runtime.preview(reason);
    const error = plainCodedError(
      Error,
      'ERR_UNHANDLED_REJECTION',
      'This error originated either by throwing inside of an async function without a catch block, or by ' +
        'rejecting a promise which was not handled with .catch(). The promise rejected with the reason ' +
        `"${shown}".`,
    );
    error.name = 'UnhandledPromiseRejection';
    return error;
  }

  runtime.hooks.uncaught = (error) => triggerUncaughtException(error, 'uncaughtException');
  runtime.hooks.trackRejection = (promise, operation) => {
    if (operation === 'reject') {
      maybeUnhandled.push({ promise, id: ++rejectionCount });
    } else {
      const index = reported.findIndex((rejection) => rejection.promise === promise);
      if (index >= 0) handledLate.push(...reported.splice(index, 1));
    }
  };
  process.exit = runtime.api('process.exit', (...args) => {
    if (args.length > 0) process.exitCode = args[0];
    exit('exited');
  });

  return {
    /** Returns whether a listener may have queued more ticks or microtasks. */
    processRejections() {
      if (handledLate.length + maybeUnhandled.length === 0) return false;
      for (const { promise, id } of handledLate.splice(0, handledLate.length)) {
        if (emit('rejectionHandled', promise)) continue;
        warn(
          `Promise rejection was handled asynchronously (rejection id: ${id})`,
          'PromiseRejectionHandledWarning',
        );
      }
      const isUnhandled = (/** @type {Rejection} */ { promise }) =>
        !runtime.promises.stateOf(promise)?.isHandled;
      for (const rejection of maybeUnhandled.splice(0, maybeUnhandled.length).filter(isUnhandled)) {
        const { promise } = rejection;
        const state = runtime.promises.stateOf(promise);
        if (!state) continue;
        reported.push(rejection);
        offerOtherHostFor(state.value);
        if (emit('unhandledRejection', state.value, promise)) continue;
        runtime.note('node.unhandledRejection', runtime.preview(state.value));
        triggerUncaughtException(errorOfRejection(state.value), 'unhandledRejection', promise);
      }
      return true;
    },
    /** @param {number} unit @param {() => void} onDone */
    runMainModule(unit, onDone) {
      isMainModulePending = true;
      const settle = () => {
        isMainModulePending = false;
      };
      const fail = (/** @type {unknown} */ error) => {
        settle();
        triggerUncaughtException(error, 'unhandledRejection');
      };
      runtime.runModule(unit, fail, () => {
        settle();
        onDone();
      });
    },
    beforeExit: () => void emit('beforeExit', process.exitCode ?? 0),
    exit() {
      if (isMainModulePending) runtime.note('node.unsettledAwait');
      exit('finished', isMainModulePending ? (process.exitCode ?? UNSETTLED_TOP_LEVEL_AWAIT) : undefined);
    },
  };
}
