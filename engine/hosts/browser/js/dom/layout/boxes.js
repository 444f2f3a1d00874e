// Keeps the tree of boxes in step with the elements. https://drafts.csswg.org/css-display/#intro

import { inheritFrom } from '../style/resolve.js';
import { childrenOf, createText, documentNode, ELEMENT, hasAttribute, TEXT } from '../tree/tree.js';
import { createBox, markDirty, touch, windowBoxes } from './box.js';
import { watchDoubt } from './doubts.js';
import { mostChildren } from './limits.js';
import { isReplaced } from './replaced.js';

/** @import { Style } from '../style/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Box, BoxKind } from './types' */

/** @type {Record<string, string | undefined>} */
const MARKERS = { none: '', circle: '◦ ', square: '▪ ', 'disclosure-closed': '▸ ', 'disclosure-open': '▾ ' };

/** @type {Box[]} Those whose children are to be listed again. */
const unlisted = [];

/** @param {TreeNode} node */
export function dropBoxes(node) {
  node.box = undefined;
}

/** @param {Box} box */
export const isInline = ({ kind }) => kind === 'inline' || kind === 'text' || kind === 'break';

/** Whether it stands in a line. @param {Box} box */
const isInlineLevel = (box) =>
  isInline(box) ||
  box.style.display.startsWith('inline-') ||
  (box.kind === 'replaced' && box.style.display === 'inline');

/** @param {TreeNode} element */
export function childListChanged(element) {
  // A block inside an inline element changes that element's own kind.
  let /** @type {TreeNode | null} */ node = element;
  for (
    ;
    node && node !== documentNode && (node.box ? node.box.style.display === 'inline' : node.style);
    node = node.parent
  ) {
    if (node.box) node.box.needsChildren = true;
  }
  const box = node === documentNode ? windowBoxes().viewport : node?.box;
  if (!box) return;
  if (!box.needsChildren || box === windowBoxes().viewport) unlisted.push(box);
  box.needsChildren = true;
  markDirty(box);
}

/** A text, a control's value, or an attribute. @param {TreeNode} node */
export function contentChanged(node, maySize = true) {
  const { box } = node;
  if (!box) return;
  box.needsDress = true;
  if (maySize && (box.kind === 'text' || box.kind === 'replaced')) markDirty(box);
  else touch(box);
}

/** What decides which boxes there are, and whose. @param {Style} style */
const shapeOf = (style) =>
  `${style.display} ${style.position} ${style.order} ${style.transforms.length > 0} ${style.whiteSpaceCollapse} ${style.listStyleType}`;

/** Text and the boxes that no element made take their style from the element around them. @param {Box} box @param {Style} style */
function setStyle(box, style) {
  const old = box.style;
  box.style = style;
  box.needsDress = true;
  if (old.layoutKey === style.layoutKey) touch(box);
  else markDirty(box);
  if (old.inheritedKey === style.inheritedKey) return;
  for (const child of box.marker ? [box.marker, ...box.children] : box.children) {
    if (child.kind === 'text' || !child.node) setStyle(child, inheritFrom(style));
  }
}

/** @param {TreeNode} element @param {Style | undefined} old @param {Style} style */
export function styleChanged(element, old, style) {
  const { box, parent } = element;
  const isReshaped =
    !old ||
    ((old.layoutKey !== style.layoutKey || old.transforms.length !== style.transforms.length) &&
      shapeOf(old) !== shapeOf(style));
  if (box) setStyle(box, style);
  if (style.display === 'none' || style.display === 'contents') dropBoxes(element);
  if (isReshaped) childListChanged(element);
  if (parent && (isReshaped || style.display === 'contents')) childListChanged(parent);
  if (style.doubt || style.transformDoubt) watchDoubt(element);
}

/** @param {TreeNode} node @param {Style} style Of the text itself. */
function boxOfText(node, style) {
  node.box ??= Object.assign(createBox(style, node), { kind: 'text', needsChildren: false });
  if (node.box.style.inheritedKey !== style.inheritedKey) setStyle(node.box, style);
  return node.box;
}

/** The boxes of its children, and of theirs if they have none themselves. @param {TreeNode} element @param {Box[]} items */
function collect(element, items) {
  const nodes = childrenOf(element);
  for (const pseudo of element.pseudos ?? []) nodes[pseudo.pseudo === 'before' ? 'unshift' : 'push'](pseudo);
  /** @type {Style | undefined} */
  let ofText;
  let number = 0;
  const showsText = element.tag !== 'details' || hasAttribute(element, 'open');
  for (const node of nodes) {
    const { style } = node;
    if (node.nodeType === TEXT && node.data !== '' && element.style && showsText) {
      ofText ??= inheritFrom(element.style);
      items.push(boxOfText(node, ofText));
    }
    if (node.nodeType === ELEMENT && !node.pseudo && ++number > mostChildren()) break;
    if (!style || style.display === 'none') continue;
    if (style.display === 'contents') {
      collect(node, items);
      continue;
    }
    node.box ??= createBox(style, node);
    node.box.number = node.pseudo || element.style?.display === 'contents' ? 0 : number;
    if (node.box.needsChildren) listChildren(node.box);
    items.push(node.box);
  }
  return items;
}

/** @param {Box} box */
const isBlank = ({ kind, node, style }) =>
  kind === 'text' && style.whiteSpaceCollapse === 'collapse' && !/[^ \t\n\r\f]/.test(node?.data ?? '');

/** Wraps each run of those that pass in a box of that kind.
 * @param {Box} box @param {Box[]} items @param {BoxKind} kind @param {(item: Box) => boolean} belongs */
function wrapRuns(box, items, kind, belongs) {
  /** @type {Box[]} */
  const children = [];
  /** @type {Box[]} */
  let run = [];
  function endRun() {
    if (run.length === 0) return;
    const wrapper = run[0].wrapper ?? createBox(inheritFrom(box.style));
    run[0].wrapper = Object.assign(wrapper, { kind, needsChildren: false });
    if (wrapper.style.inheritedKey !== box.style.inheritedKey) setStyle(wrapper, inheritFrom(box.style));
    adopt(wrapper, run);
    children.push(wrapper);
    run = [];
  }
  for (const item of items) {
    if (run.length === 0 && isBlank(item)) continue;
    if (belongs(item) && (run.length > 0 || !item.style.isOutOfFlow)) {
      run.push(item);
    } else {
      endRun();
      children.push(item);
    }
  }
  endRun();
  return children;
}

/** @param {Box} box @param {Box[]} children */
function adopt(box, children) {
  const isSame =
    children.length === box.children.length && children.every((child, at) => child === box.children[at]);
  box.children = children;
  box.needsList = true;
  for (const child of children) {
    if (child.parent !== box) child.flow = undefined;
    child.parent = box;
    if (!child.style.isOutOfFlow) child.container = box;
    box.holdsPositioned ||=
      child.holdsPositioned || child.style.isOutOfFlow || child.style.position === 'sticky';
  }
  for (let each = box.parent; each && box.holdsPositioned; each = each.parent) each.holdsPositioned = true;
  if (!isSame) markDirty(box);
}

/** @param {Box} item @param {number} number */
function addMarker(item, number) {
  const { listStyleType: type, listStylePosition } = item.style;
  const text = MARKERS[type] ?? (/^disc$/.test(type) ? '• ' : `${number}. `);
  if (item.markerText?.node?.data === text) return;
  item.markerText = boxOfText(createText(text), inheritFrom(item.style));
  item.markerText.parent = item.markerText.container = item;
  item.marker = listStylePosition === 'inside' ? undefined : item.markerText;
  item.needsList = item.hasNews = true;
  if (!item.marker) listChildren(item);
}

/** @param {Box} box @param {TreeNode} element @returns {BoxKind} */
function kindOf({ style }, element) {
  if (isReplaced(element)) return 'replaced';
  if (element.tag === 'br') return 'break';
  const isBlockified = style.isOutOfFlow || /flex|grid/.test(element.parent?.style?.display ?? '');
  if (style.display === 'inline' && !isBlockified && element.tag !== 'button') return 'inline';
  const [kind] = /flex|grid|table$/.exec(style.display) ?? ['block'];
  if (style.display === 'table-row' && !isBlockified) return 'row';
  return /table-.*-group/.test(style.display) && !isBlockified ? 'rows' : /** @type {BoxKind} */ (kind);
}

/** @param {Box} box @param {Box[]} items @returns {Box[]} */
function arrange(box, items) {
  const { kind } = box;
  if (kind === 'flex' || kind === 'grid') {
    const children = wrapRuns(box, items, 'lines', isInline);
    const isReordered = children.some(({ style }) => style.order !== 0);
    return isReordered ? children.sort((first, second) => first.style.order - second.style.order) : children;
  }
  if (kind === 'row' || kind === 'rows' || kind === 'table') {
    const parts = wrapRuns(
      box,
      items.filter((item) => !item.style.display.startsWith('table-column')),
      'lines',
      isInline,
    );
    const isLoose = (/** @type {Box} */ part) => part.kind !== 'row' && part.kind !== 'rows';
    return kind === 'row' ? parts : wrapRuns(box, parts, 'row', isLoose);
  }
  const standsInLine = (/** @type {Box} */ item) => item.style.isOutOfFlow || isInlineLevel(item);
  if (!items.every(standsInLine)) box.kind = 'block';
  else if (kind === 'block' && !items.every((item) => item.style.isOutOfFlow || isBlank(item)))
    box.kind = 'lines';
  return box.kind === 'block' ? wrapRuns(box, items, 'lines', standsInLine) : items;
}

/** @param {Box} box */
function listChildren(box) {
  const element = box.node ?? documentNode;
  box.needsChildren = false;
  box.needsDress = true;
  if (box.node) box.kind = kindOf(box, element);
  const items = box.kind === 'replaced' && element.tag !== 'select' ? [] : collect(element, []);
  if (box.style.display !== 'list-item') box.marker = box.markerText = undefined;
  if (box.markerText && !box.marker) items.unshift(box.markerText);
  let number = Number(element.attributes.start ?? 1);
  for (const item of items) {
    if (item.kind !== 'text' && item.style.display === 'list-item') addMarker(item, number++);
  }
  adopt(box, box.kind === 'replaced' ? optionsAmong(items) : arrange(box, items));
}

/** A select's are not laid out, but the picture lists them. @param {Box[]} items */
const optionsAmong = (items) =>
  items.filter(({ node }) => node?.tag === 'option' || node?.tag === 'optgroup');

export function updateBoxTree() {
  for (const box of unlisted.splice(0)) {
    if (box.needsChildren && (!box.node || box.node.box === box)) listChildren(box);
  }
}
