// console.table, as Node draws it.

import { connect, isArray, runtime } from '../kit.js';
import { isObject } from '../operations.js';

/** @import { LearnerObject } from '../../values' */

/** @typedef {{title: string, cells: string[]}} Column */

/** @param {unknown} value @returns {string} */
function cellOf(value) {
  const isLarge =
    typeof value === 'object' && value !== null && !isArray(value) && Object.keys(value).length > 2;
  return runtime.library.inspect(value, {
    depth: isLarge ? -1 : 0,
    maxArrayLength: 3,
    breakLength: Infinity,
  });
}

/** @param {Column[]} columns */
function draw(columns) {
  const { widthOf } = runtime.library;
  const rows = [columns.map(({ title }) => title)];
  for (let at = 0; at < columns[0].cells.length; at++) rows.push(columns.map(({ cells }) => cells[at] ?? ''));
  const widths = columns.map((_, at) => rows.reduce((widest, row) => Math.max(widest, widthOf(row[at])), 0));
  const [head, ...body] = rows.map(
    (row) => `│ ${row.map((cell, at) => cell + ' '.repeat(widths[at] - widthOf(cell))).join(' │ ')} │`,
  );
  /** @param {string} corners */
  const rule = (corners) =>
    corners[0] + widths.map((width) => '─'.repeat(width + 2)).join(corners[1]) + corners[2];
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

/** @param {import('../library').Collection} collection @returns {Column[]} */
function collectionColumns({ kind, table }) {
  /** @type {Column[]} */
  const columns = ['(iteration index)', 'Key', 'Values'].map((title) => ({ title, cells: [] }));
  table.some((key, value) => {
    columns[0].cells.push(`${columns[0].cells.length}`);
    columns[1].cells.push(cellOf(key));
    columns[2].cells.push(cellOf(value));
  });
  return kind === 'Map' ? columns : [columns[0], columns[2]];
}

/** @param {LearnerObject} data @param {string[] | undefined} wanted @returns {Column[]} */
function objectColumns(data, wanted) {
  const indexes = Object.keys(data);
  /** @type {Record<string, string[]>} */
  const cellsByKey = Object.create(null);
  /** @type {string[]} */
  const primitives = [];
  indexes.forEach((index, row) => {
    const item = data[index];
    if (!wanted && !isObject(item)) {
      primitives[row] = cellOf(item);
      return;
    }
    for (const key of wanted ?? Object.keys(Object(item))) {
      cellsByKey[key] ??= [];
      if (isObject(item) && Object.hasOwn(item, key)) cellsByKey[key][row] = cellOf(item[key]);
    }
  });
  const columns = Object.keys(cellsByKey).map((title) => ({ title, cells: cellsByKey[title] }));
  if (primitives.length > 0) columns.push({ title: 'Values', cells: primitives });
  return [{ title: '(index)', cells: indexes }, ...columns];
}

/** @param {import('../../runtime').Runtime} runtime @returns {import('../library').LazyBundles['console-table.js']} */
export default function consoleTable(runtime) {
  connect(runtime);
  return (data, columns) => {
    const wanted = isArray(columns) ? columns.map(String) : undefined;
    const collection = runtime.library.collectionOf(data);
    const isListable = collection?.kind === 'Map' || collection?.kind === 'Set';
    return draw(isListable ? collectionColumns(collection) : objectColumns(data, wanted));
  };
}
