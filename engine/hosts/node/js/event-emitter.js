// EventEmitter. Its state is in the open, as Node's is: programs print it, and old ones inherit by copying.
/** @import { Callable, Emitter, EmitterListener, EventEmitterType, LearnerObject, Listeners, Runtime, Warn } from './types' */
import { codedError, requireBoolean, requireFunction, requireNumber } from './errors.js';

const CAPTURES = Symbol('kCapture');
const SHAPE_MODE = Symbol('shapeMode');
const ERROR_MONITOR = Symbol('events.errorMonitor');
const ON_REJECTION = Symbol.for('nodejs.rejection');

/** @param {unknown} type */
const keyOf = (type) => /** @type {string} */ (type);

/** @param {EmitterListener} listener */
const unwrapped = (listener) => listener.listener ?? listener;

/** One listener is kept bare. A list is never changed, so an `emit` keeps the one that it began with. */
function listOf(/** @type {Emitter} */ emitter, /** @type {unknown} */ type) {
  const kept = emitter._events?.[keyOf(type)];
  return /** @type {Listeners} */ (typeof kept === 'function' ? [kept] : (kept ?? []));
}

/** @param {Emitter} emitter */
function forgetAll(emitter) {
  emitter._events = Object.create(null);
  emitter._eventsCount = 0;
}

/** @param {Emitter} emitter @param {unknown} type @param {Listeners} list */
function store(emitter, type, list) {
  if (emitter._events === undefined) forgetAll(emitter);
  const events = /** @type {NonNullable<Emitter['_events']>} */ (emitter._events);
  const before = listOf(emitter, type);
  emitter._eventsCount += Math.sign(list.length) - Math.sign(before.length);
  if (before.warned) list.warned = true;
  if (list.length === 0) delete events[keyOf(type)];
  else events[keyOf(type)] = list.length === 1 ? list[0] : list;
}

/**
 * @param {Runtime} runtime
 * @param {Warn} warn
 * @param {(api: string, run: () => void) => void} inNextTick
 * @returns {EventEmitterType}
 */
export function createEventEmitter(runtime, warn, inNextTick) {
  let defaultMaxListeners = 10;

  /** @this {Emitter} @param {unknown} options */
  function init(options) {
    const isNew = this._events === undefined || this._events === Object.getPrototypeOf(this)._events;
    if (isNew) forgetAll(this);
    this._maxListeners ||= undefined;
    this[SHAPE_MODE] = !isNew;
    const captures = /** @type {LearnerObject | undefined} */ (options)?.captureRejections;
    if (captures) requireBoolean(runtime, captures, 'options.captureRejections');
    this[CAPTURES] = captures || prototype[CAPTURES];
  }

  /** No class, since old programs call it without `new`. @this {Emitter} @param {unknown} options */
  function EventEmitter(options) {
    runtime.apply(init, this, [options]);
  }
  const prototype = /** @type {Emitter} */ (EventEmitter.prototype);

  /** @param {Emitter} emitter */
  const limitOf = (emitter) => emitter._maxListeners ?? defaultMaxListeners;

  /** @param {Emitter} emitter @param {unknown} type @param {Listeners} list */
  function warnOfLeak(emitter, type, list) {
    const limit = limitOf(emitter);
    if (list.warned || list.length < 2 || limit <= 0 || list.length <= limit) return;
    list.warned = true;
    const message =
      `Possible EventEmitter memory leak detected. ${list.length} ${String(type)} listeners added to ` +
      `${runtime.library.inspect(emitter, { depth: -1 })}. MaxListeners is ${limit}. ` +
      'Use emitter.setMaxListeners() to increase limit';
    const name = 'MaxListenersExceededWarning';
    warn(Object.assign(new Error(message), { name, emitter, type, count: list.length }));
  }

  /** @param {Emitter} emitter @param {unknown} type @param {unknown} listener @param {boolean} isFirst */
  function add(emitter, type, listener, isFirst) {
    requireFunction(runtime, listener, 'listener');
    if (emitter._events?.newListener) emitter.emit('newListener', type, unwrapped(listener));
    const others = listOf(emitter, type);
    const list = isFirst ? [listener, ...others] : [...others, listener];
    store(emitter, type, list);
    warnOfLeak(emitter, type, list);
    if (emitter === runtime.global.process && typeof type === 'string')
      runtime.surface.noteIfNeverFired(emitter, type);
    return emitter;
  }

  /** @param {Emitter} emitter @param {unknown} type @param {unknown} listener */
  function wrapForOnce(emitter, type, listener) {
    requireFunction(runtime, listener, 'listener');
    let hasFired = false;
    /** @type {EmitterListener} */
    const wrapper = runtime.builtin('bound onceWrapper', (/** @type {unknown[]} */ ...args) => {
      if (hasFired) return undefined;
      emitter.removeListener(type, wrapper);
      hasFired = true;
      if (typeof type === 'string') runtime.expectListener(listener, type);
      return runtime.apply(listener, emitter, args);
    });
    wrapper.listener = listener;
    return wrapper;
  }

  /** @param {unknown} error */
  function unhandled(error) {
    if (error instanceof Error) return error;
    const message = `Unhandled error. (${runtime.library.inspect(error)})`;
    return Object.assign(codedError(Error, 'ERR_UNHANDLED_ERROR', message), { context: error });
  }

  /** @param {Emitter} emitter @param {unknown} error @param {unknown[]} emitted The type and the arguments. */
  function reportRejection(emitter, error, emitted) {
    const method = emitter[ON_REJECTION];
    if (typeof method === 'function') return void runtime.apply(method, emitter, [error, ...emitted]);
    const captures = emitter[CAPTURES];
    // An `error` listener that rejects would be called for ever.
    emitter[CAPTURES] = false;
    try {
      emitter.emit('error', error);
    } finally {
      emitter[CAPTURES] = captures;
    }
  }

  /** @param {Emitter} emitter @param {unknown} result @param {unknown[]} emitted */
  function captureRejection(emitter, result, emitted) {
    const report = (/** @type {unknown} */ error) =>
      inNextTick('captureRejections', () => reportRejection(emitter, error, emitted));
    try {
      const then = /** @type {LearnerObject | undefined} */ (result)?.then;
      if (typeof then === 'function') runtime.apply(then, result, [undefined, report]);
    } catch (error) {
      emitter.emit('error', error);
    }
  }

  /** @type {Record<string, Callable<Emitter>>} */
  const methods = {
    setMaxListeners(limit) {
      requireNumber(runtime, limit, 'setMaxListeners', 0);
      this._maxListeners = limit;
      return this;
    },
    getMaxListeners() {
      return limitOf(this);
    },
    emit(type, ...args) {
      if (type === 'error' && this._events?.[ERROR_MONITOR]) this.emit(ERROR_MONITOR, ...args);
      const list = listOf(this, type);
      if (type === 'error' && list.length === 0) throw unhandled(args[0]);
      for (const listener of list) {
        if (typeof type === 'string') runtime.expectListener(listener, type);
        const result = runtime.apply(listener, this, args);
        if (this[CAPTURES]) captureRejection(this, result, [type, ...args]);
      }
      return list.length > 0;
    },
    addListener(type, listener) {
      return add(this, type, listener, false);
    },
    on(type, listener) {
      return add(this, type, listener, false);
    },
    prependListener(type, listener) {
      return add(this, type, listener, true);
    },
    once(type, listener) {
      this.on(type, wrapForOnce(this, type, listener));
      return this;
    },
    prependOnceListener(type, listener) {
      this.prependListener(type, wrapForOnce(this, type, listener));
      return this;
    },
    removeListener(type, listener) {
      return remove(this, type, listener);
    },
    off(type, listener) {
      return remove(this, type, listener);
    },
    removeAllListeners(type) {
      const isHeard = listOf(this, 'removeListener').length > 0;
      if (arguments.length > 0) {
        const list = listOf(this, type);
        if (!isHeard) store(this, type, []);
        else for (let index = list.length - 1; index >= 0; index--) this.removeListener(type, list[index]);
        return this;
      }
      if (isHeard) {
        for (const key of Reflect.ownKeys(Object(this._events))) {
          if (key !== 'removeListener') this.removeAllListeners(key);
        }
        this.removeAllListeners('removeListener');
      }
      forgetAll(this);
      return this;
    },
    listeners(type) {
      return listOf(this, type).map(unwrapped);
    },
    rawListeners(type) {
      return [...listOf(this, type)];
    },
    listenerCount(type, listener) {
      const list = listOf(this, type);
      if (listener === undefined || listener === null) return list.length;
      return list.filter((each) => each === listener || each.listener === listener).length;
    },
    eventNames() {
      return Reflect.ownKeys(this._events ?? {});
    },
  };

  /** Of a listener that was added twice, the later goes. @type {(emitter: Emitter, type: unknown, listener: unknown) => Emitter} */
  function remove(emitter, type, listener) {
    requireFunction(runtime, listener, 'listener');
    const list = listOf(emitter, type);
    let index = list.length - 1;
    while (index >= 0 && list[index] !== listener && list[index].listener !== listener) index--;
    if (index < 0) return emitter;
    store(emitter, type, [...list.slice(0, index), ...list.slice(index + 1)]);
    if (emitter._events?.removeListener) {
      emitter.emit('removeListener', type, list.length === 1 ? unwrapped(list[0]) : listener);
    }
    return emitter;
  }

  Object.assign(prototype, { _events: undefined, _eventsCount: 0, _maxListeners: undefined });
  runtime.define(prototype, CAPTURES, false);
  for (const name of Object.keys(methods)) prototype[name] = runtime.api(`emitter.${name}`, methods[name]);
  runtime.describeAs(prototype, () => 'EventEmitter');

  Object.defineProperties(EventEmitter, {
    name: { value: 'EventEmitter', configurable: true },
    captureRejections: {
      get: () => prototype[CAPTURES],
      set(value) {
        requireBoolean(runtime, value, 'EventEmitter.captureRejections');
        prototype[CAPTURES] = value;
      },
      enumerable: true,
    },
    defaultMaxListeners: {
      get: () => defaultMaxListeners,
      set(value) {
        requireNumber(runtime, value, 'defaultMaxListeners', 0);
        defaultMaxListeners = value;
      },
      enumerable: true,
    },
  });
  const statics = { EventEmitter, init, usingDomains: false, errorMonitor: ERROR_MONITOR };
  Object.assign(EventEmitter, statics, { captureRejectionSymbol: ON_REJECTION });
  return /** @type {EventEmitterType} */ (/** @type {unknown} */ (EventEmitter));
}
