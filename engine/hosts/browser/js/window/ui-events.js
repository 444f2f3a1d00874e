// The events of a page: https://w3c.github.io/uievents/

import { defineEventType, eventSlots } from '../../../common/js/event.js';
import { runtime, words } from '../../../common/js/web-idl.js';
import { natives } from '../natives.js';

/** What the user can cause. */
const INPUT_EVENTS =
  words(`click dblclick pointerdown pointerup mousedown mouseup pointerover pointerenter pointerout
  pointerleave mouseover mouseenter mouseout mouseleave pointermove mousemove focus blur focusin focusout keydown
  keypress keyup beforeinput input change submit reset invalid gotpointercapture lostpointercapture wheel scroll
  scrollend resize`);

const ANIMATION_EVENTS = words(`transitionrun transitionstart transitionend transitioncancel animationstart
  animationiteration animationend animationcancel`);

/** Chromium makes an animation's event only if something on the page has listened for its type. @type {string[]} */
export const awaitedAnimationEvents = [];

/** Those that the simulation fires at elements, and so at the document and the window. */
export const PAGE_EVENTS = [...INPUT_EVENTS, ...ANIMATION_EVENTS, 'load', 'error', 'toggle'];

/** @type {[import('../../../../enums').Interest, RegExp][]} The page panel sends these inputs only if they are heard. */
const INTERESTS = [
  ['hover', /^(mouse|pointer)(move|over|out|enter|leave)$/],
  ['presses', /^(mouse|pointer)(down|up|move)$/],
  ['keys', /^key(down|up|press)$/],
  ['wheel', /^wheel$/],
];

/** What the window, the document and elements have in common as targets. */
export const pageTargetKind = {
  /** @param {unknown} _target @param {string} type */
  hearsInput: (_target, type) => INPUT_EVENTS.includes(type) || type === 'visibilitychange',

  /** So that the page can scroll without waiting. @param {unknown} target @param {string} type */
  isPassiveByDefault(target, type) {
    if (type !== 'wheel') return false;
    if (target === runtime.global) return true;
    const document = /** @type {Record<string, unknown>} */ (runtime.global.document);
    return [document, document.documentElement, document.body].includes(target);
  },

  /** @param {unknown} _target @param {string} type */
  onListenerAdded(_target, type) {
    for (const [interest, types] of INTERESTS) if (types.test(type)) natives().noteInterest(interest);
    if (ANIMATION_EVENTS.includes(type) && !awaitedAnimationEvents.includes(type))
      awaitedAnimationEvents.push(type);
    if (/^webkit(Transition|Animation)/.test(type))
      runtime.refuse(`The ${type} event`, 'Leave out the prefix.');
    // An animation's laps get frames of their own only while they are heard.
    if (type === 'animationiteration') natives().requestObservedFrame();
  },
};

/** @type {Record<string, import('../../../common/js/event-fields').EventField | undefined>} */
const MODIFIER_FIELDS = { Alt: 'altKey', Control: 'ctrlKey', Meta: 'metaKey', Shift: 'shiftKey' };

/** @this {unknown} @param {string} key */
function getModifierState(key) {
  const field = MODIFIER_FIELDS[key];
  return Boolean(field && eventSlots.of(this)[field]);
}

const uiMembers = {
  get which() {
    return 0;
  },
};

const mouseMembers = {
  getModifierState,
  get x() {
    return eventSlots.of(this).clientX;
  },
  get y() {
    return eventSlots.of(this).clientY;
  },
  get which() {
    const { type, isTrusted, button, buttons } = eventSlots.of(this);
    return isTrusted && !buttons && /^mouse(?!up)|wheel/.test(type) ? 0 : Number(button) + 1;
  },
};

const pointerMembers = {
  getCoalescedEvents() {
    return Array.from(/** @type {object[]} */ (eventSlots.of(this).coalescedEvents));
  },
};

export function installUiEvents() {
  const modifiers = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };
  const position = {
    clientX: 0,
    clientY: 0,
    pageX: 0,
    pageY: 0,
    screenX: 0,
    screenY: 0,
    offsetX: 0,
    offsetY: 0,
    movementX: 0,
    movementY: 0,
  };
  const key = { key: '', code: '', keyCode: 0, charCode: 0, which: 0, repeat: false, isComposing: false };

  defineEventType('UIEvent', { detail: 0, view: null }, 'Event', { members: uiMembers });
  defineEventType('FocusEvent', { relatedTarget: null }, 'UIEvent');
  defineEventType(
    'MouseEvent',
    { ...position, ...modifiers, button: 0, buttons: 0, relatedTarget: null },
    'UIEvent',
    { members: mouseMembers },
  );
  const contact = { width: 1, height: 1, pressure: 0 };
  defineEventType(
    'PointerEvent',
    { pointerId: 0, pointerType: '', isPrimary: false, ...contact },
    'MouseEvent',
    { members: pointerMembers, hidden: { coalescedEvents: [] } },
  );
  const wheel = {
    deltaX: 0,
    deltaY: 0,
    deltaZ: 0,
    deltaMode: 0,
    wheelDeltaX: 0,
    wheelDeltaY: 0,
    wheelDelta: 0,
  };
  defineEventType('WheelEvent', wheel, 'MouseEvent');
  defineEventType('KeyboardEvent', { ...key, ...modifiers, location: 0 }, 'UIEvent', {
    members: { getModifierState },
  });
  defineEventType('InputEvent', { data: null, inputType: '', isComposing: false }, 'UIEvent');
  defineEventType('MediaQueryListEvent', { media: '', matches: false });
  const ofAnimation = { elapsedTime: 0, pseudoElement: '', animation: null };
  defineEventType('TransitionEvent', { propertyName: '', ...ofAnimation });
  defineEventType('AnimationEvent', { animationName: '', ...ofAnimation });
  defineEventType('AnimationPlaybackEvent', { currentTime: null, timelineTime: null });
  defineEventType('SubmitEvent', { submitter: null });
  defineEventType('ToggleEvent', { oldState: '', newState: '', source: null });
}
