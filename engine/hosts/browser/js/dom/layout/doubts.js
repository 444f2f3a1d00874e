// What the layout has had to ignore, and which measurements that spoils.

import { styleSheets } from '../style/sheets.js';
import { isNestedTooDeep } from './limits.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Box } from './types' */

/** These move a box, or its children, but leave a size in pixels as it is. */
const KEEPS_SIZE =
  /^(float|clear|column-|direction|perspective|offset-|scroll-snap|grid-|align-|justify-|vertical-align|col|row)/;

/** @type {TreeNode[]} */
let watched = [];

/** @param {TreeNode} element */
export function watchDoubt(element) {
  if (!watched.includes(element)) watched.push(element);
}

/** @param {Box} box */
const doubtOf = (box) => box.doubt ?? box.style.doubt;

/** @returns {Box[]} */
function doubtfulBoxes() {
  watched = watched.filter(({ box }) => box && (doubtOf(box) ?? box.style.transformDoubt));
  return watched.flatMap(({ box }) => box ?? []);
}

/** What spoils the whole page. */
const doubtOfPage = () =>
  styleSheets().unread ?? (isNestedTooDeep() ? 'elements nested over 60 deep' : undefined);

/** For the page panel. */
export function firstDoubt() {
  const [box] = doubtfulBoxes();
  return doubtOfPage() ?? (box && (doubtOf(box) ?? box.style.transformDoubt));
}

/** Itself first. @param {Box} box */
function lineageOf(box) {
  const lineage = [];
  for (let /** @type {Box | undefined} */ each = box; each; each = each.parent) lineage.push(each);
  return lineage;
}

/** Whether that size follows from lengths alone, whatever else is in the page. @param {Box} box @param {'width' | 'height'} size @returns {boolean} */
export function isFixedSize(box, size) {
  const { style, parent } = box;
  if (!parent) return true;
  const doubt = doubtOf(box);
  const isSqueezed = /flex|row/.test(parent.kind) && !style.isOutOfFlow;
  if (isSqueezed || box.kind === 'inline' || box.kind === 'table' || (doubt && !KEEPS_SIZE.test(doubt)))
    return false;
  if (typeof style[size] === 'number') return !lineageOf(box).some((each) => each.style.values.zoom);
  const fillsParent =
    size === 'width' && parent.kind === 'block' && !style.isOutOfFlow && box.kind !== 'replaced';
  return fillsParent && !doubt && !doubtOf(parent) && isFixedSize(parent, size);
}

/** @param {Box} culprit @param {Box[]} lineage Of what is measured. */
function reaches(culprit, lineage) {
  const path = lineageOf(culprit);
  const meeting = path.findIndex((each) => lineage.includes(each));
  if (meeting === 0) return true;
  const isSealed = (/** @type {Box} */ box) =>
    box.style.isOutOfFlow ||
    (box !== culprit && box.scrolls && isFixedSize(box, 'width') && isFixedSize(box, 'height'));
  if (path.slice(0, meeting).some(isSealed)) return false;
  const common = path[meeting];
  const own = lineage[lineage.indexOf(common) - 1];
  const isPlainFlow =
    path
      .slice(meeting)
      .concat(own ?? [])
      .every(({ style }) => !style.isOutOfFlow) && path.slice(meeting).every(({ kind }) => kind === 'block');
  return !(own && isPlainFlow && common.children.indexOf(own) < common.children.indexOf(path[meeting - 1]));
}

/**
 * Why a measurement of the box may not be Chromium's.
 * @param {Box} box
 * @param {'width' | 'height' | 'place' | 'rect'} what A `rect` is its place and size after transforms.
 */
export function doubtAbout(box, what) {
  const whole = doubtOfPage();
  if (whole) return whole === styleSheets().unread ? `the style sheet ${whole}` : whole;
  const culprits = doubtfulBoxes();
  if (culprits.length === 0 || ((what === 'width' || what === 'height') && isFixedSize(box, what)))
    return undefined;
  const lineage = lineageOf(box);
  const culprit = culprits.find((each) => doubtOf(each) && reaches(each, lineage));
  if (culprit) return doubtOf(culprit);
  return what === 'rect'
    ? lineage.find(({ style }) => style.transformDoubt)?.style.transformDoubt
    : undefined;
}
