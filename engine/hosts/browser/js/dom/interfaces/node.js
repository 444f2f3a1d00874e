// Node, its kinds that are not elements, and the mixins that they share with elements.
// https://dom.spec.whatwg.org/#interface-node

import { failure, printAs, runtime, words } from '../../../../common/js/web-idl.js';
import { activate } from '../input/activation.js';
import { createChildList, createCollection, createCollectionByTag, createNodeList } from './collections.js';
import { innerMarkup, openingTag, outerMarkup } from '../tree/markup.js';
import {
  clone,
  ensureCanContain,
  insert,
  nodeFrom,
  remove,
  replace,
  replaceAll,
  setData,
  setText,
} from '../tree/mutations.js';
import { nameIn, tagNameOf } from '../tree/namespaces.js';
import { includeComparisons } from './rare-parts.js';
import { select, selectorArgument } from '../tree/selectors.js';
import {
  COMMENT,
  childrenOf,
  classesOf,
  contains,
  createNode,
  createText,
  DOCUMENT,
  documentNode,
  elementFrom,
  FRAGMENT,
  findElement,
  findElements,
  findNode,
  hasData,
  isElement,
  labelOf,
  NODE_NAMES,
  nodeOf,
  rootOf,
  TEXT,
  textOf,
  viewOf,
} from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareInterfaces, defineMethods, defineProperties, wrap } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

const CONSTANTS = {
  ELEMENT_NODE: 1,
  ATTRIBUTE_NODE: 2,
  TEXT_NODE: 3,
  COMMENT_NODE: 8,
  DOCUMENT_NODE: 9,
  DOCUMENT_FRAGMENT_NODE: 11,
  DOCUMENT_POSITION_DISCONNECTED: 1,
  DOCUMENT_POSITION_PRECEDING: 2,
  DOCUMENT_POSITION_FOLLOWING: 4,
  DOCUMENT_POSITION_CONTAINS: 8,
  DOCUMENT_POSITION_CONTAINED_BY: 16,
  DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC: 32,
};
const LONGEST_PRINTED_MARKUP = 100;

/** @param {TreeNode} parent @param {TreeNode} child @param {string} method @param {string} role */
function ensureIsChild(parent, child, method, role) {
  if (child.parent === parent) return;
  throw services.domException(
    'NotFoundError',
    failure(method, 'Node', `The node ${role} is not a child of this node.`),
  );
}

/** @param {TreeNode} parent @param {unknown} value @param {string} method */
function newChild(parent, value, method) {
  const node = nodeOf(value);
  ensureCanContain(parent, node, method);
  return node;
}

/** @param {TreeNode} parent */
function normalize(parent) {
  for (const child of childrenOf(parent)) {
    if (child.nodeType !== TEXT) normalize(child);
    else if (child.data === '') remove(child);
    else if (child.previous?.nodeType === TEXT) {
      setData(child.previous, child.previous.data + child.data);
      remove(child);
    }
  }
}

/** As DevTools shows it. @param {TreeNode} node */
function printed(node) {
  if (node.nodeType === TEXT) return JSON.stringify(node.data);
  if (!isElement(node) && !hasData(node)) return NODE_NAMES[node.nodeType];
  const inside = innerMarkup(node);
  const isLong = inside.length > LONGEST_PRINTED_MARKUP || inside.includes('\n');
  return isLong ? `${openingTag(node)}…</${node.tag}>` : outerMarkup(node);
}

/** @param {NodePrototype} prototype */
function defineAsEventTarget(prototype) {
  services.defineTargetKind(prototype, {
    ...services.pageTargetKind,
    label: (target) => labelOf(nodeOf(target)),
    node: (target) => nodeOf(target).id,
    activate: (target, event) => activate(nodeOf(target), event),
    parent(target, type) {
      const node = nodeOf(target);
      return node === documentNode && type !== 'load' ? runtime.global : wrap(node.parent);
    },
  });
}

/** @param {NodePrototype} prototype @param {object} type */
function defineNode(prototype, type) {
  Object.assign(prototype, CONSTANTS);
  Object.assign(type, CONSTANTS);
  includeComparisons(prototype);
  defineProperties(prototype, {
    nodeType: (node) => node.nodeType,
    nodeName: (node) => NODE_NAMES[node.nodeType] ?? tagNameOf(node),
    isConnected: (node) => node.isConnected || rootOf(node) === node.owner,
    ownerDocument: (node) => (node.nodeType === DOCUMENT ? null : wrap(node.owner ?? documentNode)),
    parentNode: (node) => wrap(node.parent),
    parentElement: (node) => wrap(elementFrom(node.parent, 'parent')),
    firstChild: (node) => wrap(node.first),
    lastChild: (node) => wrap(node.last),
    previousSibling: (node) => wrap(node.previous),
    nextSibling: (node) => wrap(node.next),
    childNodes: (node) => viewOf(node, 'childNodes', () => createChildList(node, false)),
    nodeValue: [
      (node) => (hasData(node) ? node.data : null),
      (node, text) => hasData(node) && setData(node, String(text ?? '')),
    ],
    textContent: [
      (node) => (node.nodeType === DOCUMENT ? null : textOf(node)),
      (node, text) => setText(node, String(text ?? '')),
    ],
  });
  defineMethods(prototype, {
    appendChild(parent, value) {
      insert(parent, newChild(parent, value, 'appendChild'));
      return value;
    },
    insertBefore(parent, value, reference) {
      const node = newChild(parent, value, 'insertBefore');
      const next = reference === null || reference === undefined ? null : nodeOf(reference);
      if (next) ensureIsChild(parent, next, 'insertBefore', 'before which the new node is to be inserted');
      insert(parent, node, next);
      return value;
    },
    replaceChild(parent, value, old) {
      const node = newChild(parent, value, 'replaceChild');
      const child = nodeOf(old);
      ensureIsChild(parent, child, 'replaceChild', 'to be replaced');
      replace(parent, child, node, 'replaceChild');
      return old;
    },
    removeChild(parent, value) {
      const child = nodeOf(value);
      ensureIsChild(parent, child, 'removeChild', 'to be removed');
      remove(child, 'removeChild');
      return value;
    },
    cloneNode: (node, isDeep) =>
      node.nodeType === DOCUMENT
        ? runtime.refuse('Cloning the document')
        : wrap(clone(node, Boolean(isDeep), node.owner)),
    contains: (node, other) => other !== null && other !== undefined && contains(node, nodeOf(other)),
    getRootNode: (node) => wrap(rootOf(node)),
    hasChildNodes: (node) => node.first !== null,
    isSameNode: (node, other) => node === findNode(other),
    normalize,
  });
  defineAsEventTarget(prototype);
  printAs(prototype, function () {
    return findNode(this) ? printed(nodeOf(this)) : this;
  });
  runtime.describeAs(prototype, (value) => (findNode(value) ? `<${labelOf(nodeOf(value))}>` : 'Node'));
}

/** @param {TreeNode} parent @param {unknown[]} values @param {string} method */
function contentFor(parent, values, method) {
  const node = nodeFrom(values);
  ensureCanContain(parent, node, method, 'Element');
  return node;
}

/** https://dom.spec.whatwg.org/#interface-parentnode @param {NodePrototype} prototype @param {string} type For error messages. */
export function includeParentNode(prototype, type) {
  defineProperties(prototype, {
    children: (node) => viewOf(node, 'children', () => createChildList(node, true)),
    childElementCount: (node) => node.elementCount,
    firstElementChild: (node) => wrap(elementFrom(node.first, 'next')),
    lastElementChild: (node) => wrap(elementFrom(node.last, 'previous')),
  });
  defineMethods(prototype, {
    append: (node, ...values) => insert(node, contentFor(node, values, 'append')),
    prepend: (node, ...values) => insert(node, contentFor(node, values, 'prepend'), node.first),
    replaceChildren: (node, ...values) => replaceAll(node, contentFor(node, values, 'replaceChildren')),
    querySelector: (node, text) => wrap(select(node, selectorArgument(text, 'querySelector', type), 1)[0]),
    querySelectorAll: (node, text) =>
      createNodeList(select(node, selectorArgument(text, 'querySelectorAll', type))),
  });
}

/** @param {NodePrototype} prototype Element's or Document's. */
export function includeSearches(prototype) {
  defineMethods(prototype, {
    getElementsByTagName(root, name) {
      /** @param {TreeNode} element */
      const hasTag = (element) => name === '*' || element.tag === nameIn(element, name);
      return createCollectionByTag(() => findElements(root, hasTag));
    },
    getElementsByClassName(root, names) {
      const wanted = words(String(names));
      /** @param {TreeNode} element */
      const hasAll = (element) =>
        wanted.length > 0 && wanted.every((name) => classesOf(element).includes(name));
      return createCollection(() => findElements(root, hasAll));
    },
  });
}

/** The nearest sibling that is not itself about to move. @param {TreeNode} node @param {'previous' | 'next'} way @param {unknown[]} values */
function steadySibling(node, way, values) {
  let sibling = node[way];
  while (sibling && values.includes(sibling.wrapper ?? sibling)) sibling = sibling[way];
  return sibling;
}

/** https://dom.spec.whatwg.org/#interface-childnode @param {NodePrototype} prototype */
export function includeChildNode(prototype) {
  defineProperties(prototype, {
    previousElementSibling: (node) => wrap(elementFrom(node.previous, 'previous')),
    nextElementSibling: (node) => wrap(elementFrom(node.next, 'next')),
  });
  defineMethods(prototype, {
    remove: (node) => remove(node),
    before(node, ...values) {
      const { parent } = node;
      const previous = steadySibling(node, 'previous', values);
      if (parent)
        insert(parent, contentFor(parent, values, 'before'), previous ? previous.next : parent.first);
    },
    after(node, ...values) {
      const { parent } = node;
      const next = steadySibling(node, 'next', values);
      if (parent) insert(parent, contentFor(parent, values, 'after'), next);
    },
    replaceWith(node, ...values) {
      const { parent } = node;
      if (!parent) return;
      const next = steadySibling(node, 'next', values);
      const content = contentFor(parent, values, 'replaceWith');
      if (node.parent === parent) replace(parent, node, content, 'replaceWith');
      else insert(parent, content, next);
    },
  });
}

/** @param {NodePrototype} prototype */
function defineCharacterData(prototype) {
  includeChildNode(prototype);
  defineProperties(prototype, {
    data: [(node) => node.data, (node, text) => setData(node, text === null ? '' : String(text))],
    length: (node) => node.data.length,
  });
  defineMethods(prototype, { appendData: (node, text) => setData(node, node.data + String(text)) });
}

/** @param {NodePrototype} prototype */
function defineFragment(prototype) {
  includeParentNode(prototype, 'DocumentFragment');
  defineMethods(prototype, {
    getElementById: (root, id) => wrap(findElement(root, (each) => each.attributes.id === String(id))),
  });
}

export function installNodes() {
  declareInterfaces({
    Node: { define: defineNode },
    CharacterData: { define: defineCharacterData },
    Text: { construct: (data = '') => createText(String(data)) },
    Comment: { construct: (data = '') => createNode(COMMENT, '', String(data)) },
    DocumentFragment: { define: defineFragment, construct: () => createNode(FRAGMENT) },
  });
}
