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
import { clone, insert, setText } from '../tree/mutations.js';
import { includeParentNode, includeSearches } from './node.js';
import {
  COMMENT,
  createElement,
  createNode,
  createText,
  documentNode,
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

/** @param {unknown} name */
function createNamedElement(name) {
  const tag = String(name);
  if (/^[a-z][^\s/>]*$/i.test(tag)) return createElement(tag.toLowerCase());
  const reason = `The tag name provided ('${tag}') is not a valid name.`;
  throw services.domException('InvalidCharacterError', failure('createElement', 'Document', reason));
}

const titleElement = () => findElement(documentNode, ({ tag }) => tag === 'title');

/** @param {unknown} text */
function setTitle(text) {
  const head = sectionOfDocument('head');
  const title = titleElement() ?? createElement('title');
  setText(title, String(text));
  if (head && !title.parent) insert(head, title);
}

/** @param {unknown} name */
function createLegacyEvent(name) {
  if (!/^(Events?|HTMLEvents)$/i.test(String(name)))
    runtime.refuse(`createEvent("${name}")`, 'Use its constructor.');
  return services.createEvent('', { isTrusted: false });
}

/** @param {string} wanted */
const allWithTag = (wanted) => () =>
  createCollection(() => findElements(documentNode, ({ tag }) => tag === wanted));

/** @param {NodePrototype} prototype */
function defineDocument(prototype) {
  includeParentNode(prototype, 'Document');
  includeSearches(prototype);
  includeTimeline(prototype);
  hideFromHandlers(prototype, 'append prepend replaceChildren');
  defineProperties(prototype, {
    documentElement: (document) => wrap(elementFrom(document.first, 'next')),
    scrollingElement: (document) => wrap(elementFrom(document.first, 'next')),
    head: () => wrap(sectionOfDocument('head')),
    body: () => wrap(sectionOfDocument('body')),
    activeElement: () => wrap(focusedElement() ?? sectionOfDocument('body')),
    title: [
      () => words(textOf(titleElement() ?? createText(''))).join(' '),
      (_document, text) => setTitle(text),
    ],
    readyState: () => services.documentState.readyState,
    currentScript: () => services.documentState.currentScript,
    defaultView: () => runtime.global,
    location: [
      () => runtime.global.location,
      (_document, url) => Reflect.set(runtime.global, 'location', url),
    ],
    baseURI: () => runtime.global.location.href,
    documentURI: () => runtime.global.location.href,
    URL: () => runtime.global.location.href,
    referrer: () => '',
    characterSet: () => 'UTF-8',
    hidden: () => tab.isHidden,
    visibilityState: () => (tab.isHidden ? 'hidden' : 'visible'),
    forms: allWithTag('form'),
    images: allWithTag('img'),
    links: allWithTag('a'),
    scripts: allWithTag('script'),
  });
  defineMethods(prototype, {
    getElementById: (_document, id) => wrap(elementWithId(String(id))),
    getElementsByName: (root, name) =>
      createLiveNodeList(() => findElements(root, (each) => each.attributes.name === String(name))),
    elementFromPoint: (_document, x, y) => elementFromPoint(x, y),
    createElement: (_document, name) => wrap(createNamedElement(name)),
    createTextNode: (_document, data) => wrap(createText(String(data))),
    createComment: (_document, data) => wrap(createNode(COMMENT, '', String(data))),
    createDocumentFragment: () => wrap(createNode(FRAGMENT)),
    createEvent: (_document, name) => createLegacyEvent(name),
    importNode: (_document, node, isDeep) => wrap(clone(nodeOf(node), Boolean(isDeep))),
    hasFocus: () => tab.hasFocus,
    write: (_document, ...parts) => write(parts.map(String).join('')),
    writeln: (_document, ...parts) => write(`${parts.map(String).join('')}\n`),
  });
  services.defineHandlers(prototype, [...services.PAGE_EVENTS, 'readystatechange', 'visibilitychange']);
}

export function installDocument() {
  declareInterfaces({
    Document: { define: defineDocument, prefix: 'document.' },
  });
}
