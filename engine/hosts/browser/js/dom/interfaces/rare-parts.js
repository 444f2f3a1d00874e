// The members that lead to what few programs use. That is a bundle of its own, which loads at its first use.

import { runtime } from '../../../../common/js/web-idl.js';
import { RARE_GLOBALS } from '../globals.js';
import { build, copyAttributes, isSectionTag, startsBody, tokenize } from '../tree/markup.js';
import { insert, setAttribute } from '../tree/mutations.js';
import { childrenOf, createElement, createNode, createText, nodeOf, viewOf } from '../tree/tree.js';
import { addLazyGlobal, defineMethods, defineProperties, wrap } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @typedef {ReturnType<typeof import('../../rare-dom.entry.js').default>} RareParts */
/** @typedef {ReturnType<typeof servicesForRareParts>} TreeServices */

/** @type {RareParts | undefined} */
let loaded;

/** The modules that have state, which the other bundle must share and not copy. */
const servicesForRareParts = () => ({
  build,
  childrenOf,
  copyAttributes,
  createElement,
  createNode,
  createText,
  insert,
  isSectionTag,
  setAttribute,
  startsBody,
  tokenize,
  wrap,
});

function rare() {
  loaded ??= /** @type {RareParts} */ (runtime.loadBundle('rare-dom.js', servicesForRareParts()));
  return loaded;
}

/** @param {NodePrototype} prototype Node's. */
export function includeComparisons(prototype) {
  defineMethods(prototype, {
    compareDocumentPosition: (node, other) => rare().positionOf(nodeOf(other), node),
    isEqualNode: (node, other) => Boolean(other) && rare().areEqual(node, nodeOf(other)),
  });
}

/** @param {NodePrototype} prototype Element's. */
export function includeNamespacedAttributes(prototype) {
  defineMethods(prototype, {
    getAttributeNS: (element, space, name) =>
      element.attributes[rare().findAttribute(element, space, name)] ?? null,
    hasAttributeNS: (element, space, name) => rare().findAttribute(element, space, name) !== '',
    setAttributeNS: (element, space, name, value) => rare().setAttributeIn(element, space, name, value),
    removeAttributeNS: (element, space, name) =>
      setAttribute(element, rare().findAttribute(element, space, name), undefined),
  });
}

/** @param {NodePrototype} prototype Document's. */
export function includeImplementation(prototype) {
  defineProperties(prototype, {
    implementation: (document) => viewOf(document, 'implementation', rare().createImplementation),
  });
}

export function installRareParts() {
  for (const name of RARE_GLOBALS) addLazyGlobal(name, () => rare().globalNamed(name));
}
