// Each target's list of listeners. A listener is a card among the Web APIs for as long as it is in one.
// https://dom.spec.whatwg.org/#concept-event-listener

import { isObject, runtime } from './web-idl.js';

/** @import { EventSlots } from './event.js' */
/** @import { EventTarget, Hiding, JobId } from './types' */

/**
 * @typedef {object} Listener
 * @property {string} type
 * @property {unknown} callback A function, or an object with `handleEvent`. Null until it is compiled.
 * @property {boolean} capture
 * @property {boolean} [once]
 * @property {boolean} [passive]
 * @property {boolean} [isHandler] It stands for an `on…` property, whose result can cancel the event.
 * @property {boolean} [takesData] Node's `port.on` gives it the event's data, and no event.
 * @property {() => unknown} [compile] For an `on…` attribute that has not been needed yet.
 * @property {boolean} [isRemoved]
 * @property {JobId} [job] Its card.
 * @property {boolean} [isOfLibrary]
 * @property {{count: number}} [sharers] Of its card, if it has none of its own.
 */

/**
 * @typedef {object} Activation A default action.
 * @property {string} name What the narration calls it.
 * @property {() => void} run
 * @property {() => void} [undo] Takes back what was done before the listeners ran.
 */

/**
 * @typedef {object} TargetKind How dispatch treats the targets that inherit from some prototype.
 * @property {(target: EventTarget) => string} label "window", "div#outer"
 * @property {(target: EventTarget, type: string) => EventTarget | null} [parent] The next target on an event's path.
 * @property {(target: EventTarget) => number} [node] Its id in the page's picture.
 * @property {(target: EventTarget, event: EventSlots) => Activation | undefined} [activate] Called before the listeners.
 * @property {(target: EventTarget, type: string) => boolean} [hearsInput] Whether the user can cause this event.
 * @property {(target: EventTarget, type: string) => boolean} [isPassiveByDefault]
 * @property {(target: EventTarget, type: string) => void} [onListenerAdded]
 * @property {(target: EventTarget, type: string) => void} [onListenerRemoved]
 */

/**
 * @typedef {object} ListenerList
 * @property {Listener[]} all In order. Those that were removed stay until they are half of it.
 * @property {number} removed
 * @property {import('../../../runtime/js/library/table.js').Table} [byCallback] Once it is long: arrays of listeners.
 */

/** @typedef {EventTarget & Hiding<ListenerList>} WithListeners */
/** @typedef {EventTarget & Record<symbol, TargetKind>} WithKind Every target inherits one. */

const MOST_CARDS_OF_LIBRARY = 6;
const LONG_LIST = 16;

/** @type {symbol} */
let listenersKey;
/** @type {symbol} */
let kindKey;
let inputListenerCount = 0;

export function installListeners() {
  listenersKey = runtime.hiddenKey('listeners');
  kindKey = runtime.hiddenKey('targetKind');
}

/** @param {EventTarget} prototype @param {TargetKind} kind */
export function defineTargetKind(prototype, kind) {
  /** @type {WithKind} */ (prototype)[kindKey] = kind;
}

/** @param {unknown} value @returns {value is EventTarget} */
export const isTarget = (value) => isObject(value) && value[kindKey] !== undefined;

/** @param {EventTarget} target */
export const kindOf = (target) => /** @type {WithKind} */ (target)[kindKey];

/** @param {EventTarget} target */
const listOf = (target) => /** @type {WithListeners} */ (target)[listenersKey];

/** @param {Listener} listener */
const isListening = (listener) => !listener.isRemoved;

/** A copy, so that a dispatch keeps the listeners that it began with. @param {EventTarget} target */
export const listenersOf = (target) => listOf(target)?.all.filter(isListening) ?? [];

/** @param {EventTarget} target @param {string} type */
export const hasListener = (target, type) => listenersOf(target).some((listener) => listener.type === type);

/** @param {NonNullable<ListenerList['byCallback']>} table @param {Listener} listener */
function index(table, listener) {
  const others = /** @type {Listener[] | undefined} */ (table.get(listener.callback));
  table.set(listener.callback, (others ?? []).filter(isListening).concat(listener));
}

/** @param {EventTarget} target @param {string} type @param {unknown} callback @param {boolean} capture */
export function findListener(target, type, callback, capture) {
  const list = listOf(target);
  if (list === undefined) return undefined;
  if (list.all.length > LONG_LIST && !list.byCallback) {
    list.byCallback = new runtime.library.Table();
    for (const listener of list.all) index(list.byCallback, listener);
  }
  const candidates = /** @type {Listener[] | undefined} */ (
    list.byCallback ? list.byCallback.get(callback) : list.all
  );
  return candidates?.find(
    (each) =>
      each.type === type &&
      each.callback === callback &&
      each.capture === capture &&
      !each.isHandler &&
      !each.isRemoved,
  );
}

/** Whether an input could still run some code. */
export const listensForInput = () => inputListenerCount > 0;

/** @param {EventTarget} target @param {Listener} listener */
const hearsInput = (target, listener) => kindOf(target).hearsInput?.(target, listener.type) ?? false;

/** Shows a new card for the listener. @param {EventTarget} target @param {Listener} listener @param {unknown} [name] */
export function showListener(target, listener, name = listener.callback) {
  listener.job = runtime.hold({
    kind: 'listener',
    queue: hearsInput(target, listener) ? 'input' : 'dom',
    api: listener.type,
    detail: kindOf(target).label(target) + (listener.capture ? ' (capture)' : ''),
    callback: typeof name === 'object' ? 'handleEvent' : name,
    isCode: typeof name === 'string',
  });
}

/**
 * A library may listen for every event there is. Past a few on one target, its listeners have one card between them.
 * @param {EventTarget} target
 * @param {Listener} listener The latest.
 */
function shareCard(target, listener) {
  const all = /** @type {ListenerList} */ (listOf(target)).all;
  const last = all[all.length - 2];
  if (last?.sharers && last.sharers.count > 0) {
    Object.assign(listener, { job: last.job, sharers: last.sharers }).sharers.count++;
    return true;
  }
  const run = all
    .slice(-1 - MOST_CARDS_OF_LIBRARY)
    .filter((each) => each.isOfLibrary && !each.sharers && !each.isRemoved);
  if (run.length <= MOST_CARDS_OF_LIBRARY) return false;
  for (const each of run) runtime.cancel(each.job ?? 0, '');
  const detail = kindOf(target).label(target);
  const job = runtime.hold({
    kind: 'listener',
    role: 'manyEvents',
    queue: 'input',
    api: 'events',
    detail,
    callback: listener.callback,
  });
  const sharers = { count: run.length };
  for (const each of run) Object.assign(each, { job, sharers });
  return true;
}

/** @param {EventTarget} target @param {Listener} listener @param {string} [name] For one that has no callback yet. */
export function addListener(target, listener, name) {
  const list = listOf(target) ?? { all: [], removed: 0 };
  /** @type {WithListeners} */ (target)[listenersKey] = list;
  list.all[list.all.length] = listener;
  listener.passive ??= kindOf(target).isPassiveByDefault?.(target, listener.type);
  if (list.byCallback) index(list.byCallback, listener);
  if (hearsInput(target, listener)) inputListenerCount++;
  listener.isOfLibrary = runtime.isInLibrary();
  if (!listener.isOfLibrary || !shareCard(target, listener)) showListener(target, listener, name);
  kindOf(target).onListenerAdded?.(target, listener.type);
  runtime.surface.noteIfNeverFired(target, listener.type);
}

/** @param {EventTarget} target @param {Listener} listener @param {string} [api] The call that removed it. */
export function removeListener(target, listener, api = '') {
  if (listener.isRemoved) return;
  listener.isRemoved = true;
  const list = /** @type {ListenerList} */ (listOf(target));
  if (++list.removed * 2 > list.all.length) {
    /** @type {WithListeners} */ (target)[listenersKey] = { all: listenersOf(target), removed: 0 };
  }
  if (hearsInput(target, listener)) inputListenerCount--;
  if (!listener.sharers || --listener.sharers.count === 0) runtime.cancel(listener.job ?? 0, api);
  kindOf(target).onListenerRemoved?.(target, listener.type);
}

/** @param {Listener} listener */
export function callbackOf(listener) {
  const { compile } = listener;
  if (compile) {
    listener.compile = undefined;
    listener.callback = compile();
  }
  return listener.callback;
}
