// Wrong beliefs about what a call runs at once, and what it waits for.

import given from 'given:beliefs';
import { runNextJob } from './jobs.js';

/** @import { Callable, JobId } from '../../../../runtime/js/runtime' */
/** @import { Coroutine } from '../../../../runtime/js/language/coroutine.js' */

const { runtime, core, loop, isLearners } = given;
const { promises } = runtime;
const coroutines = given.Coroutine.prototype;
const { run } = coroutines;

/** @param {() => void} start */
const defer = (start) => void runtime.post({ kind: 'microtask', queue: 'microtask', api: 'deferred' }, start);

export function executorIsDeferred() {
  /** @param {Callable} executor @returns {(resolve: Callable, reject: (error: unknown) => void) => void} */
  const deferred = (executor) => (resolve, reject) =>
    defer(() => {
      try {
        runtime.callBack(executor, undefined, [resolve, reject]);
      } catch (error) {
        reject(error);
      }
    });
  runtime.wrapBody(
    given.promiseConstruction,
    (construct) => (promise, executor) =>
      construct(promise, isLearners(executor) ? deferred(/** @type {Callable} */ (executor)) : executor),
  );
}

export function asyncCallIsDeferred() {
  coroutines.run = function (mode, value) {
    const isAsyncCall = this.thread === null && promises.stateOf(this.owner) && isLearners(this.body);
    const start = () => void runtime.apply(run, this, [mode, value]);
    return isAsyncCall ? defer(start) : start();
  };
}

export function awaitBlocks() {
  /** The job that ends the `await` at which a body stands. @type {Map<unknown, JobId>} */
  const resumers = new Map();
  const { addPromiseJob } = core;
  core.addPromiseJob = (resume, argument, kind, role, api, callback, promise, isReady) => {
    const job = addPromiseJob(resume, argument, kind, role, api, callback, promise, isReady);
    if (kind === 'await' && !runtime.isInLibrary())
      resumers.set(/** @type {{derived: unknown}} */ (argument).derived, job);
    return job;
  };

  /** @type {Set<Coroutine>} */
  const blocking = new Set();
  coroutines.run = function (mode, value) {
    resumers.delete(this);
    runtime.apply(run, this, [mode, value]);
    if (blocking.has(this)) return;
    blocking.add(this);
    const hasCaller = runtime.site() !== 0;
    for (let job = resumers.get(this); job !== undefined; job = resumers.get(this)) {
      if (loop.isQueued(job)) loop.runJob(job);
      else if (hasCaller) runNextJob();
      else break;
    }
    blocking.delete(this);
  };
}

/** @param {unknown} result */
function needsWaiting(result) {
  const state = promises.stateOf(result)?.state;
  return state === 'pending' || state === 'rejected';
}

/** An async function awaits it. Other code cannot, and so stands still. @param {unknown} result */
function waitFor(result) {
  if (!needsWaiting(result)) return;
  if (loop.mayAwait()) return void given.awaitValue(result);
  promises.markHandled(/** @type {object} */ (result));
  while (promises.stateOf(result)?.state === 'pending') runNextJob();
  const outcome = promises.stateOf(result);
  if (outcome?.state === 'rejected') throw outcome.value;
}

/** @param {Callable} forEach @returns {Callable} */
const patient = (forEach) =>
  /** @this {unknown} */ function (callback, self) {
    if (!isLearners(callback)) return runtime.apply(forEach, this, [callback, self]);
    const visit = (/** @type {unknown[]} */ args) =>
      runtime.apply(/** @type {Callable} */ (callback), self, args);
    // Nothing can be suspended inside the true forEach. So from the first wait on, it only lists the calls.
    /** @type {unknown} */
    let awaited;
    /** @type {unknown[][]} */
    const rest = [];
    runtime.apply(forEach, this, [
      (/** @type {unknown[]} */ ...args) => {
        if (awaited) return void rest.push(args);
        const result = visit(args);
        if (needsWaiting(result)) awaited = result;
      },
    ]);
    waitFor(awaited);
    for (const args of rest) waitFor(visit(args));
    return undefined;
  };

export function forEachAwaits() {
  for (const { prototype } of [Array, Map, Set]) {
    const forEach = /** @type {Callable} */ (prototype.forEach);
    runtime.define(prototype, 'forEach', runtime.builtin('forEach', patient(forEach), 1));
  }
}
