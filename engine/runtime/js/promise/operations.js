// https://tc39.es/ecma262/#sec-promise-abstract-operations, and the jobs that they queue.

import { apply, create } from '../library/kit.js';
import { incompatible, isCallable, isObject, requireFunction, speciesOf } from '../library/operations.js';

/** @import { Callable, Constructor, Hiding, LearnerObject, SomeFunction } from '../values' */

/**
 * @typedef {object} Slots A promise's internal slots.
 * @property {Promise<unknown>} promise
 * @property {'pending' | 'fulfilled' | 'rejected'} state
 * @property {unknown} value
 * @property {boolean} isHandled
 * @property {Reaction | undefined} firstReaction
 * @property {Reaction | undefined} lastReaction
 * @property {import('../core').PromiseId} id
 */

/**
 * @typedef {object} Capability A promise and the functions that settle it.
 * @property {unknown} promise Whatever a subclass's constructor has given.
 * @property {Callable} resolve
 * @property {Callable} reject
 * @property {undefined} slots
 */

/**
 * What a reaction settles. Where no program could tell, that is a promise's slots and not a pair of functions.
 * @typedef {Capability | {promise: unknown, resolve: undefined, reject: undefined, slots: Slots}} Derived
 */

/**
 * @typedef {object} Reaction Both of the standard's records for one `then`, as they are one card on screen.
 * @property {Slots} source
 * @property {Callable | undefined} onFulfilled
 * @property {Callable | undefined} onRejected
 * @property {Derived | undefined} capability
 * @property {boolean} areCallbacks Whether the handlers are the learner's, rather than the engine's.
 * @property {number} job
 * @property {Reaction | undefined} next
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
/** @type {symbol} */
let SLOTS;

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
const AWAITING = { ...labelOf('await'), role: 'plain', kind: 'await' };

/** IsPromise. @param {unknown} value @returns {Slots | undefined} */
export function slotsOf(value) {
  const slots = isObject(value) ? /** @type {Hiding<Slots>} */ (value)[SLOTS] : undefined;
  return slots !== undefined && slots.promise === value ? slots : undefined;
}

/** @param {Promise<unknown> & Hiding<Slots>} promise @param {import('../core').PromiseId} id @returns {Slots} */
export function initialize(promise, id) {
  /** @type {Slots} */
  const slots = {
    promise,
    state: 'pending',
    value: undefined,
    isHandled: false,
    firstReaction: undefined,
    lastReaction: undefined,
    id,
  };
  promise[SLOTS] = slots;
  return slots;
}

/** @param {import('../core').PromiseId} id */
const createPromise = (id) => initialize(create(intrinsics.prototype), id);

/**
 * FulfillPromise, RejectPromise and TriggerPromiseReactions.
 * @param {Slots} slots
 * @param {'fulfilled' | 'rejected'} state
 * @param {unknown} value
 */
function settle(slots, state, value) {
  let reaction = slots.firstReaction;
  const isRejected = state === 'rejected';
  slots.state = state;
  slots.value = value;
  slots.firstReaction = slots.lastReaction = undefined;
  if (slots.id !== 0) core.noteSettle(slots.id, value, isRejected, reaction !== undefined);
  if (isRejected && !slots.isHandled) runtime.hooks.trackRejection(slots.promise, 'reject');

  for (; reaction !== undefined; reaction = reaction.next) {
    const handler = isRejected ? reaction.onRejected : reaction.onFulfilled;
    if (reaction.areCallbacks && handler !== (reaction.onFulfilled ?? reaction.onRejected)) {
      core.replacePromiseJob(runReaction, reaction, reaction.job, handler);
    } else {
      core.enqueue(reaction.job);
    }
  }
}

/** https://tc39.es/ecma262/#sec-promise-resolve-functions, from step 7. @param {Slots} slots @param {unknown} resolution */
function resolvePromise(slots, resolution) {
  if (!isObject(resolution)) return settle(slots, 'fulfilled', resolution);
  if (resolution === /** @type {object} */ (slots.promise)) {
    return settle(slots, 'rejected', new TypeError('Chaining cycle detected for promise #<Promise>'));
  }
  let method;
  try {
    method = resolution.then;
  } catch (error) {
    return settle(slots, 'rejected', error);
  }
  if (typeof method !== 'function') return settle(slots, 'fulfilled', resolution);

  const leader = slotsOf(resolution)?.id ?? 0;
  if (slots.id !== 0) core.noteFollow(slots.id, leader);
  const callback = method === intrinsics.thenMethod ? undefined : method;
  core.addPromiseJob(
    runThenable,
    { slots, resolution, method },
    'thenable',
    'plain',
    'resolve',
    callback,
    leader,
    true,
  );
}

/** CreateResolvingFunctions. @param {Slots} slots @returns {Capability & import('../runtime').Deferred} */
export function createResolvingFunctions(slots) {
  let isResolved = false;
  /** @param {unknown} resolution */
  function resolve(resolution) {
    if (isResolved) return;
    isResolved = true;
    resolvePromise(slots, resolution);
  }
  /** @param {unknown} reason */
  function reject(reason) {
    if (isResolved) return;
    isResolved = true;
    settle(slots, 'rejected', reason);
  }
  return {
    promise: slots.promise,
    slots: undefined,
    resolve: core.makeApi(resolve, '', 1, 'resolve', 'resolve'),
    reject: core.makeApi(reject, '', 1, 'reject', 'resolve'),
  };
}

/** NewPromiseResolveThenableJob. @param {{slots: Slots, resolution: unknown, method: SomeFunction}} job */
function runThenable({ slots, resolution, method }) {
  const { resolve, reject } = createResolvingFunctions(slots);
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
  return { promise, slots: undefined, resolve, reject };
}

/** @param {Derived} capability @param {boolean} isRejected @param {unknown} value */
function conclude({ slots, resolve, reject }, isRejected, value) {
  if (slots === undefined) (isRejected ? reject : resolve)(value);
  else if (isRejected) settle(slots, 'rejected', value);
  else resolvePromise(slots, value);
}

/** NewPromiseReactionJob. @param {Reaction} reaction */
function runReaction({ source, onFulfilled, onRejected, capability, areCallbacks }) {
  let isRejected = source.state === 'rejected';
  let value = source.value;
  const handler = isRejected ? onRejected : onFulfilled;
  if (capability === undefined) return void handler?.(value);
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
  conclude(capability, isRejected, value);
}

/**
 * PerformPromiseThen.
 * @param {Slots} source
 * @param {unknown} fulfilled
 * @param {unknown} rejected
 * @param {Derived | undefined} capability
 * @param {Label} label
 */
function performThen(source, fulfilled, rejected, capability, { kind, role, api, areCallbacks, callback }) {
  const onFulfilled = typeof fulfilled === 'function' ? /** @type {Callable} */ (fulfilled) : undefined;
  const onRejected = typeof rejected === 'function' ? /** @type {Callable} */ (rejected) : undefined;
  /** @type {Reaction} */
  const reaction = { source, onFulfilled, onRejected, capability, areCallbacks, job: 0, next: undefined };
  let shown = onFulfilled;
  if (source.state === 'pending') {
    if (source.lastReaction === undefined) source.firstReaction = reaction;
    else source.lastReaction.next = reaction;
    source.lastReaction = reaction;
    shown ??= onRejected;
  } else if (source.state === 'rejected') {
    if (!source.isHandled) runtime.hooks.trackRejection(source.promise, 'handle');
    shown = onRejected;
  }
  source.isHandled = true;
  const isReady = source.state !== 'pending';
  reaction.job = core.addPromiseJob(
    runReaction,
    reaction,
    kind,
    role,
    api,
    areCallbacks ? shown : callback,
    source.id,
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
  const source = slotsOf(promise);
  if (source === undefined) throw incompatible('Promise.prototype.then', promise);
  const type = speciesOf(source.promise, intrinsics.Promise);
  /** @type {Derived} */
  let capability;
  if (type === intrinsics.Promise) {
    const slots = createPromise(label.showsPromise ? core.notePromise(label.api, source.id) : 0);
    capability = { promise: slots.promise, slots, resolve: undefined, reject: undefined };
  } else {
    capability = newCapability(type);
  }
  performThen(source, onFulfilled, onRejected, capability, label);
  return capability.promise;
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
  if (slotsOf(value)?.promise.constructor === type) return value;
  if (type !== intrinsics.Promise) {
    const capability = newCapability(type);
    conclude(capability, false, value);
    return capability.promise;
  }
  const slots = createPromise(isShown ? core.notePromise('Promise.resolve', 0) : 0);
  resolvePromise(slots, value);
  return slots.promise;
}

/**
 * @param {import('../core').CoreNatives} givenCore
 * @param {import('../runtime').Runtime} givenRuntime
 * @returns {import('../runtime').Promises}
 */
export function connectPromises(givenCore, givenRuntime) {
  core = givenCore;
  runtime = givenRuntime;
  SLOTS = core.hiddenKey('promise');
  /** @param {object} promise One of ours. */
  const own = (promise) => /** @type {Record<symbol, Slots>} */ (promise)[SLOTS];
  return {
    get Promise() {
      return /** @type {Constructor & PromiseConstructor} */ (intrinsics.Promise);
    },
    create: (origin) => createPromise(core.notePromise(origin, 0)).promise,
    createForAsync: (name) => createPromise(core.notePromise(name, 0, true)).promise,
    defer: (origin) => createResolvingFunctions(createPromise(core.notePromise(origin, 0))),
    resolve(promise, value) {
      if (own(promise).state === 'pending') resolvePromise(own(promise), value);
    },
    reject(promise, reason) {
      if (own(promise).state === 'pending') settle(own(promise), 'rejected', reason);
    },
    coerce: (value) => /** @type {Promise<unknown>} */ (promiseResolve(intrinsics.Promise, value, false)),
    react: (promise, onFulfilled, onRejected, api = 'then') =>
      performThen(own(promise), onFulfilled, onRejected, undefined, labelOf(api)),
    await: (promise, onFulfilled, onRejected) =>
      performThen(own(promise), onFulfilled, onRejected, undefined, AWAITING),
    stateOf: slotsOf,
    markHandled(promise) {
      own(promise).isHandled = true;
    },
  };
}
