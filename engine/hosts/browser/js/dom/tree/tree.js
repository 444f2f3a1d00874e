// The tree as plain records. What a program holds is a wrapper, whose hidden slots are the record.
// https://dom.spec.whatwg.org/#node-trees

import { declareSlots, words } from '../../../../common/js/web-idl.js';

/** @import { EventTarget, HiddenSlots } from '../../../../common/js/types' */

/**
 * @typedef {object} Views The objects that a node gives out, each made once.
 * @property {object} childNodes
 * @property {object} children
 * @property {object} classList
 * @property {object} className Of an SVG element.
 * @property {object} dataset
 * @property {Record<string, string | undefined>} datasetValues What `dataset` is a proxy of.
 * @property {object} elements
 * @property {object} implementation
 * @property {object} options
 * @property {object} style
 * @property {object} validity
 */

/**
 * @typedef {object} TreeNode
 * @property {number} id Its id in the trace.
 * @property {number} nodeType
 * @property {string} tag Empty unless it is an element. In lower case, if that is HTML's.
 * @property {string} [namespace] Of an element that is not HTML's.
 * @property {TreeNode} [owner] Its document, if that is not the page's.
 * @property {string} data Of a text or a comment.
 * @property {Record<string, string | undefined>} attributes
 * @property {TreeNode | null} parent
 * @property {TreeNode | null} first
 * @property {TreeNode | null} last
 * @property {TreeNode | null} previous
 * @property {TreeNode | null} next
 * @property {number} childCount
 * @property {number} elementCount Of its children.
 * @property {string} [url] Of a document that was parsed from text.
 * @property {boolean} isConnected It is in the page.
 * @property {number} staleness See restyle.js.
 * @property {EventTarget} [wrapper] What a program holds.
 * @property {Partial<Views>} [views]
 * @property {import('./mutation-observer.js').Registration[]} [registrations]
 * @property {import('../style/css.js').Declaration[]} [inlineStyle] The `style` attribute, parsed.
 * @property {boolean} [isStyleUnread] Chromium adds the attribute for `element.style` only once it is read.
 * @property {import('../style/types').Style} [style] As of the last update, if it was shown then.
 * @property {import('../style/types').Style} [baseStyle] The same without its animations.
 * @property {boolean} [hasHeirs] See Style.isHeir.
 * @property {boolean} [wasChangedWhileNew] The program changed it after it entered the page, and before it had a style.
 * @property {import('../../animations/types').Run[]} [animations]
 * @property {import('../../animations/types').AtRest} [atRest]
 * @property {number[]} [motions] What the compositor does to its transform, its opacity and its background.
 * @property {import('../layout/types').Box} [box]
 * @property {TreeNode[]} [pseudos] Its ::before and ::after, which are no children of its.
 * @property {'before' | 'after'} [pseudo] Which of those it is.
 * @property {TreeNode} [content] Of a template.
 * @property {string} [value] Of a control, once it has parted from its attribute.
 * @property {boolean} [isOn] Checked or selected, likewise.
 * @property {boolean} [wasTyped] The user made the last change to its value.
 * @property {string} [customError]
 * @property {{job: number, oldState: string}} [pendingToggle] Of a details.
 * @property {boolean} [hasStarted] A script runs only once.
 * @property {boolean} [isBusy] With click(), or a form with its submission.
 * @property {boolean} [isLoading] An image.
 */

export const ELEMENT = 1;
export const TEXT = 3;
export const COMMENT = 8;
export const DOCUMENT = 9;
export const FRAGMENT = 11;

const NO_ATTRIBUTES = Object.create(null);
let lastId = 0;

/** The boxes that no node made are numbered with the nodes. */
export const takeNodeId = () => ++lastId;

/** @param {number} nodeType @returns {TreeNode} */
export function createNode(nodeType, tag = '', data = '') {
  return {
    id: ++lastId,
    nodeType,
    tag,
    data,
    attributes: nodeType === ELEMENT ? Object.create(null) : NO_ATTRIBUTES,
    parent: null,
    first: null,
    last: null,
    previous: null,
    next: null,
    childCount: 0,
    elementCount: 0,
    isConnected: false,
    staleness: 0,
  };
}

/** @param {string} tag @param {string} [namespace] */
export function createElement(tag, namespace) {
  const element = createNode(ELEMENT, tag);
  if (namespace) element.namespace = namespace;
  else if (tag === 'template') element.content = createNode(FRAGMENT);
  return element;
}

/** @param {string} data */
export const createText = (data) => createNode(TEXT, '', data);

export const documentNode = createNode(DOCUMENT);
documentNode.isConnected = true;

/** @type {HiddenSlots<TreeNode>} */
export const nodeSlots = declareSlots('Node');

/** The node of an argument, if it is one. */
export const findNode = nodeSlots.find;

/** The node of a method's `this`, or of an argument that Web IDL declares as one. */
export const nodeOf = nodeSlots.of;

/**
 * @template {keyof Views} Name
 * @param {TreeNode} node
 * @param {Name} name
 * @param {(node: TreeNode) => Views[Name]} make
 * @returns {Views[Name]}
 */
export function viewOf(node, name, make) {
  node.views ??= {};
  const view = node.views[name] ?? make(node);
  node.views[name] = view;
  return view;
}

/** @param {TreeNode} node */
export const isElement = (node) => node.nodeType === ELEMENT;

/** @param {TreeNode} node */
export const hasData = (node) => node.nodeType === TEXT || node.nodeType === COMMENT;

/** @param {TreeNode} element @param {string} name */
export const hasAttribute = (element, name) => element.attributes[name] !== undefined;

/** In the order that a program sees from now on. @param {TreeNode} element */
export function attributeNamesOf(element) {
  if (element.isStyleUnread) element.isStyleUnread = false;
  return Object.keys(element.attributes);
}

/** @param {TreeNode} element */
export const classesOf = (element) => words(element.attributes.class ?? '');

/** @param {TreeNode} parent */
export function childrenOf(parent) {
  const children = [];
  for (let child = parent.first; child; child = child.next) children.push(child);
  return children;
}

/** The first element from `start` on. @param {TreeNode | null} start @param {'next' | 'previous' | 'parent'} way */
export function elementFrom(start, way) {
  let node = start;
  while (node && !isElement(node)) node = node[way];
  return node;
}

/** The next node in document order that is inside `root`. @param {TreeNode} node @param {TreeNode} root */
export function following(node, root) {
  if (node.first) return node.first;
  let ancestor = node;
  while (ancestor !== root && !ancestor.next && ancestor.parent) ancestor = ancestor.parent;
  return ancestor === root ? null : ancestor.next;
}

/** The elements below `root` that pass the test. @param {TreeNode} root @param {(element: TreeNode) => unknown} test */
export function findElements(root, test, most = Infinity) {
  const found = [];
  for (let node = root.first; node && found.length < most; node = following(node, root)) {
    if (node.nodeType === ELEMENT && test(node)) found.push(node);
  }
  return found;
}

/** @param {TreeNode} root @param {(element: TreeNode) => unknown} test @returns {TreeNode | null} */
export const findElement = (root, test) => findElements(root, test, 1)[0] ?? null;

/** The node itself or its nearest ancestor that passes. @param {TreeNode | null} start @param {(node: TreeNode) => unknown} test */
export function closest(start, test) {
  let node = start;
  while (node && !test(node)) node = node.parent;
  return node;
}

/** A node contains itself. @param {TreeNode} ancestor @param {TreeNode | null} node */
export const contains = (ancestor, node) => closest(node, (each) => each === ancestor) !== null;

/** @param {TreeNode} node @returns {TreeNode} */
export const rootOf = (node) => closest(node, (each) => !each.parent) ?? node;

/** @param {TreeNode} root */
export function textOf(root) {
  if (hasData(root)) return root.data;
  const parts = [];
  for (let node = root.first; node; node = following(node, root)) {
    if (node.nodeType === TEXT) parts.push(node.data);
  }
  return parts.join('');
}

/** @param {'head' | 'body'} tag */
export function sectionOfDocument(tag, document = documentNode) {
  const html = elementFrom(document.first, 'next');
  return (html && childrenOf(html).find((child) => child.tag === tag)) ?? null;
}

/** @type {Record<number, string>} */
export const NODE_NAMES = { 3: '#text', 8: '#comment', 9: '#document', 11: '#document-fragment' };

/** "div#outer", "li.done", "document" @param {TreeNode} node */
export function labelOf(node) {
  if (!isElement(node)) return NODE_NAMES[node.nodeType].slice(1);
  if (node.attributes.id) return `${node.tag}#${node.attributes.id}`;
  const [firstClass] = classesOf(node);
  return firstClass ? `${node.tag}.${firstClass}` : node.tag;
}

/** Only moves pointers: see mutations.js. @param {TreeNode} parent @param {TreeNode} node @param {TreeNode | null} next */
export function link(parent, node, next) {
  const previous = next ? next.previous : parent.last;
  parent.childCount++;
  if (node.nodeType === ELEMENT) parent.elementCount++;
  node.parent = parent;
  node.previous = previous;
  node.next = next;
  if (previous) previous.next = node;
  else parent.first = node;
  if (next) next.previous = node;
  else parent.last = node;
}

/** @param {TreeNode} parent @param {TreeNode} node */
export function unlink(parent, node) {
  if (node.previous) node.previous.next = node.next;
  else parent.first = node.next;
  if (node.next) node.next.previous = node.previous;
  else parent.last = node.previous;
  parent.childCount--;
  if (node.nodeType === ELEMENT) parent.elementCount--;
  node.parent = null;
  node.previous = null;
  node.next = null;
}
