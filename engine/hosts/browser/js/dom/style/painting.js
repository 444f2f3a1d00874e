// Notes each change to the page, and describes what has changed to the picture (picture.h) at the next paint.

import { runtime } from '../../../../common/js/web-idl.js';
import { natives } from '../../natives.js';
import { forgetStyleSheets, hasStyleRules, paintedStyle } from './cascade.js';
import { notePaint } from './motion.js';
import { inputType, isChecked, isDisabled, shownText } from '../input/controls.js';
import { focusedElement } from '../input/focus.js';
import { elementWithId } from '../tree/ids.js';
import { documentNode, isElement, labelOf, sectionOfDocument, TEXT } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

// The bits of TreeNode.staleness.
const ITSELF = 1;
const BELOW = 2;
const ALL_BELOW = 4;

// One more than the picture takes, so that it can tell that there are more.
const MOST_CHILDREN = 401;
const DEEPEST = 42;
const LONGEST_TEXT = 600;
const LONGEST_QUOTE = 32;

let recordsSteps = true;

/** For the parser, whose work is not the program's. @template T @param {() => T} change @returns {T} */
export function changeWithoutSteps(change) {
  recordsSteps = false;
  const result = change();
  recordsSteps = true;
  return result;
}

/** @param {TreeNode} node @param {number} staleness */
function markStale(node, staleness) {
  node.staleness |= staleness;
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) ancestor.staleness |= BELOW;
}

/** @param {TreeNode} node */
export const restyle = (node) => markStale(node, ITSELF | ALL_BELOW);

/** A style rule can make an element depend on its siblings and its ancestors. @param {TreeNode} element */
function markChanged(element) {
  if (hasStyleRules()) restyle(element.parent ?? element);
  else markStale(element, ITSELF);
}

/** @param {string} text */
function quoted(text) {
  const line = text.slice(0, 2 * LONGEST_QUOTE).replace(/\s+/g, ' ');
  return line.length > LONGEST_QUOTE ? `"${line.slice(0, LONGEST_QUOTE)}…"` : `"${line}"`;
}

/** @param {TreeNode} node @param {string} what */
function recordChange(node, what) {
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

/** @param {TreeNode} parent @param {TreeNode[]} removed @param {TreeNode[]} added */
export function childrenChanged(parent, removed, added) {
  if (parent.tag === 'style') forgetStyleSheets();
  // A select shows one of its options.
  markStale(parent, hasStyleRules() || parent.tag === 'select' ? ITSELF | ALL_BELOW : ITSELF);
  for (const node of added) node.staleness = ITSELF | ALL_BELOW;
  if (parent.tag === 'script' || (removed.length === 0 && added.every(addsNothingToSee))) return;
  if (added.length === 0) recordChange(parent, `− ${summaryOf(removed)}`);
  else recordChange(parent, `${removed.length === 0 ? '+' : '='} ${summaryOf(added)}`);
}

/** @param {TreeNode} node */
export function dataChanged(node) {
  const parent = node.parent ?? node;
  if (parent.tag === 'style') forgetStyleSheets();
  markStale(node, ITSELF);
  recordChange(parent, `= ${quoted(node.data)}`);
}

/** @param {TreeNode} element @param {string} name */
export function attributeChanged(element, name) {
  const value = element.attributes[name];
  if (name === 'style') markStale(element, value?.includes('--') ? ITSELF | ALL_BELOW : ITSELF);
  else markChanged(element);
  recordChange(element, value === undefined ? `− ${name}` : `${name}=${quoted(value)}`);
}

/** For what no attribute shows: a value, a tick, the focus. @param {TreeNode} element @param {string} name @param {string | boolean} value */
export function stateChanged(element, name, value) {
  if (!element.isConnected) return;
  markChanged(element);
  recordChange(element, `${name}=${typeof value === 'string' ? quoted(value) : value}`);
}

/** @param {TreeNode} element @param {number[]} children */
function describeElement(element, children) {
  const { id = '', placeholder } = element.attributes;
  const style = paintedStyle(element);
  const text = shownText(element);
  /** @type {import('../../../../../enums').PageFlag[]} */
  const flags = [];
  if (isChecked(element)) flags.push('checked');
  if (isDisabled(element)) flags.push('disabled');
  if (element === focusedElement()) flags.push('focused');
  if (text === '' && placeholder) flags.push('placeholder');
  if (style === undefined) flags.push('notDisplayed');
  const selector = /^[a-z_][\w-]*$/i.test(id) && elementWithId(id) === element ? `#${id}` : '';
  const type = element.tag === 'input' ? inputType(element) : '';
  const shown = (text || placeholder || '').slice(-LONGEST_TEXT);
  natives().describeNode(element.id, element.tag, shown, selector, style ?? '', type, flags, children);
}

/** @param {TreeNode} node @param {number} inherited @param {number} depth */
function refresh(node, inherited, depth) {
  const staleness = node.staleness | inherited;
  node.staleness = 0;
  if (node.nodeType === TEXT) {
    natives().describeNode(node.id, '', node.data.slice(0, LONGEST_TEXT), '', '', '', [], []);
    return;
  }
  const passedOn = staleness & ALL_BELOW ? ITSELF | ALL_BELOW : 0;
  const children = [];
  for (
    let child = node.first;
    child && depth < DEEPEST && children.length < MOST_CHILDREN;
    child = child.next
  ) {
    if (child.nodeType !== TEXT && !isElement(child)) continue;
    children.push(child.id);
    if (child.staleness | passedOn) refresh(child, passedOn, depth + 1);
  }
  if (staleness & ITSELF) describeElement(node, children);
}

export function describePage() {
  const body = sectionOfDocument('body');
  natives().describeRoot(body?.id ?? 0);
  if (!body?.parent) return;
  const above = documentNode.staleness | body.parent.staleness;
  documentNode.staleness = 0;
  body.parent.staleness = 0;
  refresh(body, above & ALL_BELOW ? ITSELF | ALL_BELOW : 0, 0);
  notePaint();
}
