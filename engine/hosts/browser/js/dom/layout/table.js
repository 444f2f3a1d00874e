// Plain tables, whose cells take one row and one column each. https://drafts.csswg.org/css-tables/#table-layout-algorithm

import { closest, hasAttribute } from '../tree/tree.js';
import { watchDoubt } from './doubts.js';
import { sumOf } from './flexing.js';
import { contentHeight, layOut } from './layout.js';
import { contentWidths, inFlow, insetOf, resolveEdges, specifiedSize, X, Y } from './sizes.js';

/** @import { Algorithm, Box, Space, Widths } from './types' */

/** @param {Box} table @returns {Box[]} */
const rowsOf = (table) => inFlow(table).flatMap((part) => (part.kind === 'row' ? [part] : rowsOf(part)));

/** Borders that collapse overlap. @param {Box} table @param {Box[]} rows */
function spacingOf({ style }, rows) {
  if (style.borderCollapse !== 'collapse')
    return { x: style.borderSpacingX, y: style.borderSpacingY, isOutside: true };
  const { top = 0, right = 0, bottom = 0, left = 0 } = rows[0]?.children[0]?.style.border ?? {};
  return { x: -Math.min(left, right), y: -Math.min(top, bottom), isOutside: false };
}

/** @param {Box} cell */
function noteDoubt(cell) {
  const { node, style } = cell;
  const name = ['colspan', 'rowspan'].find((each) => Number(node?.attributes[each]) > 1);
  const table = node && closest(node, ({ tag }) => tag === 'table');
  const ofTable = ['cellpadding', 'cellspacing', 'width'].find((each) => table && hasAttribute(table, each));
  cell.doubt =
    name ??
    (ofTable && `<table ${ofTable}>`) ??
    (style.display === 'table-caption' ? '<caption>' : undefined);
  if (cell.doubt && node) watchDoubt(node);
}

/** @param {Box[]} rows @param {number | undefined} room @returns {(Widths & {isFixed: boolean})[]} */
function columnsOf(rows, room) {
  /** @type {(Widths & {isFixed: boolean})[]} */
  const columns = [];
  for (const row of rows) {
    inFlow(row).forEach((cell, at) => {
      resolveEdges(cell, room ?? 0);
      noteDoubt(cell);
      const { least, most } = contentWidths(cell);
      const own = specifiedSize(cell, X, room);
      const column = columns[at] ?? { least: 0, most: 0, isFixed: false };
      column.least = Math.max(column.least, least + cell.frameWidth);
      if (own !== undefined && !column.isFixed) column.most = 0;
      if (own !== undefined || !column.isFixed)
        column.most = Math.max(column.most, own ?? most + cell.frameWidth);
      column.most = Math.max(column.most, column.least);
      column.isFixed ||= own !== undefined;
      columns[at] = column;
    });
  }
  return columns;
}

/** @param {ReturnType<typeof columnsOf>} columns @param {number} room Without the spacing. */
function widthsOf(columns, room) {
  const [least, most] = [sumOf(columns, (each) => each.least), sumOf(columns, (each) => each.most)];
  if (room < most)
    return columns.map(
      (each) => each.least + ((each.most - each.least) * Math.max(room - least, 0)) / (most - least || 1),
    );
  const growing = columns.every(({ isFixed }) => isFixed)
    ? columns
    : columns.filter(({ isFixed }) => !isFixed);
  const weights = sumOf(growing, (each) => each.most);
  return columns.map(
    (each) =>
      each.most +
      (growing.includes(each) ? (room - most) * (weights > 0 ? each.most / weights : 1 / growing.length) : 0),
  );
}

/** @param {Box} part A row or a group of them. @param {number} x @param {number} y @param {number} width @param {number} height */
function setArea(part, x, y, width, height) {
  Object.assign(part, { x, y, width, height, hasNews: true, reach: undefined, isDirty: false });
  for (const child of part.children) if (child.style.isOutOfFlow) child.anchor = undefined;
}

/** @param {Box} table @param {Space} space */
function layOutTable(table, space) {
  const rows = rowsOf(table);
  const spacing = spacingOf(table, rows);
  const [aroundX, aroundY] = spacing.isOutside && rows.length > 0 ? [spacing.x, spacing.y] : [0, 0];
  const columns = columnsOf(rows, space.width);
  const width = space.width - 2 * aroundX;
  const widths = widthsOf(columns, width - spacing.x * (columns.length - 1));
  const heights = rows.map((row) =>
    inFlow(row).reduce(
      (most, cell, at) =>
        Math.max(most, contentHeight(cell, widths[at]), specifiedSize(cell, Y, undefined) ?? 0),
      specifiedSize(row, Y, undefined) ?? 0,
    ),
  );
  const content = Math.max(sumOf(heights, (each) => each + spacing.y) - spacing.y, 0) + 2 * aroundY;
  const extra = Math.max((space.height ?? space.least) - content, 0) / rows.length;

  let done = 0;
  /** @param {Box} holder @param {number} x @param {number} top @returns {number} The height of its rows. */
  function placeRows(holder, x, top) {
    let y = top;
    for (const part of inFlow(holder)) {
      const height = part.kind === 'row' ? heights[done++] + extra : placeRows(part, 0, 0);
      setArea(part, x, y, width, height);
      y += height + spacing.y;
      let left = 0;
      (part.kind === 'row' ? inFlow(part) : []).forEach((cell, at) => {
        layOut(cell, widths[at], height, true);
        Object.assign(cell, { x: left, y: 0 });
        left += widths[at] + spacing.x;
      });
    }
    return Math.max(y - top - spacing.y, 0);
  }
  placeRows(table, insetOf(table, X) + aroundX, insetOf(table, Y) + aroundY);
  return content;
}

/** @type {Algorithm} */
export const TABLE = {
  layOut: layOutTable,
  measure(table) {
    const rows = rowsOf(table);
    const columns = columnsOf(rows, undefined);
    const { x, isOutside } = spacingOf(table, rows);
    const gaps = columns.length === 0 ? 0 : x * (columns.length + (isOutside ? 1 : -1));
    return {
      least: sumOf(columns, ({ least }) => least) + gaps,
      most: sumOf(columns, ({ most }) => most) + gaps,
    };
  },
};
