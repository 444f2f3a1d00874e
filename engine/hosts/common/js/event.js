// https://dom.spec.whatwg.org/#interface-event

import { declareSlots, defineInterface, printFields, runtime, toDictionary } from './web-idl.js';

/** @import { EventField, EventFields, EventInit, EventInterface } from './event-fields' */
/** @import { EventTarget, HiddenSlots, LearnerObject } from './types' */

/**
 * @typedef {object} CommonSlots
 * @property {string} type
 * @property {boolean} bubbles
 * @property {boolean} cancelable
 * @property {boolean} composed
 * @property {boolean} isTrusted
 * @property {number} timeStamp
 * @property {EventTarget | null} target
 * @property {EventTarget | null} currentTarget
 * @property {number} eventPhase
 * @property {boolean} defaultPrevented
 * @property {EventTarget[]} path Target first. Empty unless the event is being dispatched.
 * @property {boolean} isStopped
 * @property {boolean} isStoppedAtOnce
 * @property {boolean} isInPassiveListener
 */

/** @typedef {CommonSlots & {[Field in EventField]?: unknown}} EventSlots A program can give a field any value. */
/** @typedef {{prototype: Event, defaults: LearnerObject}} EventType */

export const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };
const PLACE = /** @type {const} */ (['clientX', 'clientY', 'screenX', 'screenY']);

/** @type {HiddenSlots<EventSlots>} */
export const eventSlots = declareSlots('Event');

/** @param {EventType} eventType @param {string} type @param {LearnerObject} init @returns {EventSlots} */
function initialSlots({ defaults }, type, init) {
  /** @type {CommonSlots & LearnerObject} */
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

/** @param {object} event @param {string} name @param {EventType} eventType @param {unknown[]} args */
function construct(event, name, eventType, args) {
  const slots = initialSlots(eventType, String(args[0]), toDictionary(args[1]));
  // Only a PointerEvent keeps the fractions of a place.
  if (name === 'MouseEvent') for (const field of PLACE) slots[field] = Math.floor(Number(slots[field]));
  eventSlots.set(event, slots);
}

/** @param {EventSlots} slots @param {import('../../../enums').StopKind} how */
function recordStop(slots, how) {
  if (slots.path.length > 0) runtime.noteDispatchStop(how);
}

/** @param {EventSlots} slots @param {import('../../../enums').StopKind} how */
export function cancelEvent(slots, how) {
  if (slots.isInPassiveListener) runtime.note('browser.passiveListener', slots.type);
  if (!slots.cancelable || slots.isInPassiveListener) return;
  slots.defaultPrevented = true;
  recordStop(slots, how);
}

export class Event {
  /** @param {unknown[]} args */
  constructor(...args) {
    construct(this, 'Event', eventTypes.Event, args);
  }

  get srcElement() {
    return eventSlots.of(this).target;
  }

  get returnValue() {
    return !eventSlots.of(this).defaultPrevented;
  }

  set returnValue(value) {
    if (!value) cancelEvent(eventSlots.of(this), 'preventDefault');
  }

  get cancelBubble() {
    return eventSlots.of(this).isStopped;
  }

  set cancelBubble(value) {
    if (value) this.stopPropagation();
  }

  composedPath() {
    return eventSlots.of(this).path.slice();
  }

  preventDefault() {
    cancelEvent(eventSlots.of(this), 'preventDefault');
  }

  stopPropagation() {
    const slots = eventSlots.of(this);
    slots.isStopped = true;
    recordStop(slots, 'stopPropagation');
  }

  stopImmediatePropagation() {
    const slots = eventSlots.of(this);
    slots.isStopped = true;
    slots.isStoppedAtOnce = true;
    recordStop(slots, 'stopImmediatePropagation');
  }

  /** @param {unknown} type */
  initEvent(type, bubbles = false, cancelable = false) {
    Object.assign(eventSlots.of(this), { type: String(type), bubbles: !!bubbles, cancelable: !!cancelable });
  }
}

/** @type {Record<string, EventType>} */
const eventTypes = { Event: { prototype: Event.prototype, defaults: {} } };

/**
 * Defines a global subclass of Event.
 * @template {EventInterface} Name
 * @param {Name} name
 * @param {Partial<EventFields[Name]>} fields Those that its parent lacks, each with its default.
 * @param {EventInterface} [parentName]
 * @param {{members?: object, hidden?: Partial<EventFields[Name]>}} [more] Methods and getters, and fields that only they show.
 */
export function defineEventType(name, fields, parentName = 'Event', { members = {}, hidden } = {}) {
  const parent = eventTypes[parentName];
  /** @type {Event} */
  const prototype = Object.create(parent.prototype, Object.getOwnPropertyDescriptors(members));
  const eventType = { prototype, defaults: { ...parent.defaults, ...fields, ...hidden } };
  eventTypes[name] = eventType;

  /** @this {object} @param {unknown[]} args */
  function Subtype(...args) {
    construct(this, name, eventType, args);
  }
  Subtype.prototype = prototype;
  const names = /** @type {EventField[]} */ (Object.keys(fields));
  eventSlots.expose(prototype, names);
  printFields(prototype, ['type', 'isTrusted', 'target', ...names]);
  Object.setPrototypeOf(defineInterface(name, Subtype), parent.prototype.constructor);
}

/**
 * An event of the host's own making.
 * @template {EventInterface} [Name='Event']
 * @param {string} type
 * @param {EventInit<Name>} [init]
 * @param {Name} [interfaceName]
 */
export function createEvent(type, init, interfaceName) {
  const eventType = eventTypes[interfaceName ?? 'Event'];
  const slots = initialSlots(eventType, type, init ?? {});
  slots.isTrusted = init?.isTrusted !== false;
  return eventSlots.create(eventType, slots);
}

export function installEvent() {
  const { prototype } = Event;
  eventSlots.expose(prototype, ['type', 'bubbles', 'cancelable', 'composed', 'isTrusted', 'timeStamp']);
  eventSlots.expose(prototype, ['target', 'currentTarget', 'eventPhase', 'defaultPrevented']);
  printFields(prototype, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);
  runtime.describeAs(prototype, (event) => `${eventSlots.find(event)?.type ?? 'an'} event`);
  Object.assign(prototype, PHASES);
  defineInterface('Event', Object.assign(Event, PHASES));
  defineEventType('CustomEvent', { detail: null });
}
