// The interfaces of the elements that are not part of a form.

import { defineAccessor, refuseMembers, runtime, toLong } from '../../../../common/js/web-idl.js';
import { defineAnchor } from './anchor.js';
import { createCollection } from './collections.js';
import { insert, remove, setAttribute, setText } from '../tree/mutations.js';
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

/** @param {NodePrototype} prototype */
function defineRows(prototype) {
  defineProperties(prototype, { rows: (holder) => createCollection(() => rowsOf(holder)) });
  defineMethods(prototype, {
    insertRow(holder, index = -1) {
      const rows = rowsOf(holder);
      const next = rows[toLong(index)];
      const section = () =>
        holder.tag === 'table' ? (bodiesOf(holder).pop() ?? addChild(holder, 'tbody')) : holder;
      return wrap(addChild((next ?? rows.at(-1))?.parent ?? section(), 'tr', next));
    },
    deleteRow: (holder, index) =>
      rowsOf(holder)
        .splice(toLong(index), 1)
        .forEach((row) => void remove(row)),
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
  declareHtmlInterfaces({
    Anchor: defineAnchor,
    Body: defineBody,
    Canvas(prototype) {
      reflect(prototype, { numbers: { width: 300, height: 150 } });
      refuseMembers(prototype, 'canvas.', 'getContext toDataURL toBlob transferControlToOffscreen');
    },
    Details: (prototype) => reflect(prototype, { texts: 'name', flags: 'open' }),
    Dialog: (prototype) => refuseMembers(prototype, 'dialog.', 'open show showModal close returnValue'),
    IFrame: (prototype) => refuseMembers(prototype, 'iframe.', 'src srcdoc contentWindow contentDocument'),
    Image(prototype) {
      reflect(prototype, {
        texts: 'alt name',
        urls: 'src',
        numbers: SIZE,
        keywords: { loading: ['auto', 'lazy', 'eager'], decoding: ['auto', 'sync', 'async'] },
      });
      defineProperties(prototype, { complete: (image) => !image.isLoading });
      refuseMembers(prototype, 'image.', 'naturalWidth naturalHeight decode currentSrc');
    },
    LI: (prototype) => reflect(prototype, { numbers: { value: 0 } }),
    Link: (prototype) => reflect(prototype, { texts: 'rel type hreflang', urls: 'href' }),
    Media: (prototype) =>
      refuseMembers(prototype, 'media.', 'src play pause load paused currentTime duration volume muted'),
    OList: (prototype) => reflect(prototype, { texts: 'type', flags: 'reversed', numbers: { start: 1 } }),
    Script(prototype) {
      reflect(prototype, { texts: 'type', urls: 'src', flags: 'async defer noModule' });
      defineProperties(prototype, { text: [textOf, (script, text) => setText(script, String(text))] });
    },
    Style: (prototype) => refuseMembers(prototype, 'style.', 'sheet'),
    Table(prototype) {
      defineRows(prototype);
      defineProperties(prototype, { tBodies: (table) => createCollection(() => bodiesOf(table)) });
      refuseMembers(
        prototype,
        'table.',
        'caption tHead tFoot createTHead createTBody createTFoot createCaption',
      );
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
        insertCell: (row, index = -1) => wrap(addChild(row, 'td', cellsOf(row)[toLong(index)])),
      });
    },
    TableSection: defineRows,
    Template: (prototype) => defineProperties(prototype, { content: (template) => wrap(template.content) }),
  });
  declareInterfaces({ Image: { parent: 'HTMLImageElement', isAlias: true, construct: constructImage } });
}
