// https://dom.spec.whatwg.org/#interface-event

import {
  createInstance,
  defineInterface,
  exposeSlots,
  findSlots,
  printFields,
  runtime,
  setSlots,
  slotsOf,
} from './web-idl.js';

/** @typedef {import('./web-idl.js').Any} Any */

/**
 * @typedef {object} EventSlots A subtype's fields stand beside these.
 * @property {string} type
 * @property {boolean} bubbles
 * @property {boolean} cancelable
 * @property {boolean} composed
 * @property {boolean} isTrusted
 * @property {number} timeStamp
 * @property {Any} target
 * @property {Any} currentTarget
 * @property {number} eventPhase
 * @property {boolean} defaultPrevented
 * @property {Any[]} path Target first. Empty unless the event is being dispatched.
 * @property {boolean} isStopped
 * @property {boolean} isStoppedAtOnce
 * @property {boolean} isInPassiveListener
 */

/** @typedef {{prototype: object, defaults: Record<string, unknown>}} EventType */

export const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

/** @param {unknown} event @returns {EventSlots} */
export const eventSlots = (event) => slotsOf(event);

/** @param {unknown} value */
export const isEvent = (value) => findSlots(value)?.eventPhase !== undefined;

/** @param {EventType} eventType @param {string} type @param {Any} init @returns {EventSlots} */
function initialSlots({ defaults }, type, init) {
  /** @type {Any} */
  const slots = {
    type,
    bubbles: Boolean(init.bubbles),
    cancelable: Boolean(init.cancelable),
    composed: Boolean(init.composed),
    isTrusted: false,
    timeStamp: runtime.now(),
    target: null,
    currentTarget: null,
    eventPhase: PHASES.NONE,
    defaultPrevented: false,
    path: [],
    isStopped: false,
    isStoppedAtOnce: false,
    isInPassiveListener: false,
  };
  for (const field of Object.keys(defaults))
    slots[field] = init[field] === undefined ? defaults[field] : init[field];
  return slots;
}

/** @param {object} event @param {string} name @param {EventType} eventType @param {Any[]} args */
function construct(event, name, eventType, args) {
  if (args.length === 0) {
    throw new TypeError(`Failed to construct '${name}': 1 argument required, but only 0 present.`);
  }
  setSlots(event, initialSlots(eventType, String(args[0]), args[1] ?? {}));
}

/** @param {EventSlots} slots @param {string} api */
function recordStop(slots, api) {
  if (slots.path.length > 0) runtime.record('DispatchStop', api);
}

/** @param {EventSlots} slots @param {string} api What asked for it. */
export function cancelEvent(slots, api) {
  if (slots.isInPassiveListener) runtime.record('Note', 'browser.passiveListener', slots.type);
  if (!slots.cancelable || slots.isInPassiveListener) return;
  slots.defaultPrevented = true;
  recordStop(slots, api);
}

class Event {
  /** @param {Any[]} args */
  constructor(...args) {
    construct(this, 'Event', eventTypes.Event, args);
  }

  get srcElement() {
    return eventSlots(this).target;
  }

  get returnValue() {
    return !eventSlots(this).defaultPrevented;
  }

  set returnValue(value) {
    if (!value) cancelEvent(eventSlots(this), 'preventDefault');
  }

  get cancelBubble() {
    return eventSlots(this).isStopped;
  }

  set cancelBubble(value) {
    if (value) this.stopPropagation();
  }

  composedPath() {
    return eventSlots(this).path.slice();
  }

  preventDefault() {
    cancelEvent(eventSlots(this), 'preventDefault');
  }

  stopPropagation() {
    const slots = eventSlots(this);
    slots.isStopped = true;
    recordStop(slots, 'stopPropagation');
  }

  stopImmediatePropagation() {
    const slots = eventSlots(this);
    slots.isStopped = true;
    slots.isStoppedAtOnce = true;
    recordStop(slots, 'stopImmediatePropagation');
  }

  /** @param {unknown} type */
  initEvent(type, bubbles = false, cancelable = false) {
    Object.assign(eventSlots(this), { type: String(type), bubbles: !!bubbles, cancelable: !!cancelable });
  }
}

/** @type {Record<string, EventType>} */
const eventTypes = { Event: { prototype: Event.prototype, defaults: {} } };

/**
 * Defines a global subclass of Event.
 * @param {string} name
 * @param {Record<string, unknown>} fields Each with its default.
 * @param {string} [parentName]
 * @returns {Any} Its prototype.
 */
export function defineEventType(name, fields, parentName = 'Event') {
  const parent = eventTypes[parentName];
  const prototype = Object.create(parent.prototype);
  const eventType = { prototype, defaults: { ...parent.defaults, ...fields } };
  eventTypes[name] = eventType;

  /** @this {object} @param {Any[]} args */
  function Subtype(...args) {
    construct(this, name, eventType, args);
  }
  Subtype.prototype = prototype;
  exposeSlots(prototype, Object.keys(fields));
  printFields(prototype, ['type', 'isTrusted', 'target', ...Object.keys(fields)]);
  Object.setPrototypeOf(defineInterface(name, Subtype), runtime.global[parentName]);
  return prototype;
}

/**
 * An event of the host's own making.
 * @param {string} type
 * @param {object} [init] `bubbles`, `cancelable` and the fields of its interface. It is trusted unless
 *   `isTrusted` is false.
 * @param {string} [interfaceName]
 * @returns {Any}
 */
export function createEvent(type, init = {}, interfaceName = 'Event') {
  const slots = initialSlots(eventTypes[interfaceName], type, init);
  slots.isTrusted = /** @type {Any} */ (init).isTrusted !== false;
  return createInstance(eventTypes[interfaceName], slots);
}

export function installEvent() {
  const { prototype } = Event;
  exposeSlots(prototype, ['type', 'bubbles', 'cancelable', 'composed', 'isTrusted', 'timeStamp']);
  exposeSlots(prototype, ['target', 'currentTarget', 'eventPhase', 'defaultPrevented']);
  printFields(prototype, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);
  runtime.describeAs(prototype, (event) => `${findSlots(event)?.type ?? 'an'} event`);
  Object.assign(defineInterface('Event', Event), PHASES);
  Object.assign(prototype, PHASES);
  defineEventType('CustomEvent', { detail: null });
}
