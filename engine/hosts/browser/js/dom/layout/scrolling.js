// What scrolls, and how far it can. Scroll bars take no room, as on a phone.
// https://drafts.csswg.org/css-overflow/#scrollable

import { noteScroll } from '../frame/scrolls.js';
import { sectionOfDocument } from '../tree/tree.js';
import { touch, windowBoxes } from './box.js';
import { borderBoxOf, mapped, ownTransformOf, paddingBoxOf } from './geometry.js';
import { placeSticky } from './positioned.js';
import { clamp } from './sizes.js';

/** @import { Style } from '../style/types' */
/** @import { Box, Point } from './types' */

/** @type {Box[]} Those that are not at their start. */
let scrolled = [];
/** @type {Style | undefined} */
let styleOfWindow;

/** The root's `overflow` is the window's, or else the body's is. @param {Box} box */
function lendsOverflow({ node, parent }) {
  return node?.tag === 'html' || (node?.tag === 'body' && parent?.style.overflowY === 'visible');
}

/** @param {Box} box */
export function updateOverflow(box) {
  if (!box.node) return;
  const { overflowX, overflowY } = box.style;
  box.clips = (overflowX !== 'visible' || overflowY !== 'visible') && !lendsOverflow(box);
  box.scrolls = box.clips && overflowX !== 'clip' && overflowY !== 'clip' && box.kind !== 'replaced';
}

export function updateWindowOverflow() {
  const { viewport } = windowBoxes();
  const body = sectionOfDocument('body')?.box;
  const style = body && (lendsOverflow(body) ? body : body.parent)?.style;
  if (style === styleOfWindow) return;
  styleOfWindow = style;
  viewport.needsDress = true;
}

/** A program can also scroll what is `hidden`. @param {Box} box @param {'overflowX' | 'overflowY'} way */
export function takesWheel(box, way) {
  const overflow = (box.node ? box.style : styleOfWindow)?.[way];
  return box.scrolls && overflow !== 'hidden' && overflow !== 'clip';
}

/** The far corner of all that it holds. @param {Box} box @returns {Point} */
function reachOf(box) {
  if (box.reach) return box.reach;
  const reach = { x: -Infinity, y: -Infinity };
  const { right, bottom } = box.padding;
  for (const child of box.contained ? box.children.concat(box.contained) : box.children) {
    if (child.container !== box) continue;
    const own = child.pieces ? borderBoxOf(child) : child;
    const [left, top] = child.pieces ? [own.x, own.y] : [0, 0];
    let [x, y] = [left + own.width, top + own.height];
    if (box.scrolls && !child.style.isOutOfFlow) {
      // The flow ends with its last margin and the padding.
      reach.x = Math.max(
        reach.x,
        child.x - child.shiftX + x + (child.style.marginRight === 'auto' ? 0 : child.margin.right) + right,
      );
      reach.y = Math.max(reach.y, child.y - child.shiftY + y + child.margin.bottom + bottom);
    }
    if (!child.clips && (child.children.length > 0 || child.contained)) {
      const inner = reachOf(child);
      x = Math.max(x, inner.x);
      y = Math.max(y, inner.y);
    }
    if (x <= left || y <= top) continue;
    if (child.style.transforms.length > 0) {
      const turned = mapped(ownTransformOf(child), { x: 0, y: 0, width: x, height: y });
      [x, y] = [turned.x + turned.width, turned.y + turned.height];
    }
    reach.x = Math.max(reach.x, child.x + x);
    reach.y = Math.max(reach.y, child.y + y);
  }
  box.reach = reach;
  return reach;
}

/** @param {Box} box */
export function scrollSizeOf(box) {
  const { x, y, width, height } = paddingBoxOf(box);
  const reach = reachOf(box);
  return { width: Math.max(width, reach.x - x), height: Math.max(height, reach.y - y) };
}

/** As far as it can. @param {Box} box @param {number} x @param {number} y @returns {boolean} Whether it has moved. */
export function scrollBox(box, x, y) {
  const [whole, shown] = [scrollSizeOf(box), paddingBoxOf(box)];
  const scrollX = box.scrolls ? Math.round(clamp(x, 0, whole.width - shown.width)) : 0;
  const scrollY = box.scrolls ? Math.round(clamp(y, 0, whole.height - shown.height)) : 0;
  if (scrollX === box.scrollX && scrollY === box.scrollY) return false;
  box.scrollX = scrollX;
  box.scrollY = scrollY;
  if (!scrolled.includes(box)) scrolled.push(box);
  for (let /** @type {Box | undefined} */ each = box; each; each = each.parent) each.hasNews = true;
  placeSticky();
  noteScroll(box);
  return true;
}

/** What has shrunk is scrolled back. */
export function clampScrolls() {
  scrolled = scrolled.filter((box) => (!box.node || box.node.box === box) && box.scrollX + box.scrollY > 0);
  for (const box of scrolled) if (scrollBox(box, box.scrollX, box.scrollY)) touch(box);
}
