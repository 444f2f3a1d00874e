// https://html.spec.whatwg.org/multipage/dom.html#htmlelement

import { toDictionary, toLong } from '../../../../common/js/web-idl.js';
import { simulateClick } from '../input/activation.js';
import { forceStyle } from '../frame/reading.js';
import { reveal } from '../frame/scrolls.js';
import { defineOffsets } from './measurements.js';
import { renderedText } from './rendered-text.js';
import { createDataset } from './dataset.js';
import { focusedElement, isFocusable, isInteractive, moveFocus } from '../input/focus.js';
import { insert, replaceAll, setAttribute } from '../tree/mutations.js';
import { reflect } from './reflection.js';
import { createStyle } from '../style/style.js';
import { createElement, createNode, createText, FRAGMENT, viewOf } from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareInterfaces, defineMethods, defineProperties } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

const KEYWORDS = {
  dir: ['', 'ltr', 'rtl', 'auto'],
  inputMode: ['', 'none', 'text', 'tel', 'url', 'email', 'numeric', 'decimal', 'search'],
  enterKeyHint: ['', 'enter', 'done', 'go', 'next', 'previous', 'search', 'send'],
};

/** @param {TreeNode} element @param {unknown} value */
function setRenderedText(element, value) {
  const fragment = createNode(FRAGMENT);
  (value === null ? '' : String(value)).split(/\r\n?|\n/).forEach((line, index) => {
    if (index > 0) insert(fragment, createElement('br'));
    if (line !== '') insert(fragment, createText(line));
  });
  replaceAll(element, fragment);
}

/** @param {TreeNode} element */
const styleOf = (element) => viewOf(element, 'style', createStyle);

/**
 * A boolean whose attribute has a word for each state.
 * @param {string} name
 * @param {string} on
 * @param {string} off
 * @param {(element: TreeNode) => boolean} [byDefault] Without it, the state is inherited.
 * @returns {import('./wrappers.js').Property}
 */
function switchOf(name, on, off, byDefault) {
  /** @param {TreeNode} element @returns {boolean} */
  function read(element) {
    const word = element.attributes[name]?.toLowerCase();
    if (word === on || word === off) return word === on;
    if (byDefault) return byDefault(element);
    return word === '' || !element.parent || read(element.parent);
  }
  return [read, (element, isOn) => setAttribute(element, name, isOn ? on : off)];
}

/** https://html.spec.whatwg.org/multipage/dom.html#htmlorsvgelement @param {NodePrototype} prototype */
export function includeHtmlOrForeignElement(prototype) {
  reflect(prototype, { flags: 'autofocus' });
  defineProperties(prototype, {
    dataset: (element) => viewOf(element, 'dataset', createDataset),
    style: [styleOf, (element, cssText) => Object.assign(styleOf(element), { cssText })],
    tabIndex: [
      (element) =>
        Number(element.attributes.tabindex ?? (isInteractive(element) || element.tag === 'a' ? 0 : -1)),
      (element, value) => setAttribute(element, 'tabindex', String(toLong(value))),
    ],
  });
  defineMethods(prototype, {
    focus(element, options) {
      if (element.isConnected) forceStyle(false);
      if (!isFocusable(element)) return;
      moveFocus(element);
      if (!toDictionary(options).preventScroll) reveal(element, { block: 'ifNeeded', inline: 'ifNeeded' });
    },
    blur(element) {
      if (element === focusedElement()) moveFocus(null);
    },
  });
  services.defineHandlers(prototype, services.PAGE_EVENTS);
}

/** @param {NodePrototype} prototype */
function defineHtmlElement(prototype) {
  includeHtmlOrForeignElement(prototype);
  reflect(prototype, { texts: 'title lang accessKey', flags: 'hidden', keywords: KEYWORDS });
  defineProperties(prototype, {
    draggable: switchOf(
      'draggable',
      'true',
      'false',
      ({ tag, attributes }) => tag === 'img' || (tag === 'a' && 'href' in attributes),
    ),
    spellcheck: switchOf('spellcheck', 'true', 'false'),
    translate: switchOf('translate', 'yes', 'no'),
    innerText: [renderedText, setRenderedText],
  });
  defineOffsets(prototype);
  defineMethods(prototype, { click: (element) => simulateClick(element) });
}

export function installHtmlElement() {
  declareInterfaces({ HTMLElement: { define: defineHtmlElement } });
}
