// Errors and rejections that nothing caught.
// https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors

import { dispatch, fire } from '../../../common/js/dispatch.js';
import { createEvent, defineEventType } from '../../../common/js/event.js';
import { hasListener } from '../../../common/js/listeners.js';
import {
  installOutcome,
  loadFailureOf,
  offerOtherHostFor,
  reportLoadFailure,
} from '../../../common/js/outcome.js';
import { isObject, runtime } from '../../../common/js/web-idl.js';
import { afterCheckpoint } from './checkpoint.js';

/** @import { EventFields, EventInit } from '../../../common/js/event-fields' */
/** @import { Hiding } from '../../../common/js/types' */

/** @typedef {EventFields['ErrorEvent']} ErrorReport */

const NODE_GLOBALS =
  'process require module exports global Buffer setImmediate clearImmediate __dirname __filename';

/** @type {(report: ErrorReport) => void} */
let onUnhandledError;
let isReporting = false;

/** @type {object[]} */
const aboutToBeNotified = [];
/** @type {symbol} */
let wasReportedKey;

/** @param {unknown} error */
function describe(error) {
  if (error instanceof Error) return Error.prototype.toString.call(error);
  return isObject(error) ? Object.prototype.toString.call(error) : String(error);
}

/** @param {unknown} error */
function reportException(error) {
  offerOtherHostFor(error);
  const { file = '', line = 0, column = 0 } = runtime.positionOf(error) ?? {};
  const report = {
    message: `Uncaught ${describe(error)}`,
    filename: file,
    lineno: line,
    colno: column,
    error,
  };
  if (isReporting || !isHandledByListener(report)) onUnhandledError(report);
}

/** @param {ErrorReport} report */
function isHandledByListener(report) {
  if (!hasListener(runtime.global, 'error')) return false;
  const event = createEvent('error', { ...report, cancelable: true }, 'ErrorEvent');
  isReporting = true;
  // Chromium reports an error before it leaves the callback, so pending microtasks wait.
  const goesOn = dispatch(runtime.global, event, { skipsCheckpoints: true });
  isReporting = false;
  return !goesOn;
}

/** @param {string} type @param {object} promise @param {(init: EventInit<'PromiseRejectionEvent'>) => void} run */
function postRejectionTask(type, promise, run) {
  const reason = runtime.promises.stateOf(promise)?.value;
  runtime.post({ kind: 'event', queue: 'dom', api: type, detail: runtime.preview(reason) }, () =>
    run({ promise, reason, cancelable: type === 'unhandledrejection' }),
  );
}

/** @param {object} promise */
const isUnhandled = (promise) => !runtime.promises.stateOf(promise)?.isHandled;

/** https://html.spec.whatwg.org/multipage/webappapis.html#notify-about-rejected-promises */
function notifyAboutRejectedPromises() {
  const promises = aboutToBeNotified.splice(0).filter(isUnhandled);
  for (const promise of promises) {
    postRejectionTask('unhandledrejection', promise, (init) => {
      if (!isUnhandled(promise)) return;
      offerOtherHostFor(init.reason);
      if (fire(runtime.global, 'unhandledrejection', init, 'PromiseRejectionEvent')) {
        reportLoadFailure(loadFailureOf(init.reason));
        const what = runtime.isStackOverflow(init.reason) ? 'overflow' : 'rejection';
        const origin = init.reason instanceof Error ? runtime.positionOf(init.reason)?.range : undefined;
        runtime.logUncaught(
          what,
          `Uncaught (in promise) ${printed(init.reason)}`,
          origin,
          runtime.promises.stateOf(promise)?.id,
          [init.reason],
        );
      }
      /** @type {Hiding<boolean>} */ (promise)[wasReportedKey] = isUnhandled(promise);
    });
  }
}

/** @param {unknown} reason */
const printed = (reason) => (typeof reason === 'string' ? reason : runtime.library.inspect(reason));

/** @param {object} promise @param {'reject' | 'handle'} operation */
function trackRejection(promise, operation) {
  if (operation === 'reject') {
    if (aboutToBeNotified.push(promise) === 1) afterCheckpoint(notifyAboutRejectedPromises);
  } else if (/** @type {Hiding<boolean>} */ (promise)[wasReportedKey]) {
    postRejectionTask('rejectionhandled', promise, (init) =>
      fire(runtime.global, 'rejectionhandled', init, 'PromiseRejectionEvent'),
    );
  }
}

/** @param {(report: ErrorReport) => void} [onUnhandled] By default the error goes to the console. */
export function installErrors(onUnhandled) {
  const logUncaught = runtime.hooks.uncaught;
  onUnhandledError =
    onUnhandled ??
    (({ error }) => {
      reportLoadFailure(loadFailureOf(error));
      logUncaught(error);
    });
  installOutcome(NODE_GLOBALS);
  wasReportedKey = runtime.hiddenKey('rejectionWasReported');
  runtime.hooks.uncaught = reportException;
  runtime.hooks.trackRejection = trackRejection;

  defineEventType('ErrorEvent', { message: '', filename: '', lineno: 0, colno: 0, error: undefined });
  defineEventType('PromiseRejectionEvent', { promise: undefined, reason: undefined });
  runtime.defineApis(runtime.global, '', {
    reportError: (/** @type {unknown} */ error) => reportException(error),
  });
}
