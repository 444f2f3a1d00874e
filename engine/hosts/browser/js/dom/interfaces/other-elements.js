// The interfaces of the elements that are not part of a form.

import { defineAccessor, failure, runtime } from '../../../../common/js/web-idl.js';
import { defineAnchor } from './anchor.js';
import { createCollection } from './collections.js';
import { insert, remove, setAttribute, setText } from '../tree/mutations.js';
import { services } from '../window-services.js';
import { reflect } from './reflection.js';
import { WINDOW_EVENTS_OF_BODY } from '../tree/handler-attributes.js';
import { childrenOf, closest, createElement, findElements, textOf } from '../tree/tree.js';
import {
  declareHtmlInterfaces,
  declareInterfaces,
  defineMethods,
  defineProperties,
  wrap,
} from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

const SIZE = { width: 0, height: 0 };

/**
 * The interfaces that only mirror attributes here. A library sets the property wherever there is one.
 * @type {Record<string, import('./reflection.js').Reflected>}
 */
const MIRRORS = {
  Base: { texts: 'target', urls: 'href' },
  Canvas: { numbers: { width: 300, height: 150 } },
  Data: { texts: 'value' },
  Details: { texts: 'name', flags: 'open' },
  Dialog: { flags: 'open' },
  IFrame: { texts: 'name width height allow', flags: 'allowFullscreen' },
  LI: { numbers: { value: 0 } },
  Link: { texts: 'rel type hreflang', urls: 'href' },
  Media: { flags: 'controls loop' },
  Meta: { texts: 'name content httpEquiv media' },
  Mod: { texts: 'dateTime', urls: 'cite' },
  OList: { texts: 'type', flags: 'reversed', numbers: { start: 1 } },
  OptGroup: { texts: 'label', flags: 'disabled' },
  Quote: { urls: 'cite' },
  Source: { texts: 'type srcset sizes media', urls: 'src' },
  TableCol: { numbers: { span: 1 } },
  Time: { texts: 'dateTime' },
  Video: { flags: 'playsInline', urls: 'poster', numbers: SIZE },
};

/** @param {TreeNode} part */
const tableOf = (part) => closest(part, (node) => node.tag === 'table');

/** @param {TreeNode} holder A table, or a section of one. */
const rowsOf = (holder) =>
  findElements(holder, (node) => node.tag === 'tr' && tableOf(node) === tableOf(holder));

/** @param {TreeNode} row */
const cellsOf = (row) => childrenOf(row).filter(({ tag }) => tag === 'td' || tag === 'th');

/** @param {TreeNode} table */
const bodiesOf = (table) => childrenOf(table).filter(({ tag }) => tag === 'tbody');

/** @param {TreeNode} parent @param {string} tag @param {TreeNode} [next] */
function addChild(parent, tag, next) {
  const child = createElement(tag);
  insert(parent, child, next);
  return child;
}

/** -1 stands for the end. @param {TreeNode[]} parts @param {unknown} given @param {TreeNode} holder @param {string} method */
function placeAmong({ length }, given, { tag }, method) {
  const index = Number(given);
  if (index >= -1 && index <= length - (method === 'deleteRow' ? 1 : 0)) return index;
  const tooGreat = `greater than the number of rows in the table (${length})`;
  const [type, reason] = {
    table: ['Table', `The index provided (${index}) is ${index < -1 ? 'less than -1' : tooGreat}.`],
    tr: ['TableRow', `The value provided (${index}) is outside the range [-1, ${length}].`],
  }[tag] ?? ['TableSection', `The provided index (${index} is outside the range [-1, ${length}].`];
  throw services.domException('IndexSizeError', failure(method, `HTML${type}Element`, reason));
}

/** @param {NodePrototype} prototype */
function defineRows(prototype) {
  defineProperties(prototype, { rows: (holder) => createCollection(() => rowsOf(holder)) });
  defineMethods(prototype, {
    insertRow(holder, index = -1) {
      const rows = rowsOf(holder);
      const next = rows[placeAmong(rows, index, holder, 'insertRow')];
      const section = () =>
        holder.tag === 'table' ? (bodiesOf(holder).pop() ?? addChild(holder, 'tbody')) : holder;
      return wrap(addChild((next ?? rows.at(-1))?.parent ?? section(), 'tr', next));
    },
    deleteRow(holder, index) {
      const rows = rowsOf(holder);
      const row = rows.at(placeAmong(rows, index, holder, 'deleteRow'));
      if (row) remove(row);
    },
  });
}

/** @param {NodePrototype} prototype */
function defineBody(prototype) {
  for (const type of WINDOW_EVENTS_OF_BODY) {
    const key = `on${type}`;
    defineAccessor(
      prototype,
      key,
      () => runtime.global[key],
      (handler) => Reflect.set(runtime.global, key, handler),
    );
  }
}

/** @param {unknown[]} size */
function constructImage(...size) {
  const image = createElement('img');
  size.slice(0, 2).forEach((length, index) => {
    setAttribute(image, Object.keys(SIZE)[index], String(length));
  });
  return image;
}

export function installOtherElements() {
  for (const [name, mirrored] of Object.entries(MIRRORS))
    declareHtmlInterfaces({ [name]: (prototype) => reflect(prototype, mirrored) });
  declareHtmlInterfaces({
    Anchor: defineAnchor,
    Body: defineBody,
    Image(prototype) {
      reflect(prototype, {
        texts: 'alt name srcset sizes',
        urls: 'src',
        numbers: SIZE,
        keywords: { loading: ['auto', 'lazy', 'eager'], decoding: ['auto', 'sync', 'async'] },
      });
      defineProperties(prototype, { complete: (image) => !image.isLoading });
    },
    Script(prototype) {
      reflect(prototype, { texts: 'type', urls: 'src', flags: 'async defer noModule' });
      defineProperties(prototype, { text: [textOf, (script, text) => setText(script, String(text))] });
    },
    Table(prototype) {
      defineRows(prototype);
      defineProperties(prototype, { tBodies: (table) => createCollection(() => bodiesOf(table)) });
    },
    TableCell(prototype) {
      reflect(prototype, {
        texts: 'abbr headers',
        numbers: { colSpan: 1, rowSpan: 1 },
        keywords: { scope: ['', 'row', 'col', 'rowgroup', 'colgroup'] },
      });
      defineProperties(prototype, { cellIndex: (cell) => cellsOf(cell.parent ?? cell).indexOf(cell) });
    },
    TableRow(prototype) {
      defineProperties(prototype, {
        cells: (row) => createCollection(() => cellsOf(row)),
        rowIndex: (row) => rowsOf(tableOf(row) ?? row).indexOf(row),
      });
      defineMethods(prototype, {
        insertCell: (row, index = -1) =>
          wrap(addChild(row, 'td', cellsOf(row)[placeAmong(cellsOf(row), index, row, 'insertCell')])),
      });
    },
    TableSection: defineRows,
    Template: (prototype) => defineProperties(prototype, { content: (template) => wrap(template.content) }),
  });
  declareInterfaces({ Image: { aliasOf: 'HTMLImageElement', construct: constructImage } });
}
