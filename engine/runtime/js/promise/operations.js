// https://tc39.es/ecma262/#sec-promise-abstract-operations, and the jobs that they queue.

import { apply, create } from '../library/kit.js';
import { incompatible, isObject, speciesOf } from '../library/operations.js';

/** @typedef {import('../runtime').Any} Any */
/** @typedef {import('../runtime').AnyFunction} AnyFunction */

/**
 * @typedef {object} Slots A promise's internal slots.
 * @property {Any} promise
 * @property {'pending' | 'fulfilled' | 'rejected'} state
 * @property {unknown} value
 * @property {boolean} isHandled
 * @property {Reaction | undefined} firstReaction
 * @property {Reaction | undefined} lastReaction
 * @property {import('../core').PromiseId} id
 */

/**
 * @typedef {object} Capability A promise and the means to settle it. Where no program could tell, those are
 *   its slots rather than a pair of functions.
 * @property {Any} promise
 * @property {Slots | undefined} slots
 * @property {Any} resolve
 * @property {Any} reject
 */

/**
 * @typedef {object} Reaction Both of the standard's records for one `then`, as they are one card on screen.
 * @property {Slots} source
 * @property {Any} onFulfilled
 * @property {Any} onRejected
 * @property {Capability | undefined} capability
 * @property {boolean} areCallbacks Whether the handlers are the learner's, rather than the engine's.
 * @property {number} job
 * @property {Reaction | undefined} next
 */

/**
 * @typedef {object} Label How a reaction's job is shown.
 * @property {number} kind
 * @property {string} api
 * @property {boolean} areCallbacks
 * @property {unknown} callback If the handlers are the engine's: the learner's function that they call.
 * @property {boolean} showsPromise Whether a program can see the promise that `then` makes.
 */

const REACTION = 0;
const AWAIT = 1;
const THENABLE = 2;

/** @type {import('../core').CoreNatives} */
export let core;
/** @type {import('../runtime').Runtime} */
export let runtime;
/** Filled in by installPromise(). */
export const intrinsics =
  /** @type {{Promise: Any, prototype: Any, thenMethod: Any, resolveMethod: Any}} */ ({ prototype: {} });
/** @type {symbol} */
let SLOTS;

/** For handlers that are the engine's own. @param {string} api @param {unknown} [callback] @returns {Label} */
export const labelOf = (api, callback) => ({
  kind: REACTION,
  api,
  areCallbacks: false,
  callback,
  showsPromise: callback !== undefined,
});

/** @type {Label} */
export const THEN = { ...labelOf('then'), areCallbacks: true, showsPromise: true };
const ADOPTION = labelOf('resolve');
const AWAITING = { ...labelOf('await'), kind: AWAIT };

/** IsPromise. @param {Any} value @returns {Slots | undefined} */
export function slotsOf(value) {
  const slots = isObject(value) ? /** @type {Any} */ (value)[SLOTS] : undefined;
  return slots !== undefined && slots.promise === value ? slots : undefined;
}

/** @param {Any} promise @param {import('../core').PromiseId} id @returns {Slots} */
export function initialize(promise, id) {
  promise[SLOTS] = {
    promise,
    state: 'pending',
    value: undefined,
    isHandled: false,
    firstReaction: undefined,
    lastReaction: undefined,
    id,
  };
  return promise[SLOTS];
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

/** https://tc39.es/ecma262/#sec-promise-resolve-functions, from step 7. @param {Slots} slots @param {Any} resolution */
function resolvePromise(slots, resolution) {
  if (!isObject(resolution)) return settle(slots, 'fulfilled', resolution);
  if (resolution === slots.promise) {
    return settle(slots, 'rejected', new TypeError('Chaining cycle detected for promise #<Promise>'));
  }
  let method;
  try {
    method = /** @type {Any} */ (resolution).then;
  } catch (error) {
    return settle(slots, 'rejected', error);
  }
  if (typeof method !== 'function') return settle(slots, 'fulfilled', resolution);

  const leader = slotsOf(resolution)?.id ?? 0;
  if (slots.id !== 0) core.noteFollow(slots.id, leader);
  const callback = method === intrinsics.thenMethod ? undefined : method;
  core.addPromiseJob(runThenable, { slots, resolution, method }, THENABLE, 'resolve', callback, leader, true);
}

/** CreateResolvingFunctions. @param {Slots} slots @returns {Capability} */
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
    resolve: core.makeApi(resolve, '', 1, 'resolve'),
    reject: core.makeApi(reject, '', 1, 'reject'),
  };
}

/** NewPromiseResolveThenableJob. @param {{slots: Slots, resolution: unknown, method: AnyFunction}} job */
function runThenable({ slots, resolution, method }) {
  const { resolve, reject } = createResolvingFunctions(slots);
  try {
    callThen(method, resolution, resolve, reject, ADOPTION);
  } catch (error) {
    reject(error);
  }
}

/** NewPromiseCapability. @param {Any} type @returns {Capability} It has the two functions. */
export function newCapability(type) {
  if (type === intrinsics.Promise)
    return createResolvingFunctions(createPromise(core.notePromise(undefined, 0)));
  /** @type {Capability} */
  const capability = { promise: undefined, slots: undefined, resolve: undefined, reject: undefined };
  const executor = runtime.builtin('', (resolve, reject) => {
    if (capability.resolve !== undefined || capability.reject !== undefined) {
      throw new TypeError('Promise executor has already been invoked with non-undefined arguments');
    }
    capability.resolve = resolve;
    capability.reject = reject;
  });
  capability.promise = new type(executor);
  if (typeof capability.resolve !== 'function' || typeof capability.reject !== 'function') {
    throw new TypeError('Promise resolve or reject function is not callable');
  }
  return capability;
}

/** @param {Capability} capability @param {boolean} isRejected @param {unknown} value */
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
  if (capability === undefined) return void handler(value);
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
 * @param {Capability | undefined} capability
 * @param {Label} label
 */
function performThen(source, fulfilled, rejected, capability, { kind, api, areCallbacks, callback }) {
  const onFulfilled = typeof fulfilled === 'function' ? fulfilled : undefined;
  const onRejected = typeof rejected === 'function' ? rejected : undefined;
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
    api,
    areCallbacks ? shown : callback,
    source.id,
    isReady,
  );
}

/**
 * Promise.prototype.then.
 * @param {Any} promise
 * @param {unknown} onFulfilled
 * @param {unknown} onRejected
 * @param {Label} label
 */
export function promiseThen(promise, onFulfilled, onRejected, label) {
  const source = slotsOf(promise);
  if (source === undefined) throw incompatible('Promise.prototype.then', promise);
  const type = speciesOf(promise, intrinsics.Promise);
  /** @type {Capability} */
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
 * @param {Any} method
 * @param {unknown} target
 * @param {unknown} onFulfilled
 * @param {unknown} onRejected
 * @param {Label} label
 */
export function callThen(method, target, onFulfilled, onRejected, label) {
  if (method === intrinsics.thenMethod) return promiseThen(target, onFulfilled, onRejected, label);
  return apply(method, target, [onFulfilled, onRejected]);
}

/** PromiseResolve. @param {Any} type @param {Any} value @param {boolean} isShown Whether a program can see it. */
export function promiseResolve(type, value, isShown) {
  if (slotsOf(value) !== undefined && value.constructor === type) return value;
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
 * @param {import('../core').CoreNatives} itsCore
 * @param {import('../runtime').Runtime} itsRuntime
 * @returns {import('../runtime').Promises}
 */
export function connectPromises(itsCore, itsRuntime) {
  core = itsCore;
  runtime = itsRuntime;
  SLOTS = core.hiddenKey('promise');
  /** @param {Any} promise @returns {Slots} */
  const own = (promise) => promise[SLOTS];
  return {
    get Promise() {
      return intrinsics.Promise;
    },
    create: (origin) => createPromise(core.notePromise(origin, 0)).promise,
    defer: (origin) => createResolvingFunctions(createPromise(core.notePromise(origin, 0))),
    resolve(promise, value) {
      if (own(promise).state === 'pending') resolvePromise(own(promise), value);
    },
    reject(promise, reason) {
      if (own(promise).state === 'pending') settle(own(promise), 'rejected', reason);
    },
    coerce: (value) => promiseResolve(intrinsics.Promise, value, false),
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
