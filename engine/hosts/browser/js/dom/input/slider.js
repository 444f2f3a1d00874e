// Dragging the thumb of an <input type="range">: `input` for each new value, and `change` at the end.

import { wrap } from '../interfaces/wrappers.js';
import { services } from '../window-services.js';
import { inputType, isDisabled, setFieldValue, valueOf } from './controls.js';
import { offsetIn } from './mouse-events.js';
import { limitsOf } from './numeric-values.js';
import { askForCapture } from './pointer-capture.js';

/** @import { Point } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

const THUMB_WIDTH = 16;

/** @type {{slider: TreeNode, firstValue: string} | undefined} */
let held;

/** @param {Point} point */
export function dragThumb(point) {
  const slider = held?.slider;
  const offset = slider && offsetIn(slider, point);
  if (!slider?.box || !offset || isDisabled(slider)) return;
  const { width, frameWidth, padding } = slider.box;
  const track = Math.max(width - frameWidth - THUMB_WIDTH, 1);
  const share = Math.min(Math.max((offset.x - padding.left - THUMB_WIDTH / 2) / track, 0), 1);
  const { min, max } = limitsOf(slider, 'range');
  const before = valueOf(slider);
  setFieldValue(slider, String(min + (max - min) * share));
  if (valueOf(slider) !== before) services.fire(wrap(slider), 'input', { bubbles: true, composed: true });
}

/** @param {TreeNode} element It may be no slider. @param {Point} point */
export function grabThumb(element, point) {
  if (inputType(element) !== 'range' || isDisabled(element)) return;
  held = { slider: element, firstValue: valueOf(element) };
  askForCapture(element);
  dragThumb(point);
}

export function dropThumb() {
  const dropped = held;
  held = undefined;
  if (dropped && valueOf(dropped.slider) !== dropped.firstValue)
    services.fire(wrap(dropped.slider), 'change', { bubbles: true });
}
