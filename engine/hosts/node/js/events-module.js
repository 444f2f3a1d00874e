// The functions of the `events` module, which take an EventEmitter or an EventTarget alike.
/** @import { Callable, Deferred, Host, LearnerObject, Runtime } from './types' */
import { isTarget, listenersOf } from '../../common/js/listeners.js';
import {
  abortError,
  invalidArgument,
  optionalSignal,
  requireFunction,
  requireInteger,
  requireNumber,
  requireObject,
} from './errors.js';
import { DISPOSE, exportApis } from './members.js';
import { limitOfTarget, setLimitOfTarget } from './target-limits.js';

const EITHER = 'an instance of EventEmitter or EventTarget';

/** @type {(source: unknown, name: string) => boolean} */
const has = (source, name) => typeof (/** @type {LearnerObject} */ (source)[name]) === 'function';

/** @type {(source: unknown, name: string, ...args: unknown[]) => unknown} */
const call = (source, name, ...args) => /** @type {Record<string, Callable>} */ (source)[name](...args);

/** Listeners that are removed together. @param {Runtime} runtime */
function createSubscriptions(runtime) {
  /** @type {(() => unknown)[]} */
  const undoings = [];
  return {
    /** @type {(source: unknown, type: unknown, listener: Callable, once?: boolean) => void} */
    add(source, type, listener, once = false) {
      const isEmitter = has(source, 'on');
      if (isEmitter) call(source, once ? 'once' : 'on', type, listener);
      else if (has(source, 'addEventListener')) call(source, 'addEventListener', type, listener, { once });
      else throw invalidArgument(runtime, 'emitter', 'an instance of EventEmitter', source);
      undoings.push(() => call(source, isEmitter ? 'removeListener' : 'removeEventListener', type, listener));
    },
    removeAll() {
      while (undoings.length > 0) undoings.pop()?.();
    },
  };
}

/** @param {Runtime} runtime @param {unknown} options */
function checkedOptions(runtime, options = {}) {
  requireObject(runtime, options, 'options');
  const signal = optionalSignal(runtime, options.signal);
  if (signal?.aborted) throw abortError(signal);
  return { options, signal };
}

/** @type {(runtime: Runtime, source: unknown, type: unknown, options: unknown) => Promise<unknown>} */
function once(runtime, source, type, options) {
  const outer = runtime.promises.defer('events.once');
  let signal;
  try {
    signal = checkedOptions(runtime, options).signal;
  } catch (error) {
    outer.reject(error);
    return outer.promise;
  }

  const { promise, resolve, reject } = runtime.promises.defer('events.once');
  const subscriptions = createSubscriptions(runtime);
  /** @type {(settle: (value: unknown) => void, value: unknown) => void} */
  function end(settle, value) {
    subscriptions.removeAll();
    settle(value);
  }
  try {
    subscriptions.add(source, type, (...args) => end(resolve, args), true);
    if (type !== 'error' && has(source, 'once')) {
      subscriptions.add(source, 'error', (error) => end(reject, error), true);
    }
    if (signal) subscriptions.add(signal, 'abort', () => end(reject, abortError(signal)), true);
  } catch (error) {
    reject(error);
  }
  // Node's is an async function that returns a promise, so it settles later than one made by hand.
  outer.resolve(promise);
  return outer.promise;
}

/** An async iterator. @type {(runtime: Runtime, source: unknown, type: unknown, options: unknown) => object} */
function on(runtime, source, type, given) {
  const { options, signal } = checkedOptions(runtime, given);
  const pauseAbove = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
  const resumeBelow = options.lowWaterMark ?? options.lowWatermark ?? 1;
  requireInteger(runtime, pauseAbove, 'options.highWaterMark', 1);
  requireInteger(runtime, resumeBelow, 'options.lowWaterMark', 1);

  const subscriptions = createSubscriptions(runtime);
  // readline's lines come bare.
  const isBare = options[runtime.hiddenKey('firstArgumentOnly')];
  /** @type {unknown[]} */
  const untaken = [];
  /** @type {Deferred[]} */
  const takers = [];
  /** @type {unknown} */
  let failure;
  let isPaused = false;
  let isClosed = false;

  function close() {
    subscriptions.removeAll();
    isClosed = true;
    isPaused = false;
    while (takers.length > 0) takers.shift()?.resolve({ value: undefined, done: true });
  }
  /** @param {unknown} error */
  function fail(error) {
    if (takers.length > 0) takers.shift()?.reject(error);
    else failure = error;
    close();
  }
  /** @param {unknown[]} args */
  function receive(...args) {
    const value = isBare ? args[0] : args;
    if (takers.length > 0) return takers.shift()?.resolve({ value, done: false });
    if (untaken.push(value) <= Number(pauseAbove) || isPaused) return;
    isPaused = true;
    call(source, 'pause');
  }

  subscriptions.add(source, type, receive);
  if (type !== 'error' && has(source, 'on')) subscriptions.add(source, 'error', fail);
  for (const closing of Array.from(Object(options.close))) subscriptions.add(source, closing, close);
  if (signal) subscriptions.add(signal, 'abort', () => fail(abortError(signal)), true);

  const iterator = exportApis(runtime, 'iterator.', {
    next() {
      const taker = runtime.promises.defer('events.on');
      if (untaken.length > 0) {
        taker.resolve({ value: untaken.shift(), done: false });
        if (isPaused && untaken.length < resumeBelow) {
          isPaused = false;
          call(source, 'resume');
        }
      } else if (failure) {
        taker.reject(failure);
        failure = undefined;
      } else {
        takers.push(taker);
        if (isClosed) close();
      }
      return taker.promise;
    },
    return() {
      close();
      return runtime.promises.coerce({ value: undefined, done: true });
    },
    throw(error) {
      if (error instanceof Error) return fail(error);
      throw invalidArgument(runtime, 'EventEmitter.AsyncIterator', 'an instance of Error', error);
    },
  });
  return Object.assign(iterator, { [Symbol.asyncIterator]: () => iterator });
}

/** @type {(runtime: Runtime, given: unknown, listener: unknown) => object} */
function addAbortListener(runtime, given, listener) {
  const signal = optionalSignal(runtime, given, 'signal');
  if (!signal) throw invalidArgument(runtime, 'signal', 'an instance of AbortSignal', given);
  requireFunction(runtime, listener, 'listener');
  const subscriptions = createSubscriptions(runtime);
  if (signal.aborted) {
    const card = { api: 'addAbortListener', callback: listener };
    runtime.post({ ...card, kind: 'microtask', queue: 'microtask' }, () => void runtime.invoke(listener));
  } else {
    subscriptions.add(signal, 'abort', listener, true);
  }
  return Object.assign(Object.create(null), { [DISPOSE]: subscriptions.removeAll });
}

/** @param {Host} host */
export function createEventsModule({ runtime, EventEmitter }) {
  /** @param {unknown} target @param {unknown} type */
  function listenersOfTarget(target, type) {
    if (!isTarget(target)) throw invalidArgument(runtime, 'emitter', EITHER, target);
    return listenersOf(target)
      .filter((listener) => listener.type === type)
      .map((listener) => listener.callback);
  }

  const functions = exportApis(runtime, 'events.', {
    addAbortListener: (signal, listener) => addAbortListener(runtime, signal, listener),
    once: (source, type, options) => once(runtime, source, type, options),
    on: (source, type, options) => on(runtime, source, type, options),
    getEventListeners: (source, type) =>
      has(source, 'listeners') ? call(source, 'listeners', type) : listenersOfTarget(source, type),
    listenerCount: (source, type) =>
      has(source, 'listenerCount')
        ? call(source, 'listenerCount', type)
        : listenersOfTarget(source, type).length,
    getMaxListeners(source) {
      if (isTarget(source)) return limitOfTarget(source);
      if (has(Object(source), 'getMaxListeners')) return call(source, 'getMaxListeners');
      throw invalidArgument(runtime, 'emitter', EITHER, source);
    },
    setMaxListeners(limit = EventEmitter.defaultMaxListeners, ...sources) {
      requireNumber(runtime, limit, 'setMaxListeners', 0);
      if (sources.length === 0) EventEmitter.defaultMaxListeners = limit;
      for (const source of sources) {
        if (isTarget(source)) setLimitOfTarget(source, limit);
        else if (has(source, 'setMaxListeners')) call(source, 'setMaxListeners', limit);
        else throw invalidArgument(runtime, 'eventTargets', EITHER, source);
      }
    },
  });
  return Object.assign(EventEmitter, functions);
}
