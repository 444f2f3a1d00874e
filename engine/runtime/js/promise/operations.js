// https://tc39.es/ecma262/#sec-promise-abstract-operations, and the jobs that they queue.

import { apply } from '../library/kit.js';
import { incompatible, isCallable, isObject, requireFunction, speciesOf } from '../library/operations.js';

/** @import { Callable, Constructor, Hiding, LearnerObject, SomeFunction } from '../values' */

/** @typedef {import('../core').OwnPromise} OwnPromise */

/**
 * @typedef {object} Capability A promise and the functions that settle it.
 * @property {unknown} promise Whatever a subclass's constructor has given.
 * @property {Callable} resolve
 * @property {Callable} reject
 */

/** @typedef {import('../runtime').Waiter} Waiter */

/**
 * @typedef {object} Reaction Both of the standard's records for one `then`, as they are one card on screen.
 * @property {OwnPromise} source
 * @property {Callable | undefined} onFulfilled
 * @property {Callable | undefined} onRejected
 * @property {Capability | OwnPromise | Waiter | undefined} derived Who gets the outcome. Where no program could
 *   tell, that is a promise and not a pair of functions.
 * @property {boolean} areCallbacks Whether the handlers are the learner's, rather than the engine's.
 * @property {number} job
 * @property {Reaction | undefined} next The one before it while it waits, and the one after it in the end.
 */

/**
 * @typedef {object} Label How a reaction's job is shown.
 * @property {import('../../../enums').JobKind} kind
 * @property {import('../../../enums').JobRole} role
 * @property {string} api
 * @property {boolean} areCallbacks
 * @property {unknown} callback If the handlers are the engine's: the learner's function that they call.
 * @property {boolean} showsPromise Whether a program can see the promise that `then` makes.
 */

/** @type {import('../core').CoreNatives} */
export let core;
/** @type {import('../runtime').Runtime} */
export let runtime;
/** Filled in by installPromise(). */
export const intrinsics =
  /** @type {{Promise: Constructor, prototype: LearnerObject, thenMethod: unknown, resolveMethod: unknown}} */ ({
    prototype: {},
  });
/** @type {typeof import('../core').PROMISE_STATUS} */
let STATUS;
/** @type {typeof import('../core').PROMISE_RESULT} */
let RESULT;
/** Where makeApi() keeps a function's `this`. @type {symbol} */
let SELF;
/** The one whose job is running, or else ran last. @type {Reaction | undefined} */
export let latestReaction;

const FULFILLED = 1;
const REJECTED = 2;
const SETTLED = FULFILLED | REJECTED;
const HANDLED = 4;
const STATE_BITS = 3;
const STATE_NAMES = /** @type {const} */ (['pending', 'fulfilled', 'rejected']);

/** For handlers that are the engine's own. @param {string} api @param {unknown} [callback] @returns {Label} */
export const labelOf = (api, callback) => ({
  kind: 'reaction',
  role: callback === undefined ? 'bookkeeping' : 'plain',
  api,
  areCallbacks: false,
  callback,
  showsPromise: callback !== undefined,
});

/** @type {Label} */
export const THEN = { ...labelOf('then'), role: 'plain', areCallbacks: true, showsPromise: true };
/** @type {Label} */
const ADOPTION = { ...labelOf('resolve'), role: 'adopt' };
/** @type {Label} */
const CHORE = { ...labelOf('await'), role: 'chore' };
/** @type {Label} */
const AWAITING = { ...labelOf('await'), role: 'plain', kind: 'await' };

/** @param {OwnPromise} promise @param {import('../core').PromiseId} id */
export function initialize(promise, id) {
  promise[STATUS] = id << STATE_BITS;
  promise[RESULT] = undefined;
  return promise;
}

/** @param {import('../core').PromiseId} id */
const createPromise = (id) => core.makePromise(intrinsics.prototype, id << STATE_BITS);

/** @param {Reaction | undefined} latest @returns {Reaction | undefined} The first. */
function putInOrder(latest) {
  let first;
  for (let reaction = latest; reaction !== undefined; ) {
    const earlier = reaction.next;
    reaction.next = first;
    first = reaction;
    reaction = earlier;
  }
  return first;
}

/**
 * FulfillPromise, RejectPromise and TriggerPromiseReactions.
 * @param {OwnPromise} promise
 * @param {boolean} isRejected
 * @param {unknown} value
 */
function settle(promise, isRejected, value) {
  const status = promise[STATUS];
  const id = status >> STATE_BITS;
  let reaction = /** @type {Reaction | undefined} */ (promise[RESULT]);
  if (reaction?.next !== undefined) reaction = putInOrder(reaction);
  promise[STATUS] = status | (isRejected ? REJECTED : FULFILLED);
  promise[RESULT] = value;
  if (id !== 0) core.noteSettle(id, value, isRejected, reaction !== undefined);
  if (isRejected && !(status & HANDLED)) runtime.hooks.trackRejection(promise, 'reject');

  for (; reaction !== undefined; reaction = reaction.next) {
    const handler = isRejected ? reaction.onRejected : reaction.onFulfilled;
    if (reaction.areCallbacks && handler !== (reaction.onFulfilled ?? reaction.onRejected)) {
      reaction.job = core.replacePromiseJob(runReaction, reaction, reaction.job, handler);
    } else {
      core.enqueue(reaction.job);
    }
  }
}

/** https://tc39.es/ecma262/#sec-promise-resolve-functions, from step 7. @param {OwnPromise} promise @param {unknown} resolution */
function resolvePromise(promise, resolution) {
  if (!isObject(resolution)) return settle(promise, false, resolution);
  if (resolution === /** @type {object} */ (promise)) {
    return settle(promise, true, new TypeError('Chaining cycle detected for promise #<Promise>'));
  }
  let method;
  try {
    method = resolution.then;
  } catch (error) {
    return settle(promise, true, error);
  }
  if (typeof method !== 'function') return settle(promise, false, resolution);

  const id = promise[STATUS] >> STATE_BITS;
  const leader = core.isPromise(resolution) ? resolution[STATUS] >> STATE_BITS : 0;
  if (id !== 0) core.noteFollow(id, leader);
  const callback = method === intrinsics.thenMethod ? undefined : method;
  core.addPromiseJob(
    runThenable,
    { promise, resolution, method },
    'thenable',
    'plain',
    'resolve',
    callback,
    leader,
    true,
  );
}

/** @typedef {{promise: OwnPromise, isResolved: boolean}} Resolver What a pair of resolving functions share. */

/** @this {Resolver} @param {unknown} resolution */
function resolveOnce(resolution) {
  if (this.isResolved) return;
  this.isResolved = true;
  resolvePromise(this.promise, resolution);
}

/** @this {Resolver} @param {unknown} reason */
function rejectOnce(reason) {
  if (this.isResolved) return;
  this.isResolved = true;
  settle(this.promise, true, reason);
}

/** CreateResolvingFunctions. @param {OwnPromise} promise @returns {Capability & import('../runtime').Deferred} */
export function createResolvingFunctions(promise) {
  const resolver = { promise, isResolved: false };
  return {
    promise,
    resolve: core.makeApi(resolveOnce, '', 1, 'resolve', 'resolve', resolver),
    reject: core.makeApi(rejectOnce, '', 1, 'reject', 'resolve', resolver),
  };
}

/** Undefined unless it is a resolving function. @param {unknown} handler */
export const promiseResolvedBy = (handler) =>
  /** @type {Hiding<Resolver> | undefined} */ (handler)?.[SELF]?.promise;

/** Undefined unless it is a pending promise with just one. @param {unknown} promise */
export function soleReactionOf(promise) {
  if (!core.isPromise(promise) || promise[STATUS] & SETTLED) return undefined;
  const reaction = /** @type {Reaction | undefined} */ (promise[RESULT]);
  return reaction?.next === undefined ? reaction : undefined;
}

/** NewPromiseResolveThenableJob. @param {{promise: OwnPromise, resolution: unknown, method: SomeFunction}} job */
function runThenable({ promise, resolution, method }) {
  const { resolve, reject } = createResolvingFunctions(promise);
  try {
    callThen(method, resolution, resolve, reject, ADOPTION);
  } catch (error) {
    reject(error);
  }
}

/** NewPromiseCapability. @param {Constructor} type @returns {Capability} */
export function newCapability(type) {
  if (type === intrinsics.Promise)
    return createResolvingFunctions(createPromise(core.notePromise(undefined, 0)));
  /** @type {unknown} */
  let resolve;
  /** @type {unknown} */
  let reject;
  const executor = runtime.builtin('', (givenResolve, givenReject) => {
    if (resolve !== undefined || reject !== undefined) {
      throw new TypeError('Promise executor has already been invoked with non-undefined arguments');
    }
    resolve = givenResolve;
    reject = givenReject;
  });
  const promise = new type(executor);
  if (!isCallable(resolve) || !isCallable(reject)) {
    throw new TypeError('Promise resolve or reject function is not callable');
  }
  return { promise, resolve, reject };
}

/** @param {Capability | OwnPromise} derived @param {boolean} isRejected @param {unknown} value */
function conclude(derived, isRejected, value) {
  if (!(STATUS in derived)) {
    const { resolve, reject } = derived;
    (isRejected ? reject : resolve)(value);
  } else if (isRejected) settle(derived, true, value);
  else resolvePromise(derived, value);
}

/** NewPromiseReactionJob. @param {Reaction} reaction */
function runReaction(reaction) {
  const { source, onFulfilled, onRejected, derived, areCallbacks } = reaction;
  latestReaction = reaction;
  let isRejected = (source[STATUS] & REJECTED) !== 0;
  let value = source[RESULT];
  const handler = isRejected ? onRejected : onFulfilled;
  if (derived === undefined) return void handler?.(value);
  if (handler !== undefined) {
    if (areCallbacks) core.expectCallback();
    try {
      value = handler(value);
      isRejected = false;
    } catch (error) {
      value = error;
      isRejected = true;
    }
    core.forgetCallback();
  }
  conclude(/** @type {Capability | OwnPromise} */ (derived), isRejected, value);
}

/** The job of an `await`. @param {Reaction} reaction */
function resumeWaiter(reaction) {
  const { source, derived } = reaction;
  latestReaction = reaction;
  /** @type {Waiter} */ (derived).run(source[STATUS] & REJECTED ? 'throw' : 'next', source[RESULT]);
}

/**
 * PerformPromiseThen.
 * @param {OwnPromise} source
 * @param {unknown} fulfilled
 * @param {unknown} rejected
 * @param {Reaction['derived']} derived
 * @param {Label} label
 */
function performThen(source, fulfilled, rejected, derived, { kind, role, api, areCallbacks, callback }) {
  const onFulfilled = typeof fulfilled === 'function' ? /** @type {Callable} */ (fulfilled) : undefined;
  const onRejected = typeof rejected === 'function' ? /** @type {Callable} */ (rejected) : undefined;
  const status = source[STATUS];
  const isReady = (status & SETTLED) !== 0;
  /** @type {Reaction} */
  const reaction = { source, onFulfilled, onRejected, derived, areCallbacks, job: 0, next: undefined };
  let shown = onFulfilled;
  if (!isReady) {
    reaction.next = /** @type {Reaction | undefined} */ (source[RESULT]);
    source[RESULT] = reaction;
    shown ??= onRejected;
  } else if (status & REJECTED) {
    if (!(status & HANDLED)) runtime.hooks.trackRejection(source, 'handle');
    shown = onRejected;
  }
  source[STATUS] = status | HANDLED;
  reaction.job = core.addPromiseJob(
    kind === 'await' ? resumeWaiter : runReaction,
    reaction,
    kind,
    role,
    api,
    areCallbacks ? shown : callback,
    status >> STATE_BITS,
    isReady,
  );
}

/**
 * Promise.prototype.then.
 * @param {unknown} promise
 * @param {unknown} onFulfilled
 * @param {unknown} onRejected
 * @param {Label} label
 */
export function promiseThen(promise, onFulfilled, onRejected, label) {
  if (!core.isPromise(promise)) throw incompatible('Promise.prototype.then', promise);
  const type = speciesOf(promise, intrinsics.Promise);
  if (type !== intrinsics.Promise) {
    const capability = newCapability(type);
    performThen(promise, onFulfilled, onRejected, capability, label);
    return capability.promise;
  }
  const derived = createPromise(
    label.showsPromise ? core.notePromise(label.api, promise[STATUS] >> STATE_BITS) : 0,
  );
  performThen(promise, onFulfilled, onRejected, derived, label);
  return derived;
}

/**
 * Calls what has been read from `target.then`. If that is the built-in one, its job gets the label.
 * @param {unknown} method
 * @param {unknown} target
 * @param {unknown} onFulfilled
 * @param {unknown} onRejected
 * @param {Label} label
 */
export function callThen(method, target, onFulfilled, onRejected, label) {
  if (method === intrinsics.thenMethod) return promiseThen(target, onFulfilled, onRejected, label);
  requireFunction(method);
  return apply(method, target, [onFulfilled, onRejected]);
}

/** PromiseResolve. @param {Constructor} type @param {unknown} value @param {boolean} isShown Whether a program can see it. */
export function promiseResolve(type, value, isShown) {
  if (!isShown && type === intrinsics.Promise && !isObject(value)) {
    return core.makePromise(intrinsics.prototype, FULFILLED, value);
  }
  if (core.isPromise(value) && value.constructor === type) return value;
  if (type !== intrinsics.Promise) {
    const capability = newCapability(type);
    conclude(capability, false, value);
    return capability.promise;
  }
  const promise = createPromise(isShown ? core.notePromise('Promise.resolve', 0) : 0);
  resolvePromise(promise, value);
  return promise;
}

/**
 * @param {import('../core').CoreNatives} givenCore
 * @param {import('../runtime').Runtime} givenRuntime
 * @returns {import('../runtime').Promises}
 */
export function connectPromises(givenCore, givenRuntime) {
  core = givenCore;
  runtime = givenRuntime;
  STATUS = /** @type {typeof STATUS} */ (core.hiddenKey('promiseStatus'));
  RESULT = /** @type {typeof RESULT} */ (core.hiddenKey('promiseResult'));
  SELF = core.hiddenKey('self');
  /** @param {object} promise One of ours. */
  const own = (promise) => /** @type {OwnPromise} */ (promise);
  return {
    get Promise() {
      return /** @type {Constructor & PromiseConstructor} */ (intrinsics.Promise);
    },
    create: (origin) => createPromise(core.notePromise(origin, 0)),
    createForAsync: (name) => createPromise(core.notePromise(name, 0, true)),
    defer: (origin) => createResolvingFunctions(createPromise(core.notePromise(origin, 0))),
    resolve(promise, value) {
      if (!(own(promise)[STATUS] & SETTLED)) resolvePromise(own(promise), value);
    },
    reject(promise, reason) {
      if (!(own(promise)[STATUS] & SETTLED)) settle(own(promise), true, reason);
    },
    coerce: (value) => /** @type {Promise<unknown>} */ (promiseResolve(intrinsics.Promise, value, false)),
    react: (promise, onFulfilled, onRejected, api = 'then') =>
      performThen(own(promise), onFulfilled, onRejected, undefined, labelOf(api)),
    createHidden: () => createPromise(0),
    reactQuietly: (promise, onFulfilled, onRejected) =>
      performThen(own(promise), onFulfilled, onRejected, undefined, CHORE),
    reveal(promise, origin) {
      const status = own(promise)[STATUS];
      if (status >> STATE_BITS !== 0) return;
      const id = core.notePromise(origin, 0);
      own(promise)[STATUS] = status | (id << STATE_BITS);
      if (id !== 0 && status & SETTLED)
        core.noteSettle(id, own(promise)[RESULT], (status & REJECTED) !== 0, false);
    },
    await: (promise, waiter) => performThen(own(promise), undefined, undefined, waiter, AWAITING),
    stateOf(value) {
      if (!core.isPromise(value)) return undefined;
      const status = value[STATUS];
      return {
        state: STATE_NAMES[status & SETTLED],
        value: status & SETTLED ? value[RESULT] : undefined,
        isHandled: (status & HANDLED) !== 0,
        id: status >> STATE_BITS,
      };
    },
    markHandled(promise) {
      own(promise)[STATUS] |= HANDLED;
    },
  };
}
