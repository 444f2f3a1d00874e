// Scrolling by the wheel and by keys. https://w3c.github.io/uievents/#events-wheelevents

import { bringLayoutUpToDate } from '../frame/reading.js';
import { scrollTo, windowScroller } from '../frame/scrolls.js';
import { wrap } from '../interfaces/wrappers.js';
import { paddingBoxOf } from '../layout/geometry.js';
import { scrollSizeOf, takesWheel } from '../layout/scrolling.js';
import { services } from '../window-services.js';
import { catchUpWithPage } from './mouse.js';
import { isHeard, mouseFields, targetsAround } from './mouse-events.js';
import { elementAt } from './places.js';

/** @import { Box, Point } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Spot } from './places.js' */

const LINE_PIXELS = 40;
const SHARE_OF_A_PAGE = 0.875;

/** @type {Record<string, ((box: Box) => Point) | undefined>} */
const KEY_DISTANCES = {
  ArrowUp: () => ({ x: 0, y: -LINE_PIXELS }),
  ArrowDown: () => ({ x: 0, y: LINE_PIXELS }),
  ArrowLeft: () => ({ x: -LINE_PIXELS, y: 0 }),
  ArrowRight: () => ({ x: LINE_PIXELS, y: 0 }),
  PageUp: (box) => ({ x: 0, y: -pageOf(box) }),
  PageDown: (box) => ({ x: 0, y: pageOf(box) }),
  Home: (box) => ({ x: 0, y: -box.scrollY }),
  End: (box) => ({ x: 0, y: scrollSizeOf(box).height }),
};

/** @param {Box} box */
const pageOf = (box) => Math.floor(paddingBoxOf(box).height * SHARE_OF_A_PAGE);

/** @param {Box} box @param {Point} distance @returns {boolean} Whether it has moved. */
function push(box, { x, y }) {
  const across = takesWheel(box, 'overflowX') ? box.scrollX + x : undefined;
  const down = takesWheel(box, 'overflowY') ? box.scrollY + y : undefined;
  return box.scrolls && scrollTo(box, across, down);
}

/** The nearest box that can still go that way takes all of it. @param {TreeNode | null} element @param {(box: Box) => Point} distanceFor */
function scrollAround(element, distanceFor) {
  bringLayoutUpToDate();
  for (let box = element?.box; box?.node; box = box.container) if (push(box, distanceFor(box))) return;
  push(windowScroller(), distanceFor(windowScroller()));
}

/** @param {TreeNode | null} element @param {string} key Any other than those that scroll does nothing. */
export function scrollByKey(element, key) {
  const distanceFor = KEY_DISTANCES[key];
  if (distanceFor) scrollAround(element, distanceFor);
}

/** @param {TreeNode} element @param {Point} distance @param {boolean} cancelable */
function fireWheel(element, { x, y }, cancelable) {
  if (!isHeard(element, ['wheel'])) return true;
  const legacy = { wheelDeltaX: 0 - x, wheelDeltaY: 0 - y, wheelDelta: 0 - (y || x) };
  const init = { ...mouseFields(element, 'wheel'), ...legacy, deltaX: x, deltaY: y, cancelable };
  return services.fire(wrap(element), 'wheel', init, 'WheelEvent');
}

/** Chromium waits for the listeners only if one of them could cancel. @param {Spot} spot @param {Point} distance */
export function turnWheel({ point, named }, distance) {
  const element = named ?? elementAt(point);
  if (!element) return;
  const waits = targetsAround(element).some((target) =>
    services.listenersOf(target).some(({ type, passive }) => type === 'wheel' && !passive),
  );
  if (waits && !fireWheel(element, distance, true)) return;
  const hit = elementAt(point);
  scrollAround(element, () => distance);
  const hitAfter = elementAt(point);
  if (!waits) fireWheel(hitAfter && hitAfter !== hit ? hitAfter : element, distance, false);
  catchUpWithPage();
}
