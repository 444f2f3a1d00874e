// What the run's outcome says beyond the console: a file that failed to load, a listener that nothing will call, and
// a program that was written for the other host.

import { isObject, runtime, words } from './web-idl.js';

/** @import { LoadFailure } from '../../../runtime/js/runtime' */

/**
 * @typedef {object} OutcomeNatives From outcome_natives.cpp.
 * @property {(kind: LoadFailure['kind'], file: string, exportName: string, site: number) => void} reportLoadFailure
 * @property {(type: string, site: number) => void} reportDeafListener
 * @property {() => void} offerOtherHost
 * @property {() => number} siteOfRunningJob
 * @property {(file: string, text: string, begin: number, end: number) => number} siteInText
 */

/** @returns {OutcomeNatives} */
export const outcomeNatives = () =>
  /** @type {import('./types').NativesWith<OutcomeNatives>} */ (runtime.natives);

/** @type {symbol} */
let failureKey;
/** @type {string[]} */
let globalsOfOtherHost;

/** The failure that was thrown as this error, if any. @param {unknown} error */
export const loadFailureOf = (error) =>
  isObject(error) ? /** @type {Record<symbol, LoadFailure | undefined>} */ (error)[failureKey] : undefined;

/** For a failure that the program has not handled. @param {LoadFailure | undefined} failure */
export function reportLoadFailure(failure) {
  if (!failure) return;
  outcomeNatives().reportLoadFailure(failure.kind, failure.file, failure.exportName ?? '', failure.site ?? 0);
}

/** For an event that the simulation never fires. @param {string} type */
export function reportDeafListener(type) {
  runtime.note('load.neverFired', type);
  outcomeNatives().reportDeafListener(type, runtime.site());
}

/** @param {unknown} error One that nothing caught. */
export function offerOtherHostFor(error) {
  if (!(error instanceof ReferenceError)) return;
  const name = /^(\S+) is not defined$/.exec(error.message)?.[1] ?? '';
  if (globalsOfOtherHost.includes(name)) outcomeNatives().offerOtherHost();
}

/** @param {string} foreignGlobals Those that only the other host has, with spaces between. */
export function installOutcome(foreignGlobals) {
  globalsOfOtherHost = words(foreignGlobals);
  failureKey = runtime.hiddenKey('loadFailure');
  runtime.hooks.loadFailed = (error, failure) => {
    // import() fails in a job of its own, with no frame on the stack.
    const site = runtime.site() || outcomeNatives().siteOfRunningJob();
    /** @type {Record<symbol, LoadFailure>} */ (error)[failureKey] = { ...failure, site };
    return error;
  };
}
