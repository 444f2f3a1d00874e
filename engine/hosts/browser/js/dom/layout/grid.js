// https://drafts.csswg.org/css-grid/#layout-algorithm

import { resolve } from '../style/lengths.js';
import { alignmentOf, autoMarginsOf, distribute, offsetIn, shareBefore, stretches } from './alignment.js';
import { sumOf } from './flexing.js';
import { placeItems } from './grid-placement.js';
import { sizeTracks } from './grid-sizing.js';
import { contentHeight, layOut, layOutAtWidth } from './layout.js';
import {
  clamp,
  contributionOf,
  inFlow,
  insetOf,
  leastSize,
  limited,
  ownWidth,
  place,
  resolveEdges,
  shrunkWidth,
  sizeByRatio,
  specifiedSize,
  X,
  Y,
} from './sizes.js';

/** @import { Track } from '../style/types' */
/** @import { Cell, Span } from './grid-placement.js' */
/** @import { Claim } from './grid-sizing.js' */
/** @import { Algorithm, Axis, Box, Space, Widths } from './types' */

const MOST_TRACKS = 1000;

/** The columns, or the rows. */
class Tracks {
  /** @param {Box} grid @param {Axis} axis @param {number | undefined} room */
  constructor({ style }, axis, room) {
    const isAcross = axis === X;
    this.list = isAcross ? style.gridTemplateColumns : style.gridTemplateRows;
    this.automatic = (isAcross ? style.gridAutoColumns : style.gridAutoRows).tracks;
    this.alignment = isAcross ? style.justifyContent : style.alignContent;
    this.gap = resolve(style[axis.gap], room) ?? 0;
    this.repeats = this.countRepeats(room);
    const { tracks, repeated } = this.list;
    this.explicit = tracks.slice(0, repeated?.at);
    for (let turn = 0; repeated && turn < this.repeats; turn++) this.explicit.push(...repeated.tracks);
    if (repeated) this.explicit.push(...tracks.slice(repeated.at));
    this.count = Math.max(
      this.explicit.length,
      isAcross ? (style.gridTemplateAreas[0]?.length ?? 0) : style.gridTemplateAreas.length,
    );
    /** @type {Track[]} */
    this.tracks = [];
    /** @type {number[]} */
    this.sizes = [];
    /** @type {number[]} */
    this.starts = [];
  }

  /** https://drafts.csswg.org/css-grid/#auto-repeat @param {number | undefined} room */
  countRepeats(room) {
    const { tracks, repeated } = this.list;
    if (!repeated || room === undefined) return 1;
    const pitchOf = (/** @type {Track} */ { least, most }) =>
      Math.max(resolve(most, room) ?? 0, resolve(least, room) ?? 0, 1) + this.gap;
    return clamp(
      Math.floor((room + this.gap - sumOf(tracks, pitchOf)) / sumOf(repeated.tracks, pitchOf)),
      1,
      MOST_TRACKS,
    );
  }

  /** Adds the implicit tracks, drops those of `auto-fit` that are empty, and numbers the spans from the first that is left.
   * @param {Span[]} spans */
  settle(spans) {
    const { explicit, automatic, list } = this;
    const first = spans.reduce((least, { start }) => Math.min(least, start), 0);
    const end = spans.reduce((most, { start, span }) => Math.max(most, start + span), this.count);
    const { at: from = 0, tracks: repeated = [], collapses = false } = list.repeated ?? {};
    /** @type {number[]} */
    const numbers = [];
    for (let at = first; at < end; at++) {
      numbers.push(this.tracks.length);
      const mayGo = collapses && at >= from && at < from + this.repeats * repeated.length;
      if (mayGo && !spans.some(({ start, span }) => at >= start && at < start + span)) continue;
      const turn = (at < 0 ? at : at - explicit.length) % automatic.length;
      this.tracks.push(explicit[at] ?? automatic[turn < 0 ? turn + automatic.length : turn]);
    }
    for (const each of spans) each.start = numbers[each.start - first];
  }

  /** @param {Claim[]} claims @param {import('./grid-sizing.js').Room['size']} size @returns {number} What they take, with the gaps. */
  size(claims, size) {
    this.sizes = sizeTracks(this.tracks, claims, { size, gap: this.gap }, stretches(this.alignment));
    const taken = Math.max(sumOf(this.sizes, (each) => each + this.gap) - this.gap, 0);
    const { before, between } = distribute(
      this.alignment,
      typeof size === 'number' ? size - taken : 0,
      this.sizes.length,
    );
    let position = before;
    this.starts = this.sizes.map((each) => {
      position += each + this.gap + between;
      return position - each - this.gap - between;
    });
    return taken;
  }

  /** @param {Span} span */
  lengthOf({ start, span }) {
    return this.starts[start + span - 1] + this.sizes[start + span - 1] - this.starts[start];
  }
}

/** @param {Box} box @param {Axis} axis @param {Span} span @param {Widths} contribution @returns {Claim} */
function claimOf(box, axis, { start, span }, { least, most }) {
  const { style } = box;
  const isScroller = style.overflowX !== 'visible' && style.overflowX !== 'clip';
  const hasOwnSize = typeof style[axis.size] !== 'function' && style[axis.size] !== 'auto';
  const byLimit =
    isScroller || style[axis.least] !== 'auto'
      ? leastSize(box, axis, undefined) + box[axis.margins]
      : undefined;
  return {
    start,
    span,
    least,
    most,
    floor: hasOwnSize ? least : byLimit,
    edges: box[axis.frame] + box[axis.margins],
  };
}

/** @param {Box} grid @param {number | undefined} width @param {number | undefined} height */
function arrange(grid, width, height) {
  const [columns, rows] = [new Tracks(grid, X, width), new Tracks(grid, Y, height)];
  const cells = placeItems(grid, inFlow(grid), { row: rows.count, column: columns.count });
  columns.settle(cells.map(({ column }) => column));
  rows.settle(cells.map(({ row }) => row));
  const claims = cells.map(({ box, column }) => claimOf(box, X, column, contributionOf(box)));
  return { columns, rows, cells, claims };
}

/** @param {Box} item @param {Box} grid @param {Axis} axis */
function fillsArea(item, grid, axis) {
  const alignment = alignmentOf(item, grid, axis === X ? 'justify' : 'align');
  const keepsShape =
    alignment === 'normal' &&
    (item.node?.tag === 'img' || item.node?.tag === 'canvas' || (item.style.aspectRatio !== 0 && axis === Y));
  return (
    stretches(alignment) && !keepsShape && item.style[axis.size] === 'auto' && autoMarginsOf(item, axis) === 0
  );
}

/** @param {Box} item @param {Box} grid @param {number} width @param {number | undefined} height Both of its area. */
function widthIn(item, grid, width, height) {
  resolveEdges(item, width);
  const fills = fillsArea(item, grid, X) && ownWidth(item, width, height) === undefined;
  return fills ? limited(item, X, width - item.marginWidth, width) : shrunkWidth(item, width, height);
}

/** @param {Cell} cell @param {Box} grid @param {Tracks} columns */
function claimOfRow({ box, row, column }, grid, columns) {
  const width = widthIn(box, grid, columns.lengthOf(column), undefined);
  const own =
    specifiedSize(box, Y, undefined) ?? Math.max(sizeByRatio(box, Y, width) ?? 0, contentHeight(box, width));
  const height = limited(box, Y, own, undefined) + box.marginHeight;
  return claimOf(box, Y, row, { least: height, most: height });
}

/** @param {Cell} cell @param {Box} grid @param {Tracks} columns @param {Tracks} rows */
function layOutCell({ box, row, column }, grid, columns, rows) {
  const [areaWidth, areaHeight] = [columns.lengthOf(column), rows.lengthOf(row)];
  const width = widthIn(box, grid, areaWidth, areaHeight);
  if (fillsArea(box, grid, Y))
    layOut(box, width, limited(box, Y, areaHeight - box.marginHeight, areaHeight), true);
  else layOutAtWidth(box, width, areaHeight);
  const x =
    columns.starts[column.start] +
    offsetIn(box, X, areaWidth, shareBefore(alignmentOf(box, grid, 'justify')));
  const y =
    rows.starts[row.start] + offsetIn(box, Y, areaHeight, shareBefore(alignmentOf(box, grid, 'align')));
  place(box, insetOf(grid, X) + x, insetOf(grid, Y) + y, areaWidth, areaHeight);
}

/** @param {Box} grid @param {Space} space */
function layOutGrid(grid, space) {
  const { width } = space;
  const { columns, rows, cells, claims } = arrange(grid, width, space.height);
  columns.size(claims, width);
  const rowClaims = cells.map((cell) => claimOfRow(cell, grid, columns));
  const content = rows.size(rowClaims, space.height ?? 'most');
  const height = space.height ?? clamp(content, space.least, space.most);
  const hasShares = rows.tracks.some(
    ({ least, most }) => typeof least === 'function' || typeof most === 'function',
  );
  if (space.height === undefined && (height !== content || hasShares)) rows.size(rowClaims, height);

  for (const cell of cells) layOutCell(cell, grid, columns, rows);
  for (const child of grid.children) {
    if (!child.style.isOutOfFlow) continue;
    const [alongX, alongY] = [
      shareBefore(alignmentOf(child, grid, 'justify')),
      shareBefore(alignmentOf(child, grid, 'align')),
    ];
    child.anchor = { x: insetOf(grid, X), y: insetOf(grid, Y), width, height, alongX, alongY };
  }
  const first = cells.find(({ row }) => row.start === 0)?.box;
  if (first) grid.baseline = grid.lastBaseline = first.y - first.shiftY + (first.baseline ?? first.height);
  return content;
}

/** @type {Algorithm} */
export const GRID = {
  layOut: layOutGrid,
  measure(grid) {
    const { columns, claims } = arrange(grid, undefined, undefined);
    return { least: columns.size(claims, 'least'), most: columns.size(claims, 'most') };
  },
};
