// Notes each change to the page: as a step, as a reason for a frame, and as work for the next update of the styles.

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { contentChanged, childListChanged } from '../layout/boxes.js';
import { closest, documentNode, isElement, labelOf, TEXT } from '../tree/tree.js';
import { ALL_BELOW, ITSELF, markStale } from './restyle.js';
import { forgetSheets, knownSheets } from './sheets.js';

/** @import { TreeNode } from '../tree/tree.js' */

const LONGEST_QUOTE = 32;

let recordsSteps = true;

/** For the parser, whose work is not the program's. @template T @param {() => T} change @returns {T} */
export function changeWithoutSteps(change) {
  recordsSteps = false;
  const result = change();
  recordsSteps = true;
  return result;
}

export function forgetStyleSheets() {
  forgetSheets();
  markStale(documentNode, ALL_BELOW);
}

/** A style rule can make an element depend on its ancestors, its siblings, or with :has(), anything. @param {TreeNode} element */
export function markChanged(element) {
  const reach = knownSheets()?.reach;
  if (reach === 'page') markStale(documentNode, ALL_BELOW);
  else if (reach === 'siblings') markStale(element.parent ?? element, ALL_BELOW);
  const passesOn = reach === 'descendants' || element.tag === 'details' || element.tag === 'fieldset';
  markStale(element, passesOn ? ITSELF | ALL_BELOW : ITSELF);
}

/** @param {string} text */
function quoted(text) {
  const line = text.slice(0, 2 * LONGEST_QUOTE).replace(/\s+/g, ' ');
  return line.length > LONGEST_QUOTE ? `"${line.slice(0, LONGEST_QUOTE)}…"` : `"${line}"`;
}

/** @param {TreeNode} node @param {string} what */
export function recordChange(node, what) {
  natives().invalidatePage();
  if (recordsSteps) runtime.notePageChange(node.id, `${labelOf(node)} ${what}`);
}

/** @param {TreeNode[]} nodes */
function summaryOf(nodes) {
  const first = nodes.find(isElement) ?? nodes[0];
  return (first.nodeType === TEXT ? quoted(first.data) : labelOf(first)) + (nodes.length > 1 ? ', …' : '');
}

/** @param {TreeNode} node */
const addsNothingToSee = (node) =>
  isElement(node) ? ['html', 'head', 'body', 'script'].includes(node.tag) : node.data.trim() === '';

/** A select shows one of its options, and a textarea its text. @param {TreeNode} node */
function redrawControlAround(node) {
  if (node.tag !== 'option' && node.tag !== 'optgroup' && node.tag !== 'select' && node.tag !== 'textarea')
    return;
  const control = closest(node, ({ tag }) => tag === 'select' || tag === 'textarea') ?? node;
  contentChanged(control);
  childListChanged(control);
}

/** @param {TreeNode} parent @param {TreeNode[]} removed @param {TreeNode[]} added */
export function childrenChanged(parent, removed, added) {
  if (parent.tag === 'style') forgetStyleSheets();
  const sheets = knownSheets();
  if (sheets?.reach === 'page') markChanged(parent);
  if (sheets?.countsChildren) markStale(parent, ITSELF | ALL_BELOW);
  for (const node of added) {
    node.wasChangedWhileNew = false;
    markStale(node, ITSELF | ALL_BELOW);
  }
  // One that was past the limit of the layout may now be within it.
  if (parent.first && removed.length > 0) markStale(parent.first, 0);
  childListChanged(parent);
  redrawControlAround(parent);
  if (parent.tag === 'script' || (removed.length === 0 && added.every(addsNothingToSee))) return;
  if (added.length === 0) recordChange(parent, `− ${summaryOf(removed)}`);
  else recordChange(parent, `${removed.length === 0 ? '+' : '='} ${summaryOf(added)}`);
}

/** @param {TreeNode} node */
export function dataChanged(node) {
  const parent = node.parent ?? node;
  if (parent.tag === 'style') forgetStyleSheets();
  contentChanged(node);
  childListChanged(parent);
  redrawControlAround(parent);
  recordChange(parent, `= ${quoted(node.data)}`);
}

/** @param {TreeNode} element @param {string} name */
export function attributeChanged(element, name) {
  const value = element.attributes[name];
  if (name === 'style') markStale(element, ITSELF);
  else markChanged(element);
  if (name !== 'style' && name !== 'class') contentChanged(element);
  if (name === 'open') childListChanged(element);
  if (!element.style && recordsSteps) element.wasChangedWhileNew = true;
  redrawControlAround(element);
  recordChange(element, value === undefined ? `− ${name}` : `${name}=${quoted(value)}`);
}

/** For what no attribute shows: a value, a tick, the focus. @param {TreeNode} element @param {string} name @param {string | boolean} value */
export function stateChanged(element, name, value) {
  if (!element.isConnected) return;
  markChanged(
    knownSheets()?.looksInside ? (closest(element, ({ tag }) => tag === 'body') ?? element) : element,
  );
  markChanged(element);
  contentChanged(element, false);
  redrawControlAround(element);
  recordChange(element, `${name}=${typeof value === 'string' ? quoted(value) : value}`);
}
