// The events that a move, a press and a release cause, in Chromium's order. https://w3c.github.io/uievents/

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { knownSheets } from '../style/sheets.js';
import { closest, contains, documentNode, elementFrom, isElement, labelOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { fireClick } from './activation.js';
import { isControl, isDisabled } from './controls.js';
import { isFocusable, moveFocus } from './focus.js';
import { hoverOver, setPressed } from './hover.js';
import { fireMouse, isHeard, mouseFields, positionFields } from './mouse-events.js';
import { elementAt } from './places.js';
import { askForCapture, captorOfPointer, settleCapture } from './pointer-capture.js';
import { pointer } from './pointer-state.js';
import { dragThumb, dropThumb, grabThumb } from './slider.js';

/** @import { Point } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Spot } from './places.js' */

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 4;
const NO_BUTTON = -1;
const LEFT_BUTTON = 0;

const BOUNDARY_EVENTS = ['over', 'out', 'enter', 'leave'].flatMap((way) => [`pointer${way}`, `mouse${way}`]);

/** @type {TreeNode | undefined} What the last input named. It stays the target until the pointer moves on. */
let named;
/** @type {TreeNode | null} What was in front at the pointer when it was last looked for. */
let lastHit = null;
/** @type {{element: TreeNode, point: Point, time: number, count: number} | undefined} */
let lastPress;
/** Cancelling `pointerdown` silences the mouse events until the button is up. */
let sendsMouseEvents = true;
let awaitsFrame = false;

/** While the button is down, the page also hears of what happens outside the window. */
function findTarget() {
  lastHit = pointer.point ? elementAt(pointer.point) : null;
  const target = captorOfPointer() ?? (named?.isConnected ? named : lastHit);
  return target ?? (pointer.pressed ? elementFrom(documentNode.first, 'next') : null);
}

/** @param {number} button */
function enterTarget(button) {
  settleCapture(button);
  const target = findTarget();
  hoverOver(target, button);
  return target;
}

/** @param {TreeNode} target @param {Point} point @param {Point} from */
function moveFields(target, point, from) {
  return {
    ...positionFields(target, true, point),
    button: NO_BUTTON,
    movementX: Math.floor(point.x) - Math.floor(from.x),
    movementY: Math.floor(point.y) - Math.floor(from.y),
  };
}

/** @param {Spot} spot @param {Point[]} [passed] The earlier moves that are merged into this one. */
export function moveMouse({ point, named: element }, passed = []) {
  const from = pointer.point;
  const stays = from?.x === point.x && from.y === point.y;
  if (element || !stays) named = element;
  pointer.point = point;
  if (stays && passed.length === 0) return;
  const target = enterTarget(NO_BUTTON);
  if (!target) return;

  const points = [...passed, point];
  const whole = moveFields(target, point, from ?? point);
  if (isHeard(target, ['pointermove'])) {
    const common = { ...mouseFields(target, 'pointermove'), bubbles: false, cancelable: false };
    const coalescedEvents = points.map((each, index) => {
      const init = { ...common, ...moveFields(target, each, points[index - 1] ?? from ?? each) };
      return services.createEvent('pointermove', init, 'PointerEvent');
    });
    fireMouse(target, 'pointermove', { ...whole, coalescedEvents });
  }
  if (sendsMouseEvents)
    fireMouse(target, 'mousemove', { movementX: whole.movementX, movementY: whole.movementY });
  dragThumb(point);
}

/** How many quick presses in a row this one makes. @param {TreeNode} element @param {Point} point @param {number} time */
function countPress(element, point, time) {
  const last = lastPress;
  const isRepeat =
    last &&
    time - last.time < DOUBLE_CLICK_MS &&
    (named
      ? element === last.element
      : Math.hypot(point.x - last.point.x, point.y - last.point.y) <= DOUBLE_CLICK_PIXELS);
  lastPress = { element, point, time, count: isRepeat ? last.count + 1 : 1 };
  return lastPress.count;
}

/** Keys scroll from there while nothing has the focus. */
export const lastPressed = () => (lastPress?.element.isConnected ? lastPress.element : null);

/** A key between two clicks keeps them apart. */
export function endClickSeries() {
  if (lastPress) lastPress.time = -Infinity;
}

/** @param {TreeNode} element */
function disabledControlAround(element) {
  const control = closest(element, isControl);
  return control && isDisabled(control) ? control : null;
}

/** @param {Spot} spot @param {number} time */
export function pressButton(spot, time) {
  releaseButton();
  moveMouse(spot);
  const target = enterTarget(LEFT_BUTTON);
  if (!target) return;
  const detail = countPress(target, spot.point, time);
  setPressed(target);
  sendsMouseEvents = fireMouse(target, 'pointerdown');
  if (sendsMouseEvents && !disabledControlAround(target) && !fireMouse(target, 'mousedown', { detail }))
    return;
  grabThumb(target, spot.point);
  moveFocus(closest(target, isFocusable));
}

/** @param {TreeNode} element @param {number} detail */
function click(element, detail) {
  const control = disabledControlAround(element);
  if (control) return runtime.note('browser.disabledControl', labelOf(control));
  fireClick(element, { ...mouseFields(element, 'click'), detail });
  if (detail === 2 && element.isConnected && !disabledControlAround(element))
    fireMouse(element, 'dblclick', { detail });
}

export function releaseButton() {
  const { pressed } = pointer;
  if (!pressed) return;
  const detail = lastPress?.count ?? 1;
  const root = elementFrom(documentNode.first, 'next');
  setPressed(null);
  const target = enterTarget(LEFT_BUTTON) ?? root;
  const captor = captorOfPointer();
  if (target) fireMouse(target, 'pointerup');
  if (target && sendsMouseEvents && !disabledControlAround(target)) fireMouse(target, 'mouseup', { detail });
  sendsMouseEvents = true;
  dropThumb();
  askForCapture(null);
  settleCapture(LEFT_BUTTON);

  const clicked = captor ?? closest(pressed, (node) => isElement(node) && contains(node, target));
  if (clicked?.isConnected) click(clicked, detail);
  if (captor) enterTarget(LEFT_BUTTON);
}

/** Whether the page has moved under a pointer that rests, and anything could tell. */
function hasSlipped() {
  if (!pointer.point || captorOfPointer()) return false;
  const hit = elementAt(pointer.point);
  if (hit === lastHit) return false;
  const ends = [hit, pointer.hovered];
  return knownSheets()?.followsPointer || ends.some((node) => node && isHeard(node, BOUNDARY_EVENTS));
}

/** Chromium fires the events of a boundary then, but no move. */
export function catchUpWithPage() {
  if (!hasSlipped()) return;
  named = undefined;
  enterTarget(NO_BUTTON);
}

/** For the end of a frame that has laid the page out. The pointer notices at the start of the next. */
export function checkHoverAfterFrame() {
  if (awaitsFrame || !hasSlipped()) return;
  awaitsFrame = true;
  const job = runtime.hold({ kind: 'input', queue: 'frame', api: 'mouseover' }, () => {
    awaitsFrame = false;
    catchUpWithPage();
  });
  natives().waitForFrame(job, 'mergedInput');
}
