// `element.style` and getComputedStyle(). https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface

import {
  createInterface,
  declareSlots,
  defineAccessor,
  failure,
  printAs,
  runtime,
  words,
} from '../../../../common/js/web-idl.js';
import { inlineStyleOf } from './cascade.js';
import { computedValue } from './computed-style.js';
import { assign, camelCase, formatDeclarations, normalize, parseDeclarations, SIDES } from './css.js';
import { setAttribute } from '../tree/mutations.js';
import { findNode, isElement } from '../tree/tree.js';
import { services } from '../window-services.js';
import { addGlobal } from '../interfaces/wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */
/** @import { HiddenSlots } from '../../../../common/js/types' */

/** @type {HiddenSlots<{element: TreeNode, isComputed: boolean}>} */
const styleSlots = declareSlots('CSSStyleDeclaration');

/** The others can be reached through setProperty(). */
const PROPERTIES = `align-content align-items align-self animation animation-delay animation-duration animation-name
  animation-play-state aspect-ratio backdrop-filter background background-color background-image background-position
  background-repeat background-size border border-collapse border-color border-radius border-style border-width
  box-shadow box-sizing clear clip-path color column-gap content cursor direction display fill filter flex flex-basis
  flex-direction flex-grow flex-shrink flex-wrap float font font-family font-size font-style font-weight gap grid-area
  grid-column grid-row grid-template-columns grid-template-rows height inset justify-content letter-spacing
  line-height list-style list-style-type margin max-height max-width min-height min-width object-fit opacity order
  outline overflow overflow-x overflow-y padding pointer-events position resize rotate row-gap scale stroke text-align
  text-decoration text-indent text-overflow text-shadow text-transform transform transform-origin transition
  transition-delay transition-duration transition-property translate user-select vertical-align visibility white-space
  width will-change word-break z-index`;

/** @param {TreeNode} element @param {Declaration[]} declarations */
function store(element, declarations) {
  setAttribute(element, 'style', formatDeclarations(declarations));
  element.inlineStyle = declarations;
}

/** @param {unknown} style @returns {TreeNode} */
function writableElementOf(style) {
  const { element, isComputed } = styleSlots.of(style);
  if (isComputed)
    throw services.domException(
      'NoModificationAllowedError',
      'These styles are computed, and therefore read-only.',
    );
  return element;
}

/** @param {unknown} style @param {string} name @returns {string} */
function read(style, name) {
  const { element, isComputed } = styleSlots.of(style);
  if (isComputed) return computedValue(element, name);
  /** @type {Record<string, string>} */
  const values = Object.create(null);
  for (const declaration of inlineStyleOf(element)) assign(values, declaration.name, declaration.value);
  return values[name] ?? '';
}

/** @param {unknown} style @param {string} name @param {unknown} given */
function write(style, name, given, isImportant = false) {
  const element = writableElementOf(style);
  const text = given === null ? '' : String(given).trim();
  const value = text === '' ? '' : normalize(name, text);
  if (value === undefined) return runtime.note('browser.invalidStyle', `${name}: ${text}`);
  const declarations = inlineStyleOf(element).slice();
  const index = declarations.findIndex((each) => each.name === name);
  const old = declarations[index];
  if (value === (old?.value ?? '') && isImportant === (old?.isImportant ?? false)) return;
  if (value === '') declarations.splice(index, 1);
  else declarations[old ? index : declarations.length] = { name, value, isImportant };
  store(element, declarations);
}

/** @param {unknown} name */
const nameFrom = (name) => (String(name).startsWith('--') ? String(name) : String(name).toLowerCase());

class CSSStyleDeclaration {
  get cssText() {
    const { element, isComputed } = styleSlots.of(this);
    return isComputed ? '' : formatDeclarations(inlineStyleOf(element));
  }

  set cssText(text) {
    const declarations = parseDeclarations(String(text ?? ''));
    const isLast = (/** @type {Declaration} */ each) =>
      declarations.findLast(({ name }) => name === each.name) === each;
    store(writableElementOf(this), declarations.filter(isLast));
  }

  get length() {
    return inlineStyleOf(styleSlots.of(this).element).length;
  }

  /** @param {unknown} name */
  getPropertyValue(name) {
    return read(this, nameFrom(name));
  }

  /** @param {unknown} name */
  getPropertyPriority(name) {
    const isImportant = inlineStyleOf(styleSlots.of(this).element).some(
      (each) => each.name === nameFrom(name) && each.isImportant,
    );
    return isImportant ? 'important' : '';
  }

  /** @param {unknown} name @param {unknown} value @param {unknown} [priority] */
  setProperty(name, value, priority) {
    write(this, nameFrom(name), value, priority === 'important');
  }

  /** @param {unknown} name */
  removeProperty(name) {
    const old = read(this, nameFrom(name));
    write(this, nameFrom(name), '');
    return old;
  }
}

let hasProperties = false;

/** There are hundreds, and many pages need none. */
function defineProperties() {
  hasProperties = true;
  const sided = SIDES.flatMap((side) => [
    side,
    `margin-${side}`,
    `padding-${side}`,
    `border-${side}`,
    `border-${side}-color`,
  ]);
  for (const name of words(PROPERTIES).concat(sided)) {
    for (const key of [name, camelCase(name)]) {
      defineAccessor(
        CSSStyleDeclaration.prototype,
        key,
        function () {
          return read(this, name);
        },
        function (value) {
          write(this, name, value);
        },
      );
    }
  }
}

/** @param {TreeNode} element @returns {CSSStyleDeclaration} */
export function createStyle(element, isComputed = false) {
  if (!hasProperties) defineProperties();
  return styleSlots.create(CSSStyleDeclaration, { element, isComputed });
}

/** @param {unknown} value @param {unknown} [pseudoElement] */
function getComputedStyle(value, pseudoElement) {
  const element = findNode(value);
  if (!element || !isElement(element)) {
    throw new TypeError(failure('getComputedStyle', 'Window', "parameter 1 is not of type 'Element'."));
  }
  if (pseudoElement) runtime.refuse('The style of a pseudo-element');
  return createStyle(element, true);
}

export function installStyle() {
  printAs(CSSStyleDeclaration.prototype, function () {
    return styleSlots.find(this) ? `CSSStyleDeclaration { ${this.cssText} }` : this;
  });
  const options = { prefix: 'style.', isAbstract: true };
  addGlobal('CSSStyleDeclaration', createInterface('CSSStyleDeclaration', CSSStyleDeclaration, options));
  addGlobal('getComputedStyle', runtime.api('getComputedStyle', getComputedStyle));
}
