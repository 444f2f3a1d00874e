// https://drafts.csswg.org/css-flexbox/#layout-algorithm

import { resolve } from '../style/lengths.js';
import { alignmentOf, autoMarginsOf, distribute, offsetIn, shareBefore, stretches } from './alignment.js';
import { flexLine } from './flexing.js';
import { contentHeight, layOut, layOutAtWidth } from './layout.js';
import {
  clamp,
  contentWidths,
  contributionOf,
  inFlow,
  insetOf,
  leastSize,
  limited,
  mostSize,
  outerLength,
  place,
  resolveEdges,
  shrunkWidth,
  sizeByRatio,
  specifiedSize,
  X,
  Y,
} from './sizes.js';

/** @import { Algorithm, Axis, Box, Space } from './types' */
/** @import { FlexItem } from './flexing.js' */

/** @typedef {FlexItem & {box: Box, alignment: string, stretches: boolean, cross: number, ascent: number | undefined}} Item */
/** @typedef {{items: Item[], cross: number, ascent: number}} FlexLine */

/** @param {number[]} sizes @param {number} gap */
const spanOf = (sizes, gap) => sizes.reduce((sum, size) => sum + size + gap, sizes.length > 0 ? -gap : 0);

/** Sizes are those of border boxes, along `main` unless they say `cross`. */
class FlexLayout {
  /** @param {Box} box @param {Space} space */
  constructor(box, space) {
    const { flexDirection, flexWrap } = box.style;
    this.box = box;
    this.space = space;
    this.isRow = flexDirection.startsWith('row');
    this.isReversed = flexDirection.endsWith('reverse');
    this.wraps = flexWrap !== 'nowrap';
    this.wrapsBack = flexWrap === 'wrap-reverse';
    this.main = this.isRow ? X : Y;
    this.cross = this.isRow ? Y : X;
    this.mainGap = this.gapOf(this.main);
    this.crossGap = this.gapOf(this.cross);
  }

  /** What 100% is. @param {Axis} axis */
  roomOf(axis) {
    return axis === X ? this.space.width : this.space.room;
  }

  /** @param {Axis} axis */
  gapOf(axis) {
    return resolve(this.box.style[axis.gap], this.roomOf(axis)) ?? 0;
  }

  /** The size across, if that is known before the lines are. @param {Box} box @param {boolean} isStretched */
  earlyCross(box, isStretched) {
    const { cross, space } = this;
    const room = this.roomOf(cross);
    const stretched =
      isStretched && !this.wraps && room !== undefined ? room - box[cross.margins] : undefined;
    const size = specifiedSize(box, cross, room) ?? stretched;
    if (size !== undefined) return limited(box, cross, size, room);
    return this.isRow ? undefined : shrunkWidth(box, space.width, space.room);
  }

  /** @param {Box} box @returns {Item} */
  describe(box) {
    const { main, cross, isRow } = this;
    const { style } = box;
    resolveEdges(box, this.space.width);
    const room = this.roomOf(main);
    const alignment = alignmentOf(box, this.box, 'align');
    const isStretched =
      stretches(alignment) && style[cross.size] === 'auto' && autoMarginsOf(box, cross) === 0;
    const early = this.earlyCross(box, isStretched);
    const byRatio = sizeByRatio(box, main, early);
    /** @param {'least' | 'most'} which */
    const ofContent = (which) =>
      isRow ? contentWidths(box)[which] + box.frameWidth : contentHeight(box, early ?? 0);

    const own = specifiedSize(box, main, room);
    const base =
      (style.flexBasis === 'auto' ? own : outerLength(box, main, style.flexBasis, room)) ??
      byRatio ??
      ofContent('most');
    const most = mostSize(box, main, room);
    const isScroller = style.overflowX !== 'visible' && style.overflowX !== 'clip';
    const isSqueezable = box.kind === 'replaced' && typeof style[main.size] === 'function';
    const least =
      style[main.least] !== 'auto' || isScroller || isSqueezable
        ? leastSize(box, main, room)
        : Math.min(own ?? Infinity, Math.max(ofContent('least'), byRatio ?? 0), most);
    const size = clamp(base, least, most);
    return {
      box,
      base,
      least,
      most,
      size,
      frame: box[main.frame],
      margins: box[main.margins],
      grow: style.flexGrow,
      shrink: style.flexShrink,
      alignment,
      stretches: isStretched,
      cross: early ?? 0,
      ascent: undefined,
    };
  }

  /** @param {Item[]} items @param {number} room @returns {FlexLine[]} */
  collectLines(items, room) {
    /** @type {FlexLine[]} */
    const lines = [];
    let used = 0;
    for (const item of items) {
      const outer = item.size + item.margins;
      used += this.mainGap + outer;
      if (lines.length === 0 || (this.wraps && used > room + 1 / 128)) {
        lines.push({ items: [], cross: 0, ascent: -Infinity });
        used = outer;
      }
      lines[lines.length - 1].items.push(item);
    }
    return lines;
  }

  /** @param {Item[]} items */
  lengthOf(items) {
    return spanOf(
      items.map(({ size, margins }) => size + margins),
      this.mainGap,
    );
  }

  /** @param {FlexLine} line */
  measureAcross(line) {
    const { cross, space } = this;
    let descent = -Infinity;
    for (const item of line.items) {
      const { box } = item;
      const isOnBaseline = item.alignment.endsWith('baseline') && this.isRow && autoMarginsOf(box, Y) === 0;
      if (this.isRow && item.stretches && box.style.aspectRatio === 0) {
        const isKnown = !this.wraps && space.height !== undefined;
        item.cross = isKnown ? 0 : limited(box, Y, contentHeight(box, item.size), space.room);
      } else if (this.isRow) {
        layOutAtWidth(box, item.size, space.room);
        item.cross = box.height;
      }
      const outer = item.cross + box[cross.margins];
      line.cross = Math.max(line.cross, outer);
      if (!isOnBaseline) continue;
      item.ascent = box.margin.top + (box.baseline ?? box.height);
      line.ascent = Math.max(line.ascent, item.ascent);
      descent = Math.max(descent, outer - item.ascent);
    }
    line.cross = Math.max(line.cross, line.ascent + descent);
  }

  /** @param {Item} item @param {FlexLine} line @returns {number} Its place across the line. */
  finishItem(item, line) {
    const { cross, space } = this;
    const { box } = item;
    const size = item.stretches
      ? limited(box, cross, line.cross - box[cross.margins], this.roomOf(cross))
      : item.cross;
    const hasOwnHeight = typeof box.style.height === 'number' && box.style.flexBasis === 'auto';
    if (!this.isRow)
      layOut(
        box,
        size,
        item.size,
        space.room !== undefined || hasOwnHeight || typeof box.style.flexBasis === 'number',
      );
    else if (item.stretches) layOut(box, item.size, size, true);
    if (item.ascent === undefined)
      return offsetIn(box, cross, line.cross, shareBefore(item.alignment, this.wrapsBack));
    return box.margin.top + line.ascent - item.ascent;
  }

  /** @param {FlexLine} line @param {number} length Of the content box. @param {number} lineStart */
  placeLine(line, length, lineStart) {
    const { main, box: container, space } = this;
    const items = this.isReversed ? line.items.slice().reverse() : line.items;
    const free = length - this.lengthOf(items);
    const automatic = free > 0 ? items.reduce((sum, { box }) => sum + autoMarginsOf(box, main), 0) : 0;
    const { before, between } = distribute(
      this.justification(),
      automatic > 0 ? 0 : free,
      items.length,
      this.isReversed,
    );
    /** @param {Box} box @param {'start' | 'end'} side */
    const marginOf = (box, side) =>
      automatic > 0 && box.style.margin[main[side]] === 'auto' ? free / automatic : box.margin[main[side]];
    let position = before;
    for (const item of items) {
      const { box } = item;
      const along = position + marginOf(box, 'start');
      const across = lineStart + this.finishItem(item, line);
      place(
        box,
        insetOf(container, X) + (this.isRow ? along : across),
        insetOf(container, Y) + (this.isRow ? across : along),
        space.width,
        space.room,
      );
      position = along + item.size + marginOf(box, 'end') + this.mainGap + between;
    }
  }

  justification() {
    const { justifyContent } = this.box.style;
    return !this.isRow && (justifyContent === 'left' || justifyContent === 'right')
      ? 'start'
      : justifyContent;
  }

  /** @param {FlexLine[]} lines @param {number} length @param {number} breadth Both of the content box. */
  placeLines(lines, length, breadth) {
    const { alignContent } = this.box.style;
    let free =
      breadth -
      spanOf(
        lines.map((line) => line.cross),
        this.crossGap,
      );
    if (!this.wraps || (stretches(alignContent) && free > 0)) {
      for (const line of lines) line.cross += free / lines.length;
      free = 0;
    }
    const { before, between } = distribute(alignContent, free, lines.length, this.wrapsBack);
    let position = before;
    for (const line of this.wrapsBack ? lines.slice().reverse() : lines) {
      this.placeLine(line, length, position);
      position += line.cross + this.crossGap + between;
    }
  }

  /** Each stands where it would as the only item. @param {number} height */
  anchorOutOfFlow(height) {
    const { box } = this;
    const justification = this.justification();
    const along = /around|evenly/.test(justification) ? 0.5 : shareBefore(justification, this.isReversed);
    for (const child of box.children) {
      if (!child.style.isOutOfFlow) continue;
      const across = shareBefore(alignmentOf(child, box, 'align'), this.wrapsBack);
      child.anchor = {
        x: insetOf(box, X),
        y: insetOf(box, Y),
        width: this.space.width,
        height,
        alongX: this.isRow ? along : across,
        alongY: this.isRow ? across : along,
      };
    }
  }

  run() {
    const { box, space, isRow } = this;
    const items = inFlow(box).map((child) => this.describe(child));
    const lines = this.collectLines(
      items,
      isRow ? space.width : (space.height ?? Math.max(space.most, space.least)),
    );
    const longest = lines.reduce((most, line) => Math.max(most, this.lengthOf(line.items)), 0);
    const length = isRow ? space.width : (space.height ?? clamp(longest, space.least, space.most));
    for (const line of lines) {
      flexLine(line.items, length - this.mainGap * (line.items.length - 1));
      this.measureAcross(line);
    }
    const content = isRow
      ? spanOf(
          lines.map((line) => line.cross),
          this.crossGap,
        )
      : longest;
    const height = space.height ?? clamp(content, space.least, space.most);
    this.placeLines(lines, length, isRow ? height : space.width);
    this.anchorOutOfFlow(height);

    const first = (lines[0]?.items.find((item) => item.ascent !== undefined) ?? items[0])?.box;
    if (first) box.baseline = box.lastBaseline = first.y - first.shiftY + (first.baseline ?? first.height);
    return content;
  }
}

/** @type {Algorithm} */
export const FLEX = {
  layOut: (box, space) => new FlexLayout(box, space).run(),
  measure(box) {
    const { flexDirection, flexWrap, columnGap } = box.style;
    const contributions = inFlow(box).map(contributionOf);
    /** @param {'least' | 'most'} which @param {boolean} areSideBySide */
    function widthOf(which, areSideBySide) {
      const widths = contributions.map((each) => each[which]);
      return Math.max(areSideBySide ? spanOf(widths, resolve(columnGap, 0) ?? 0) : Math.max(...widths), 0);
    }
    const isRow = flexDirection.startsWith('row');
    return { least: widthOf('least', isRow && flexWrap === 'nowrap'), most: widthOf('most', isRow) };
  },
};
