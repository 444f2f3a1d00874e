// https://dom.spec.whatwg.org/#interface-document

import { failure, runtime, words } from '../../../../common/js/web-idl.js';
import { includeTimeline } from './animatable.js';
import { elementFromPoint } from './measurements.js';
import { createCollection, createLiveNodeList } from './collections.js';
import { write } from '../tree/document-parser.js';
import { focusedElement } from '../input/focus.js';
import { tab } from '../input/visibility.js';
import { hideFromHandlers } from '../tree/handler-attributes.js';
import { elementWithId } from '../tree/ids.js';
import { clone, insert, remove, setText } from '../tree/mutations.js';
import { HTML, MATHML, SVG } from '../tree/namespaces.js';
import { adopt } from '../tree/side-effects.js';
import { includeImplementation } from './rare-parts.js';
import { includeParentNode, includeSearches } from './node.js';
import {
  COMMENT,
  createElement,
  createNode,
  createText,
  elementFrom,
  FRAGMENT,
  findElement,
  findElements,
  nodeOf,
  sectionOfDocument,
  textOf,
} from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareInterfaces, defineMethods, defineProperties, wrap } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

/** @param {string} tag @param {'createElement' | 'createElementNS'} method */
function validTag(tag, method) {
  const wrong = /^[^a-z]|[\s/>]|^$/i.exec(tag);
  if (!wrong) return tag;
  const reason =
    method === 'createElement'
      ? `The tag name provided ('${tag}') is not a valid name.`
      : `The qualified name provided ${tag === '' ? 'is empty' : `('${tag}') contains the invalid character '${wrong[0]}'`}.`;
  throw services.domException('InvalidCharacterError', failure(method, 'Document', reason));
}

/** @param {unknown} namespace @param {unknown} name */
function createElementIn(namespace, name) {
  const tag = validTag(String(name), 'createElementNS');
  if (tag.includes(':')) runtime.refuse('An element whose name has a prefix');
  if (namespace === SVG || namespace === MATHML) return createElement(tag, namespace);
  return namespace === HTML ? createElement(tag) : runtime.refuse(`An element in the namespace ${namespace}`);
}

/** @param {TreeNode} document @param {TreeNode} node */
function ownedBy({ owner }, node) {
  if (node.owner !== owner) adopt(node, owner);
  return wrap(node);
}

/** @param {TreeNode} document */
const titleOf = (document) => findElement(document, ({ tag, namespace }) => tag === 'title' && !namespace);

/** @param {TreeNode} document @param {unknown} text */
function setTitle(document, text) {
  const head = sectionOfDocument('head', document);
  const title = titleOf(document) ?? createElement('title');
  setText(title, String(text));
  if (head && !title.parent) insert(head, title);
}

/** @param {TreeNode} document */
const addressOf = (document) =>
  document.owner ? (document.url ?? 'about:blank') : runtime.global.location.href;

/** @template Value @param {() => Value} read @param {Value} elsewhere What a document with no window has. */
const ofPage = (read, elsewhere) => (/** @type {TreeNode} */ document) =>
  document.owner ? elsewhere : read();

/** @param {TreeNode} document @param {string} markup */
const writeTo = (document, markup) =>
  document.owner ? runtime.refuse('Writing to a document other than the page') : write(markup);

/** @param {unknown} name */
function createLegacyEvent(name) {
  if (!/^(Events?|HTMLEvents)$/i.test(String(name)))
    runtime.refuse(`createEvent("${name}")`, 'Use its constructor.');
  return services.createEvent('', { isTrusted: false });
}

/** @param {string} wanted */
const allWithTag = (wanted) => (/** @type {TreeNode} */ document) =>
  createCollection(() => findElements(document, ({ tag }) => tag === wanted));

/** @param {NodePrototype} prototype */
function defineDocument(prototype) {
  includeParentNode(prototype, 'Document');
  includeSearches(prototype);
  includeTimeline(prototype);
  includeImplementation(prototype);
  hideFromHandlers(prototype, 'append prepend replaceChildren');
  defineProperties(prototype, {
    documentElement: (document) => wrap(elementFrom(document.first, 'next')),
    scrollingElement: (document) => wrap(elementFrom(document.first, 'next')),
    head: (document) => wrap(sectionOfDocument('head', document)),
    body: (document) => wrap(sectionOfDocument('body', document)),
    activeElement: (document) =>
      wrap((!document.owner && focusedElement()) || sectionOfDocument('body', document)),
    title: [(document) => words(textOf(titleOf(document) ?? createText(''))).join(' '), setTitle],
    readyState: ofPage(() => services.documentState.readyState, 'complete'),
    currentScript: ofPage(() => services.documentState.currentScript, null),
    defaultView: ofPage(() => runtime.global, null),
    location: [
      ofPage(() => runtime.global.location, null),
      (_document, url) => Reflect.set(runtime.global, 'location', url),
    ],
    baseURI: addressOf,
    documentURI: addressOf,
    URL: addressOf,
    referrer: () => '',
    characterSet: () => 'UTF-8',
    hidden: ofPage(() => tab.isHidden, true),
    visibilityState: ofPage(() => (tab.isHidden ? 'hidden' : 'visible'), 'hidden'),
    forms: allWithTag('form'),
    images: allWithTag('img'),
    links: allWithTag('a'),
    scripts: allWithTag('script'),
  });
  defineMethods(prototype, {
    getElementById: (root, id) =>
      wrap(root.owner ? findElement(root, (each) => each.attributes.id === id) : elementWithId(String(id))),
    getElementsByName: (root, name) =>
      createLiveNodeList(() => findElements(root, (each) => each.attributes.name === String(name))),
    elementFromPoint: (_document, x, y) => elementFromPoint(x, y),
    createElement: (document, name) =>
      ownedBy(document, createElement(validTag(String(name), 'createElement').toLowerCase())),
    createElementNS: (document, namespace, name) => ownedBy(document, createElementIn(namespace, name)),
    createTextNode: (document, data) => ownedBy(document, createText(String(data))),
    createComment: (document, data) => ownedBy(document, createNode(COMMENT, '', String(data))),
    createDocumentFragment: (document) => ownedBy(document, createNode(FRAGMENT)),
    createEvent: (_document, name) => createLegacyEvent(name),
    importNode: (document, node, isDeep) => wrap(clone(nodeOf(node), Boolean(isDeep), document.owner)),
    adoptNode(document, node) {
      remove(nodeOf(node));
      return ownedBy(document, nodeOf(node));
    },
    hasFocus: ofPage(() => tab.hasFocus, false),
    write: (document, ...parts) => writeTo(document, parts.map(String).join('')),
    writeln: (document, ...parts) => writeTo(document, `${parts.map(String).join('')}\n`),
  });
  services.defineHandlers(prototype, [...services.PAGE_EVENTS, 'readystatechange', 'visibilitychange']);
}

export function installDocument() {
  declareInterfaces({
    Document: { define: defineDocument, prefix: 'document.' },
  });
}
