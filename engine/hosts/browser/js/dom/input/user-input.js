// The events that one real click or keystroke causes, in Chromium's order. https://w3c.github.io/uievents/

import { runtime } from '../../../../common/js/web-idl.js';
import { fireClick, fireInputAndChange } from './activation.js';
import { isRendered } from '../style/cascade.js';
import { isChecked, isControl, isDisabled, selectOf, selectOnly } from './controls.js';
import { isFocusable, moveFocus } from './focus.js';
import { pressKey } from './keyboard.js';
import { parseSelectors, select } from '../tree/selectors.js';
import { closest, contains, documentNode, isElement, labelOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { EventInit } from '../../../../common/js/event-fields' */
/** @import { TreeNode } from '../tree/tree.js' */

// A button goes down in one task and comes up in a later one.
const PRESS_MS = 10;
const DOUBLE_CLICK_MS = 500;
const INPUT_RANK = -1e12; // See task_queues.h.
const PRESS_EVENTS = [
  'pointerdown',
  'mousedown',
  'focus',
  'focusin',
  'blur',
  'focusout',
  'pointerover',
  'mouseover',
];
const POINTER = { pointerId: 1, pointerType: 'mouse', isPrimary: true };

/** @type {TreeNode | null} */
let hovered = null;
/** @type {{job: number, run: () => void} | undefined} */
let pendingRelease;
/** @type {{element: TreeNode, time: number, count: number} | undefined} Unless a key has come since. */
let lastClick;

/** Outermost first. @param {TreeNode | null} element */
function chainOf(element) {
  const chain = [];
  for (let node = element; node && isElement(node); node = node.parent) chain.unshift(node);
  return chain;
}

/** @param {TreeNode} element @param {string[]} types */
function isHeard(element, types) {
  const targets = [runtime.global, wrap(documentNode), ...chainOf(element).map(wrap)];
  return targets.some((target) => types.some((type) => services.hasListener(target, type)));
}

/** @param {TreeNode} element @param {'pointer' | 'mouse'} device @param {string} action @param {EventInit<'MouseEvent'>} [init] */
function firePointing(element, device, action, init) {
  const travels = action !== 'enter' && action !== 'leave';
  const common = {
    bubbles: travels,
    cancelable: travels,
    composed: travels,
    view: runtime.global,
    ...POINTER,
  };
  const type = device === 'mouse' ? 'MouseEvent' : 'PointerEvent';
  return (
    !isHeard(element, [device + action]) ||
    services.fire(wrap(element), device + action, { ...common, ...init }, type)
  );
}

/** @param {TreeNode} element */
function movePointerTo(element) {
  const old = hovered?.isConnected ? hovered : null;
  hovered = element;
  const devices = /** @type {const} */ (['pointer', 'mouse']);
  for (const device of old === element ? [] : devices) {
    if (old) firePointing(old, device, 'out', { relatedTarget: wrap(element) });
    for (const left of chainOf(old).reverse()) {
      if (!contains(left, element)) firePointing(left, device, 'leave', { relatedTarget: wrap(element) });
    }
    firePointing(element, device, 'over', { relatedTarget: wrap(old) });
    for (const entered of chainOf(element)) {
      if (!contains(entered, old)) firePointing(entered, device, 'enter', { relatedTarget: wrap(old) });
    }
  }
  for (const device of devices) firePointing(element, device, 'move');
}

/** How many quick clicks in a row this one makes. @param {TreeNode} element @param {number} time */
function countClick(element, time) {
  const earlier =
    lastClick?.element === element && time - lastClick.time < DOUBLE_CLICK_MS ? lastClick.count : 0;
  lastClick = { element, time, count: earlier + 1 };
  return lastClick.count;
}

/** @param {TreeNode} element @param {number} detail @returns {() => void} What happens when the button comes up. */
function pressButton(element, detail) {
  movePointerTo(element);
  const control = closest(element, isControl);
  const isInert = control !== null && isDisabled(control);
  const sendsMouseEvents = firePointing(element, 'pointer', 'down', { buttons: 1 }) && !isInert;
  if (!sendsMouseEvents || firePointing(element, 'mouse', 'down', { buttons: 1, detail })) {
    moveFocus(closest(element, isFocusable));
  }
  return () => {
    if (!element.isConnected) return;
    firePointing(element, 'pointer', 'up');
    if (sendsMouseEvents) firePointing(element, 'mouse', 'up', { detail });
    if (isInert) return runtime.note('browser.disabledControl', labelOf(control));
    fireClick(element, { ...POINTER, detail });
    if (detail !== 2 || !element.isConnected || isDisabled(control ?? element)) return;
    const init = { bubbles: true, cancelable: true, composed: true, view: runtime.global, detail };
    services.fire(wrap(element), 'dblclick', init, 'MouseEvent');
  };
}

/** The list that drops down is the browser's own, so the page hears only of the choice. @param {TreeNode} select @param {TreeNode} option */
function choose(select, option) {
  if (isDisabled(select) || isDisabled(option)) return;
  moveFocus(select);
  if (isChecked(option)) return;
  selectOnly(select, option);
  fireInputAndChange(select);
}

/**
 * The release gets a task of its own only if some code could tell.
 * @param {() => void} run
 * @param {{api: string, detail: string, due: number} | undefined} task
 */
function release(run, task) {
  if (!task || task.due <= runtime.now()) return run();
  const { api, detail, due } = task;
  const job = runtime.schedule({ kind: 'input', queue: 'input', api, detail, rank: INPUT_RANK }, due, () => {
    pendingRelease = undefined;
    run();
  });
  pendingRelease = { job, run };
}

function finishLastInput() {
  const last = pendingRelease;
  pendingRelease = undefined;
  if (!last) return;
  runtime.cancel(last.job);
  last.run();
}

/** @param {string} selector @param {string} key Empty for a click. @param {number} time When the user did it. */
export function handleInput(selector, key, time) {
  finishLastInput();
  const [element] = select(documentNode, parseSelectors(selector) ?? [], 1);
  if (!element || !isRendered(element)) return runtime.note('browser.noSuchElement', selector);

  const list = element.tag === 'option' && selectOf(element);
  const task = { api: key ? 'keyup' : 'mouseup', detail: selector, due: time + PRESS_MS };
  if (key) lastClick = undefined;
  if (key) release(pressKey(element, key), isHeard(element, ['keyup']) ? task : undefined);
  else if (list) choose(list, element);
  else
    release(
      pressButton(element, countClick(element, time)),
      isHeard(element, PRESS_EVENTS) ? task : undefined,
    );
}
