// The events of a page: https://w3c.github.io/uievents/

import { defineEventType } from '../../../common/js/event.js';
import { runtime, words } from '../../../common/js/web-idl.js';

/** What a click or a key in the page panel can cause. */
const INPUT_EVENTS =
  words(`click dblclick pointerdown pointerup mousedown mouseup pointerover pointerenter pointerout
  pointerleave mouseover mouseenter mouseout mouseleave pointermove mousemove focus blur focusin focusout keydown
  keypress keyup beforeinput input change submit reset invalid`);

/** A real page would fire these by itself, so a program that waits for one would go wrong here. */
const UNSIMULATED_EVENT = /^(webkit)?(transition|animation)(run|start|iteration|end|cancel)$/i;

/** Those that the simulation fires at elements, and so at the document and the window. */
export const PAGE_EVENTS = [...INPUT_EVENTS, 'load', 'error', 'toggle'];

/** What the window, the document and elements have in common as targets. */
export const pageTargetKind = {
  /** @param {unknown} _target @param {string} type */
  hearsInput: (_target, type) => INPUT_EVENTS.includes(type),

  /** @param {unknown} _target @param {string} type */
  onListenerAdded(_target, type) {
    if (UNSIMULATED_EVENT.test(type)) {
      runtime.refuse(`The ${type} event`, 'CSS transitions and animations are not simulated.');
    }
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
  };
  const key = { key: '', code: '', keyCode: 0, charCode: 0, which: 0, repeat: false, isComposing: false };

  defineEventType('UIEvent', { detail: 0, view: null });
  defineEventType('FocusEvent', { relatedTarget: null }, 'UIEvent');
  defineEventType(
    'MouseEvent',
    { ...position, ...modifiers, button: 0, buttons: 0, relatedTarget: null },
    'UIEvent',
  );
  defineEventType('PointerEvent', { pointerId: 0, pointerType: '', isPrimary: false }, 'MouseEvent');
  defineEventType('KeyboardEvent', { ...key, ...modifiers, location: 0 }, 'UIEvent');
  defineEventType('InputEvent', { data: null, inputType: '', isComposing: false }, 'UIEvent');
  defineEventType('SubmitEvent', { submitter: null });
  defineEventType('ToggleEvent', { oldState: '', newState: '', source: null });
}
