// Blocks, one below the other, and the margins that collapse between them.
// https://drafts.csswg.org/css2/#collapsing-margins

import { autoMarginsOf, offsetIn, shareBefore } from './alignment.js';
import { layOutAtWidth } from './layout.js';
import {
  contributionOf,
  fitContent,
  inFlow,
  insetOf,
  limited,
  ownWidth,
  place,
  resolveEdges,
  X,
  Y,
} from './sizes.js';

/** @import { Algorithm, Box, Space, Strut } from './types' */

/** @type {Strut} */
const NO_MARGIN = { positive: 0, negative: 0 };

/** @param {Strut} strut @param {number} margin @returns {Strut} */
function withMargin(strut, margin) {
  if (margin > strut.positive) return { positive: margin, negative: strut.negative };
  return margin < strut.negative ? { positive: strut.positive, negative: margin } : strut;
}

/** @param {Strut} strut @param {number} margin @param {Strut | undefined} inner */
function joined(strut, margin, inner) {
  const outer = withMargin(strut, margin);
  return inner ? withMargin(withMargin(outer, inner.positive), inner.negative) : outer;
}

/** Whether the margins of its children can touch its own. @param {Box} box */
export function sharesMargins({ style, parent, node, scrolls }) {
  const isPlain = style.display === 'block' || style.display === 'list-item' || style.display === 'inline';
  const isRoot = !parent?.parent?.parent;
  return (
    isPlain &&
    !isRoot &&
    parent.kind === 'block' &&
    !scrolls &&
    !style.isOutOfFlow &&
    style.alignContent === 'normal' &&
    node?.tag !== 'button' &&
    node?.tag !== 'fieldset'
  );
}

/** @param {Box} child @param {Box} box */
const justificationOf = (child, box) =>
  child.style.justifySelf === 'auto' ? box.style.justifyItems : child.style.justifySelf;

/** It sits in its fieldset's top border. @param {Box} box */
const isLegend = (box) =>
  box.node?.tag === 'legend' && box.parent?.node?.tag === 'fieldset' && box.parent.children[0] === box;

/** @param {Box} child @param {Box} box @param {Space} space @returns {number} Its left edge in the content box. */
function layOutChild(child, box, { width, room }) {
  resolveEdges(child, width);
  const justification = justificationOf(child, box);
  const isPlain = justification === 'normal' || justification === 'stretch';
  const shrinks =
    !isPlain ||
    isLegend(child) ||
    child.kind === 'replaced' ||
    child.kind === 'table' ||
    child.node?.tag === 'button';
  const wanted =
    ownWidth(child, width, room) ?? (shrinks ? fitContent(child, width) : width - child.marginWidth);
  layOutAtWidth(child, limited(child, X, wanted, width), room);
  if (isPlain && autoMarginsOf(child, X) === 0) return child.margin.left;

  const left = offsetIn(child, X, width, shareBefore(justification));
  child.margin = { ...child.margin, left, right: width - left - child.width };
  child.edgesOf = undefined;
  return left;
}

/** @param {Box} box @param {Space} space */
function layOutBlocks(box, space) {
  const left = insetOf(box, X);
  const top = insetOf(box, Y);
  const isOpen = sharesMargins(box);
  let isAtOpenTop = isOpen && top === 0;
  let pending = NO_MARGIN;
  let height = 0;
  const legend = box.children.length > 0 && isLegend(box.children[0]) ? box.children[0] : undefined;
  const spaceKey = `${space.width} ${space.room} ${box.style.justifyItems}`;
  const isSameSpace = spaceKey === box.spaceKey;
  box.spaceKey = spaceKey;
  for (const child of box.children) {
    if (child.style.isOutOfFlow) {
      const y = top + height + (isAtOpenTop ? 0 : pending.positive + pending.negative);
      child.anchor = { x: left, y, width: 0, height: 0, alongX: 0, alongY: 0 };
      continue;
    }
    // A program that reads and writes in turn comes here for each child of a long list, each time.
    const isAsBefore = isSameSpace && !child.isDirty && child.flow?.given === child.given;
    if (!isAsBefore || !child.flow) {
      const x = layOutChild(child, box, space);
      child.flow = { x, given: child.given };
    }
    const { x } = child.flow;
    if (child === legend) {
      place(child, left + x, 0, space.width, space.room);
      height = Math.max(child.height + child.margin.bottom - box.style.border.top, 0);
      continue;
    }
    if (child.margin.top || child.topStrut) pending = joined(pending, child.margin.top, child.topStrut);
    const y = isAtOpenTop ? 0 : height + pending.positive + pending.negative;
    place(child, left + x, top + y, space.width, space.room);
    if (!child.isEmpty) {
      if (isAtOpenTop) box.topStrut = pending;
      isAtOpenTop = false;
      pending = NO_MARGIN;
      height = y + child.height;
    }
    if (child.margin.bottom || child.bottomStrut)
      pending = joined(pending, child.margin.bottom, child.bottomStrut);
    if (child.baseline !== undefined) box.baseline ??= top + y + child.baseline;
    const lastBaseline = child.scrolls ? child.height + child.margin.bottom : child.lastBaseline;
    if (lastBaseline !== undefined) box.lastBaseline = top + y + lastBaseline;
  }

  const hasOpenBottom = isOpen && box.frameHeight === top;
  if (isAtOpenTop) {
    box.topStrut = pending;
    box.isEmpty = hasOpenBottom && (space.height ?? space.least) === 0;
    return 0;
  }
  if (!hasOpenBottom) return Math.max(height + pending.positive + pending.negative, 0);
  // In Chromium a limit that changes the height keeps the last margin inside, though it adds nothing there.
  if (space.height === undefined && height >= space.least && height <= space.most) box.bottomStrut = pending;
  return Math.max(height, 0);
}

/** @type {Algorithm} */
export const BLOCKS = {
  layOut: layOutBlocks,
  measure(box) {
    const widths = { least: 0, most: 0 };
    for (const { least, most } of inFlow(box).map(contributionOf)) {
      widths.least = Math.max(widths.least, least);
      widths.most = Math.max(widths.most, most);
    }
    return widths;
  },
};
