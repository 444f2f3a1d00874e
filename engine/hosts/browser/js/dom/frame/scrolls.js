// Moves what scrolls, at once or smoothly, and raises the events. https://drafts.csswg.org/cssom-view/#scrolling

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { wrap } from '../interfaces/wrappers.js';
import { windowBoxes } from '../layout/box.js';
import { borderBoxOf, mapped, matrixTo, paddingBoxOf, scrollerOf } from '../layout/geometry.js';
import { windowResized } from '../layout/layout.js';
import { scrollBox, scrollSizeOf } from '../layout/scrolling.js';
import { clamp } from '../layout/sizes.js';
import { forgetStyleSheets } from '../style/changes.js';
import { documentNode, labelOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { fireInNextFrame, fireInThisFrame } from './frame-events.js';
import { bringLayoutUpToDate } from './reading.js';

/** @import { Box, Point } from '../layout/types' */
/** @import { TreeNode } from '../tree/tree.js' */

// Chromium takes about one frame for the square root of each pixel.
const FRAME_MS = 1000 / 60;
const LONGEST_GLIDE_MS = 1500;

/** @type {{box: Box, from: Point, to: Point, start?: number, duration: number}[]} The smooth scrolls under way. */
let glides = [];
let raise = fireInNextFrame;

export const windowScroller = () => windowBoxes().viewport;

/** @param {Box} box @param {string} type */
function raiseAt({ node = documentNode }, type) {
  function path() {
    const targets = [wrap(node)];
    for (let each = node.parent; each; each = each.parent) if (each.wrapper) targets.push(each.wrapper);
    return [...targets, runtime.global];
  }
  raise({ type, label: labelOf(node), path, init: { bubbles: node === documentNode } });
}

/** It has just moved. @param {Box} box */
export function noteScroll(box) {
  natives().invalidatePage();
  raiseAt(box, 'scroll');
}

/**
 * The layout must be up to date. An undefined axis stays.
 * @param {Box} box
 * @param {number | undefined} x
 * @param {number | undefined} y
 * @param {boolean} [goesOn] More of the same gesture follows, so `scrollend` waits.
 * @returns {boolean} Whether it has moved.
 */
export function scrollTo(box, x, y, goesOn = false) {
  glides = glides.filter((glide) => glide.box !== box);
  const hasMoved = scrollBox(box, x ?? box.scrollX, y ?? box.scrollY);
  if (hasMoved && !goesOn) endScroll(box);
  return hasMoved;
}

/** @param {Box} box */
export const endScroll = (box) => raiseAt(box, 'scrollend');

/** @param {Box} box @param {number | undefined} x @param {number | undefined} y */
function startGlide(box, x, y) {
  const [whole, shown] = [scrollSizeOf(box), paddingBoxOf(box)];
  const from = { x: box.scrollX, y: box.scrollY };
  const to = {
    x: clamp(x ?? from.x, 0, whole.width - shown.width),
    y: clamp(y ?? from.y, 0, whole.height - shown.height),
  };
  const distance = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  glides = glides.filter((glide) => glide.box !== box);
  if (distance < 1) return;
  glides.push({ box, from, to, duration: Math.min(Math.sqrt(distance) * FRAME_MS, LONGEST_GLIDE_MS) });
  runtime.note('browser.smoothScroll');
  natives().requestObservedFrame();
}

/** For the program. @param {Box} box @param {number | undefined} x @param {number | undefined} y @param {string} [behavior] */
export function requestScroll(box, x, y, behavior = 'auto') {
  if (!box.scrolls) return;
  const { style } = box.node ? box : (box.children[0] ?? box);
  if ((behavior === 'auto' ? style.scrollBehavior : behavior) === 'smooth') return startGlide(box, x, y);
  if (!scrollTo(box, x, y)) return;
  const node = box.node ?? documentNode;
  const [name, offset] = y === undefined ? ['scrollLeft', box.scrollX] : ['scrollTop', box.scrollY];
  runtime.notePageChange(node.id, `${labelOf(node)} ${name}=${offset}`);
}

export function advanceGlides() {
  if (glides.length === 0) return;
  bringLayoutUpToDate();
  const time = natives().frameTime();
  raise = fireInThisFrame;
  glides = glides.filter((glide) => {
    const { box, from, to } = glide;
    glide.start ??= time;
    const share = Math.min((time - glide.start) / glide.duration, 1);
    const eased = share * share * (3 - 2 * share);
    scrollBox(box, from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased);
    if (share === 1) endScroll(box);
    return share < 1;
  });
  raise = fireInNextFrame;
  if (glides.length > 0) natives().requestObservedFrame();
}

/** How far to scroll along one axis. @param {string} alignment @param {number} before @param {number} after The room on each side. */
function shiftToAlign(alignment, before, after) {
  if (alignment === 'start') return before;
  if (alignment === 'end') return -after;
  const centred = (before - after) / 2;
  if (alignment === 'center') return centred;
  if (before < 0 === after < 0) return 0;
  if (alignment === 'ifNeeded') return centred;
  return Math.abs(before) < Math.abs(after) ? before : -after;
}

/**
 * https://drafts.csswg.org/cssom-view/#scroll-a-target-into-view
 * @param {TreeNode} element
 * @param {{block?: string, inline?: string, behavior?: string}} options `ifNeeded` centres what is not all in view.
 */
export function reveal(element, { block = 'start', inline = 'nearest', behavior }) {
  bringLayoutUpToDate();
  const { box } = element;
  if (!box) return;
  for (let scroller = scrollerOf(box); scroller; scroller = scrollerOf(scroller)) {
    const { x, y, width, height } = mapped(matrixTo(box, scroller), borderBoxOf(box));
    const port = paddingBoxOf(scroller);
    const across = shiftToAlign(inline, x - port.x, port.x + port.width - x - width);
    const down = shiftToAlign(block, y - port.y, port.y + port.height - y - height);
    requestScroll(scroller, scroller.scrollX + across, scroller.scrollY + down, behavior);
  }
}

/** @param {number} width @param {number} height */
export function resizeWindow(width, height) {
  const { viewport } = services;
  if (width === viewport.width && height === viewport.height) return;
  Object.assign(viewport, { width, height });
  forgetStyleSheets();
  windowResized();
  natives().invalidatePage();
  fireInNextFrame({ type: 'resize', label: 'window', path: () => [runtime.global] });
}
