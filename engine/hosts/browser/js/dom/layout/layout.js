// Lays out the page, and in it only the boxes that have changed or are given another size.

import { services } from '../window-services.js';
import { BLOCKS } from './block.js';
import { markDirty, noteLaidOut, windowBoxes } from './box.js';
import { updateBoxTree } from './boxes.js';
import { FLEX } from './flex.js';
import { GRID } from './grid.js';
import { LINES } from './lines.js';
import { placePositioned } from './positioned.js';
import { REPLACED } from './replaced.js';
import { clampScrolls, updateOverflow, updateWindowOverflow } from './scrolling.js';
import { clamp, leastSize, mostSize, sizeByRatio, specifiedSize, Y } from './sizes.js';
import { TABLE } from './table.js';

/** @import { Algorithm, Box } from './types' */

/** @param {Box} box @returns {Algorithm} */
export function algorithmOf({ kind }) {
  if (kind === 'lines') return LINES;
  if (kind === 'flex') return FLEX;
  if (kind === 'grid') return GRID;
  if (kind === 'replaced') return REPLACED;
  return kind === 'table' ? TABLE : BLOCKS;
}

/** How much of its spare height goes above its content. @param {Box} box */
function shareAboveContent({ kind, node, style }) {
  if (kind !== 'block' && kind !== 'lines') return 0;
  const keyword = style.display === 'table-cell' ? style.verticalAlign : style.alignContent;
  if (keyword === 'normal') return node?.tag === 'button' ? 0.5 : 0;
  return /center|middle|around|evenly/.test(String(keyword))
    ? 0.5
    : /end|bottom/.test(String(keyword))
      ? 1
      : 0;
}

/** @param {Box} box @param {number} distance */
function lowerContent(box, distance) {
  for (const child of box.children) {
    if (!child.style.isOutOfFlow) child.y += distance;
    else if (child.anchor) child.anchor.y += distance;
  }
  if (box.baseline !== undefined) box.baseline += distance;
  if (box.lastBaseline !== undefined) box.lastBaseline += distance;
}

/**
 * All sizes are of the border box, and its edges have been resolved.
 * @param {Box} box
 * @param {number} width
 * @param {number | undefined} height Without one it follows the content, within `least` and `most`.
 * @param {boolean} isDefinite Its children can take a share of that height.
 */
export function layOut(box, width, height, isDefinite, least = 0, most = Infinity) {
  const { given, frameHeight } = box;
  const isAsBefore =
    given?.width === width &&
    given.height === height &&
    given.isDefinite === isDefinite &&
    given.least === least &&
    given.most === most;
  if (isAsBefore && !box.isDirty) return;
  box.given = { width, height, isDefinite, least, most };
  box.isDirty = false;
  box.hasNews = true;
  box.reach = box.baseline = box.lastBaseline = box.topStrut = box.bottomStrut = undefined;
  box.isEmpty = false;
  box.width = width;
  updateOverflow(box);

  const inner = height === undefined ? undefined : height - frameHeight;
  const content = algorithmOf(box).layOut(box, {
    width: width - box.frameWidth,
    height: inner,
    least: least > frameHeight ? least - frameHeight : 0,
    most: most - frameHeight,
    room: isDefinite ? inner : undefined,
  });
  box.height = height ?? clamp(content + frameHeight, least, most);
  if (box.kind === 'table') box.height = Math.max(box.height, content + frameHeight);
  const spare = box.height - frameHeight - content;
  if (spare > 0 && shareAboveContent(box) > 0) lowerContent(box, spare * shareAboveContent(box));
}

/** With the height that its style gives it. @param {Box} box @param {number} width @param {number | undefined} room What 100% of height is. */
export function layOutAtWidth(box, width, room) {
  const least = leastSize(box, Y, room);
  const most = mostSize(box, Y, room);
  const own = specifiedSize(box, Y, room);
  const byRatio = own === undefined ? sizeByRatio(box, Y, width) : undefined;
  // Content that is taller than a ratio allows makes the box taller.
  const grows = byRatio !== undefined && box.style.overflowY === 'visible' && box.kind !== 'replaced';
  const height = grows ? Math.max(byRatio, contentHeight(box, width)) : (own ?? byRatio);
  if (height === undefined) layOut(box, width, undefined, false, least, most);
  else layOut(box, width, clamp(height, least, most), true);
}

/** Whatever its style says of its height. @param {Box} box @param {number} width */
export function contentHeight(box, width) {
  if (box.measured?.width !== width) {
    layOut(box, width, undefined, false, box.frameHeight);
    box.measured = { width, height: box.height };
  }
  return box.measured.height;
}

export function windowResized() {
  markDirty(windowBoxes().viewport);
}

/** The styles must be up to date. */
export function layOutPage() {
  const { screen, viewport } = windowBoxes();
  const { width, height } = services.viewport;
  updateBoxTree();
  Object.assign(screen, { width, height });
  layOut(viewport, width, height, true);
  updateWindowOverflow();
  placePositioned();
  noteLaidOut();
  clampScrolls();
}
