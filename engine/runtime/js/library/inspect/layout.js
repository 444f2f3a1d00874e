// Where Node breaks lines: an object's entries go on one line, on one line each, or into columns.

import { indexOf, join, push, repeat, sliceList } from '../primordials.js';
import { widthOf } from './text.js';

/** @typedef {import('./inspect.js').Context} Context */
/** @typedef {import('./inspect.js').Shape} Shape */

const { floor, max, min, round, sqrt } = Math;
const SEPARATOR = ', ';
const LEAST_ENTRIES_FOR_COLUMNS = 7;
const MOST_COLUMNS = 15;
/** A character is about this many times as high as it is wide. */
const CHARACTER_ASPECT = 2.5;

/**
 * How many columns make a roughly square block of entries. It is 1 if they are long or uneven.
 * @param {Context} context
 * @param {number[]} widths
 * @param {number} entryCount
 */
function columnCountFor(context, widths, entryCount) {
  let total = 0;
  let widest = 0;
  for (const width of widths) {
    total += width + SEPARATOR.length;
    widest = max(widest, width);
  }
  const cell = widest + SEPARATOR.length;
  if (cell * 3 + context.indent.length >= context.breakLength || (total / cell <= 5 && widest > 6)) return 1;
  const biasedCell = max(cell - 3 - sqrt(cell - total / entryCount), 1);
  return min(
    round(sqrt(CHARACTER_ASPECT * biasedCell * widths.length) / biasedCell),
    floor((context.breakLength - context.indent.length) / cell),
    +context.compact * 4,
    MOST_COLUMNS,
  );
}

/**
 * @param {Context} context
 * @param {string[]} entries
 * @param {import('../../values').LearnerObject} list
 * @returns {string[]} The rows.
 */
function arrangeInColumns(context, entries, list) {
  // "... more items" gets a row to itself.
  const count = entries.length > context.maxArrayLength ? entries.length - 1 : entries.length;
  const widths = [];
  for (let at = 0; at < count; at++) widths[at] = widthOf(entries[at]);
  const columns = columnCountFor(context, widths, entries.length);
  if (columns <= 1) return entries;

  /** @type {number[]} */
  const columnWidths = [];
  for (let at = 0; at < count; at++)
    columnWidths[at % columns] = max(columnWidths[at % columns] ?? 0, widths[at]);
  let alignsRight = true;
  for (let at = 0; at < entries.length; at++)
    alignsRight &&= typeof list[at] === 'number' || typeof list[at] === 'bigint';

  const rows = [];
  for (let first = 0; first < count; first += columns) {
    const last = min(first + columns, count) - 1;
    let row = '';
    for (let at = first; at <= last; at++) {
      const padding = repeat(' ', columnWidths[at - first] - widths[at]);
      if (alignsRight) row += padding + entries[at] + (at < last ? SEPARATOR : '');
      else row += entries[at] + (at < last ? SEPARATOR + padding : '');
    }
    rows[rows.length] = row;
  }
  if (count < entries.length) push(rows, entries[count]);
  return rows;
}

/**
 * @param {Context} context
 * @param {string[]} entries
 * @param {number} taken The columns that are spoken for.
 */
function fitsOnOneLine(context, entries, taken) {
  let length = taken + entries.length;
  for (const entry of entries) {
    if (indexOf(entry, '\n') >= 0) return false;
    length += entry.length;
  }
  return length <= context.breakLength;
}

/**
 * @param {Context} context
 * @param {Shape} shape
 * @param {string[]} entries
 * @param {number} depth
 */
export function layOut(context, { base, open, close, list }, entries, depth) {
  const start = base ? `${base} ${open}` : open;
  let rows = entries;
  const levels = context.compact === true ? Infinity : +context.compact;
  if (levels >= 1) {
    if (list && levels < Infinity && entries.length >= LEAST_ENTRIES_FOR_COLUMNS) {
      rows = arrangeInColumns(context, sliceList(entries), list);
    }
    // Only the innermost few levels of a structure may share a line.
    const isNearLeaves = context.latestDepth - depth < levels;
    const taken = entries.length + context.indent.length + open.length + base.length + 10;
    const fits = indexOf(base, '\n') < 0 && fitsOnOneLine(context, entries, taken);
    if (isNearLeaves && rows.length === entries.length && fits)
      return `${start} ${join(rows, SEPARATOR)} ${close}`;
  }
  const lineBreak = `\n${context.indent}`;
  return `${start}${lineBreak}  ${join(rows, `,${lineBreak}  `)}${lineBreak}${close}`;
}
