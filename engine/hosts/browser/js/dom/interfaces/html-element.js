// https://html.spec.whatwg.org/multipage/dom.html#htmlelement

import { toLong } from '../../../../common/js/web-idl.js';
import { simulateClick } from '../input/activation.js';
import { cascadedStyle, isRendered, specifiedValue } from '../style/cascade.js';
import { measure } from '../style/geometry.js';
import { createDataset } from './dataset.js';
import { focusedElement, isFocusable, isInteractive, moveFocus } from '../input/focus.js';
import { insert, replaceAll, setAttribute } from '../tree/mutations.js';
import { reflect } from './reflection.js';
import { createStyle } from '../style/style.js';
import {
  childrenOf,
  createElement,
  createNode,
  createText,
  FRAGMENT,
  isElement,
  TEXT,
  textOf,
  viewOf,
} from '../tree/tree.js';
import { services } from '../window-services.js';
import { declareInterfaces, defineMethods, defineProperties } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

const KEYWORDS = {
  dir: ['', 'ltr', 'rtl', 'auto'],
  inputMode: ['', 'none', 'text', 'tel', 'url', 'email', 'numeric', 'decimal', 'search'],
  enterKeyHint: ['', 'enter', 'done', 'go', 'next', 'previous', 'search', 'send'],
};

// Private-use characters, which stand for what is settled only once all the text is known.
const LINE = '\ue000';
const PARAGRAPH = '\ue001';
const SPACE = '\ue002';

/** @param {TreeNode} element @returns {string} */
function collectText(element) {
  const keepsSpaces = specifiedValue(element, 'white-space')?.startsWith('pre');
  const isClosed = element.tag === 'details' && element.attributes.open === undefined;
  const isVisible = !isClosed && specifiedValue(element, 'visibility') !== 'hidden';
  const isUpperCase = specifiedValue(element, 'text-transform') === 'uppercase';
  let text = '';
  for (const child of childrenOf(element)) {
    if (child.nodeType === TEXT && isVisible) {
      const data = isUpperCase ? child.data.toUpperCase() : child.data;
      text += keepsSpaces ? data : data.replace(/[ \t\n\r]+/g, SPACE);
    }
    const display = isElement(child) && child.tag !== 'textarea' ? cascadedStyle(child).display : 'none';
    if (display === 'none') continue;
    const inside = child.tag === 'br' ? '\n' : collectText(child);
    if (display === 'table-cell') text += child.next ? `${inside}\t` : inside;
    else if (display.startsWith('inline')) text += inside;
    else text += child.tag === 'p' ? PARAGRAPH + inside + PARAGRAPH : LINE + inside + LINE;
  }
  return text;
}

/** https://html.spec.whatwg.org/multipage/dom.html#get-the-text-steps @param {TreeNode} element */
function renderedText(element) {
  if (!isRendered(element)) return textOf(element);
  return collectText(element)
    .replace(/^[\ue000-\ue002]+|[\ue000-\ue002]+$/g, '')
    .replace(/\ue002*([\n\t])\ue002*/g, '$1')
    .replace(/[\ue000-\ue002]+/g, (gap) =>
      gap.includes(PARAGRAPH) ? '\n\n' : gap.includes(LINE) ? '\n' : ' ',
    );
}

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

/** @param {NodePrototype} prototype */
function defineHtmlElement(prototype) {
  reflect(prototype, { texts: 'title lang accessKey', flags: 'hidden autofocus', keywords: KEYWORDS });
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
    dataset: (element) => viewOf(element, 'dataset', createDataset),
    style: [styleOf, (element, cssText) => Object.assign(styleOf(element), { cssText })],
    tabIndex: [
      (element) =>
        Number(element.attributes.tabindex ?? (isInteractive(element) || element.tag === 'a' ? 0 : -1)),
      (element, value) => setAttribute(element, 'tabindex', String(toLong(value))),
    ],
    offsetWidth: (element) => Math.round(measure(element, 'width', 'offsetWidth')),
    offsetHeight: (element) => Math.round(measure(element, 'height', 'offsetHeight')),
    offsetLeft: (element) => Math.round(measure(element, 'x', 'offsetLeft')),
    offsetTop: (element) => Math.round(measure(element, 'y', 'offsetTop')),
  });
  defineMethods(prototype, {
    click: (element) => simulateClick(element),
    focus(element) {
      if (isFocusable(element)) moveFocus(element);
    },
    blur(element) {
      if (element === focusedElement()) moveFocus(null);
    },
  });
  services.defineHandlers(prototype, services.PAGE_EVENTS);
}

export function installHtmlElement() {
  declareInterfaces({ HTMLElement: { define: defineHtmlElement } });
}
