// Every change to the tree goes through here, which tells the observers, the picture and the elements.
// https://dom.spec.whatwg.org/#mutation-algorithms

import { failure } from '../../../../common/js/web-idl.js';
import { blurInside, focusedElement } from '../input/focus.js';
import { queueMutationRecord } from './mutation-observer.js';
import { attributeChanged, childrenChanged, dataChanged } from '../style/changes.js';
import { adopt, afterAttributeChange, afterInsertion, connect, disconnect } from './side-effects.js';
import {
  attributeNamesOf,
  childrenOf,
  contains,
  createNode,
  createText,
  DOCUMENT,
  FRAGMENT,
  findNode,
  hasData,
  link,
  unlink,
} from './tree.js';
import { services } from '../window-services.js';

/** @import { TreeNode } from './tree.js' */

let shapeVersion = 0;
let attributesVersion = 0;

/** It changes whenever a list of children does. */
export const versionOfShape = () => shapeVersion;
/** And this, whenever any live collection might have. */
export const treeVersion = () => shapeVersion + attributesVersion;

/**
 * One change to a list of children, with one mutation record.
 * @param {TreeNode} parent
 * @param {TreeNode[]} removed Neighbours, in order.
 * @param {TreeNode[]} added Without parents.
 * @param {TreeNode | null} next What follows both.
 */
function splice(parent, removed, added, next) {
  if (removed.length + added.length === 0) return;
  shapeVersion++;
  for (const node of removed) {
    unlink(parent, node);
    if (parent.isConnected) disconnect(node);
  }
  const previous = next ? next.previous : parent.last;
  for (const node of added) {
    link(parent, node, next);
    if (node.owner !== parent.owner) adopt(node, parent.owner);
    if (parent.isConnected) connect(node);
  }
  queueMutationRecord('childList', parent, { added, removed, previous, next });
  if (!parent.isConnected) return;
  childrenChanged(parent, removed, added);
  afterInsertion(parent);
}

/** A `blur` listener can do anything to the tree. @param {TreeNode} node @param {string} method */
function prepareToRemove(node, method) {
  const { parent } = node;
  blurInside(node);
  if (node.parent === parent) return;
  const reason =
    "The node to be removed is no longer a child of this node. Perhaps it was moved in a 'blur' event handler?";
  throw services.domException(
    'NotFoundError',
    failure(method, /Child$/.test(method) ? 'Node' : 'Element', reason),
  );
}

/** @param {TreeNode} node @param {string} [method] The one that an error names. */
export function remove(node, method = 'remove') {
  if (!node.parent) return;
  prepareToRemove(node, method);
  splice(node.parent, [node], [], node.next);
}

/** Detaches a node, or a fragment's children. @param {TreeNode | null} node @returns {TreeNode[]} */
function take(node) {
  if (!node) return [];
  if (node.nodeType !== FRAGMENT) {
    remove(node, 'appendChild');
    return [node];
  }
  const children = childrenOf(node);
  splice(node, children, [], null);
  return children;
}

/** @param {TreeNode} parent @param {TreeNode} node @param {TreeNode | null} [before] */
export function insert(parent, node, before = null) {
  const next = before === node ? node.next : before;
  const added = take(node);
  splice(parent, [], added, next?.parent === parent ? next : null);
}

/** @param {TreeNode} parent @param {TreeNode} child @param {TreeNode} node @param {string} method */
export function replace(parent, child, node, method) {
  blurInside(node);
  prepareToRemove(child, method);
  const next = child.next === node ? node.next : child.next;
  const added = take(node);
  splice(parent, child.parent ? [child] : [], added, next);
}

/** @param {TreeNode} parent @param {TreeNode | null} node */
export function replaceAll(parent, node) {
  const added = take(node);
  if (focusedElement() !== parent) blurInside(parent);
  splice(parent, childrenOf(parent), added, null);
}

/**
 * https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
 * @param {TreeNode} parent
 * @param {TreeNode} node
 * @param {string} method
 */
export function ensureCanContain(parent, node, method, type = 'Node') {
  let reason = '';
  if (hasData(parent)) reason = 'This node type does not support this method.';
  else if (contains(node, parent)) reason = 'The new child element contains the parent.';
  else if (parent.nodeType === DOCUMENT && parent.first) reason = 'Only one element on document allowed.';
  if (reason) throw services.domException('HierarchyRequestError', failure(method, type, reason));
}

/** https://dom.spec.whatwg.org/#convert-nodes-into-a-node @param {unknown[]} values Nodes, or text. */
export function nodeFrom(values) {
  const nodes = values.map((value) => findNode(value) ?? createText(String(value)));
  if (nodes.length === 1) return nodes[0];
  const fragment = createNode(FRAGMENT);
  for (const node of nodes) insert(fragment, node);
  return fragment;
}

/** @param {TreeNode} node @param {string} data */
export function setData(node, data) {
  queueMutationRecord('characterData', node, { oldValue: node.data });
  node.data = data;
  if (node.isConnected) dataChanged(node);
}

/** @param {TreeNode} node @param {string} text */
export function setText(node, text) {
  if (hasData(node)) setData(node, text);
  else if (node.nodeType !== DOCUMENT) replaceAll(node, text === '' ? null : createText(text));
}

/** @param {TreeNode} element @param {string} changed */
function keepStyleLast(element, changed) {
  const { attributes } = element;
  const { style } = attributes;
  element.isStyleUnread = changed !== 'style';
  if (changed === 'style') return;
  delete attributes.style;
  attributes.style = style;
}

/** @param {TreeNode} element @param {string} name @param {string | undefined} value Undefined removes it. */
export function setAttribute(element, name, value) {
  const oldValue = element.attributes[name];
  if (value === undefined && oldValue === undefined) return;
  if (value === undefined) delete element.attributes[name];
  else element.attributes[name] = value;
  if (element.isStyleUnread) keepStyleLast(element, name);
  if (name !== 'style') attributesVersion++;
  queueMutationRecord('attributes', element, { name, oldValue });
  if (element.isConnected && value !== oldValue) attributeChanged(element, name);
  afterAttributeChange(element, name, oldValue);
}

/** @param {TreeNode} element @param {string} name @param {unknown} isOn */
export const setFlag = (element, name, isOn) => setAttribute(element, name, isOn ? '' : undefined);

/** https://dom.spec.whatwg.org/#concept-node-clone @param {TreeNode} node @param {boolean} isDeep @param {TreeNode} [owner] @returns {TreeNode} */
export function clone(node, isDeep, owner) {
  const copy = createNode(node.nodeType, node.tag, node.data);
  if (node.namespace) copy.namespace = node.namespace;
  if (owner) copy.owner = owner;
  for (const name of attributeNamesOf(node)) setAttribute(copy, name, node.attributes[name]);
  Object.assign(copy, { value: node.value, isOn: node.isOn, hasStarted: node.hasStarted });
  if (node.content) copy.content = clone(node.content, isDeep);
  if (isDeep) for (const child of childrenOf(node)) link(copy, clone(child, true, owner), null);
  return copy;
}
