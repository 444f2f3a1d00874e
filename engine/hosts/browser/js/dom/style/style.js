// `element.style` and getComputedStyle(). https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface

import {
  conformFunctions,
  createInterface,
  declareSlots,
  defineAccessor,
  printAs,
  runtime,
} from '../../../../common/js/web-idl.js';
import { descriptors } from '../../surface/css-values.json';
import { inlineStyleOf } from './cascade.js';
import { computedValue } from './computed-style.js';
import { camelCase, formatDeclarations, normalize, parseDeclarations } from './css.js';
import { isProperty, longhandsOf, PROPERTIES } from './properties.js';
import { REPEATS, valuesOfLonghands, withoutRepeats } from './shorthands.js';
import { setAttribute } from '../tree/mutations.js';
import { nodeSlots } from '../tree/tree.js';
import { services } from '../window-services.js';
import { addGlobal } from '../interfaces/wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */
/** @import { HiddenSlots } from '../../../../common/js/types' */

/** @type {HiddenSlots<{element: TreeNode, isComputed: boolean}>} */
const styleSlots = declareSlots('CSSStyleDeclaration');

/** @param {TreeNode} element @param {Declaration[]} declarations */
function store(element, declarations) {
  const isUnread = element.isStyleUnread || element.attributes.style === undefined;
  setAttribute(element, 'style', formatDeclarations(declarations));
  element.isStyleUnread = isUnread;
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
  return isComputed ? computedValue(element, name) : inlineValue(inlineStyleOf(element), name);
}

/** @param {Declaration[]} declarations @param {string} name */
function inlineValue(declarations, name) {
  const longhands = isProperty(name) ? longhandsOf(name) : [];
  const winners = longhands.map((longhand) =>
    declarations.findLast((each) => longhandsOf(each.name).includes(longhand)),
  );
  const first = winners[0];
  if (!first || winners.includes(undefined)) return '';
  if (first.name === name && !REPEATS.test(name) && winners.every((winner) => winner === first))
    return first.value;
  const values = winners.map((winner = first, index) => {
    if (winner.value.includes('var(') && longhandsOf(winner.name).length > 1) return '';
    const value = valuesOfLonghands(winner.name, winner.value)[
      longhandsOf(winner.name).indexOf(longhands[index])
    ];
    return (
      value ??
      (winner.name === name ? '' : runtime.refuse(`Reading ${name} out of ${winner.name}: ${winner.value}`))
    );
  });
  if (values.includes('')) return first.name === name ? first.value : '';
  if (longhands.length > 1 && !REPEATS.test(name))
    runtime.refuse(`Reading the shorthand ${name} after its parts were set`);
  return withoutRepeats(values);
}

/** @param {unknown} style */
function longhandsIn(style) {
  const { element, isComputed } = styleSlots.of(style);
  if (isComputed) runtime.refuse('Listing the properties of a computed style');
  const names = inlineStyleOf(element).flatMap(({ name }) => (isProperty(name) ? longhandsOf(name) : []));
  return names.filter((name, index) => names.indexOf(name) === index);
}

/** So that one longhand can be removed from it. @param {Declaration} declaration @param {string} longhand */
function takenApart(declaration, longhand) {
  const names = longhandsOf(declaration.name);
  if (declaration.name === longhand || !names.includes(longhand)) return [declaration];
  return valuesOfLonghands(declaration.name, declaration.value).map((value, index) => ({
    name: names[index],
    value: value ?? runtime.refuse(`Removing ${longhand} from ${declaration.name}: ${declaration.value}`),
    isImportant: declaration.isImportant,
  }));
}

/** @param {unknown} style @param {string} name @param {unknown} given */
function write(style, name, given, isImportant = false) {
  const element = writableElementOf(style);
  if (!isProperty(name)) return;
  const text = given === null ? '' : String(given).trim();
  const value = text === '' ? '' : normalize(name, text);
  if (value === undefined) return runtime.note('browser.invalidStyle', `${name}: ${text}`);
  const before =
    value === '' ? inlineStyleOf(element).flatMap((each) => takenApart(each, name)) : inlineStyleOf(element);
  const parts = longhandsOf(name);
  const last = before.findLast((each) => longhandsOf(each.name).some((part) => parts.includes(part)));
  // It keeps its place, unless a later declaration would then win over it. A shorthand replaces its parts.
  const isReplaced = (/** @type {Declaration} */ each) =>
    longhandsOf(each.name).every((part) => parts.includes(part));
  const old = last && isReplaced(last) ? before.findLast((each) => each.name === name) : undefined;
  const declarations = before.filter((each) => each === old || !isReplaced(each));
  const isSame = value === (old?.value ?? '') && isImportant === (old?.isImportant ?? false);
  if (isSame && declarations.length === before.length) return;
  const index = old ? declarations.indexOf(old) : declarations.length;
  if (value === '') declarations.splice(index, 1);
  else declarations[index] = { name, value, isImportant };
  store(element, declarations);
}

/** @param {unknown} name */
const nameFrom = (name) => (String(name).startsWith('--') ? String(name) : String(name).toLowerCase());

class CSSStyleDeclaration {
  get cssText() {
    const { element, isComputed } = styleSlots.of(this);
    return isComputed
      ? ''
      : formatDeclarations(inlineStyleOf(element).filter(({ name }) => isProperty(name)));
  }

  set cssText(text) {
    const declarations = parseDeclarations(String(text ?? ''));
    const isLast = (/** @type {Declaration} */ each) =>
      isProperty(each.name) && declarations.findLast(({ name }) => name === each.name) === each;
    store(writableElementOf(this), declarations.filter(isLast));
  }

  get length() {
    return longhandsIn(this).length;
  }

  /** @param {unknown} index */
  item(index) {
    return longhandsIn(this)[Number(index)] ?? '';
  }

  get cssFloat() {
    return read(this, 'float');
  }

  set cssFloat(value) {
    write(this, 'float', value);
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

/** Under each of its spellings: "-webkit-mask", "WebkitMask" and "webkitMask". @param {string} name */
function defineAccessors(name) {
  /** @this {unknown} */
  function get() {
    return read(this, name);
  }
  /** @this {unknown} @param {unknown} value */
  function set(value) {
    write(this, name, value);
  }
  const { prototype } = CSSStyleDeclaration;
  defineAccessor(prototype, name, get, set);
  if (name.includes('-')) defineAccessor(prototype, camelCase(name), get, set);
  if (name.startsWith('-')) defineAccessor(prototype, camelCase(name.slice(1)), get, set);
}

/** @param {TreeNode} element @returns {CSSStyleDeclaration} */
export function createStyle(element, isComputed = false) {
  return styleSlots.create(CSSStyleDeclaration, { element, isComputed });
}

/** @param {unknown} value @param {unknown} [pseudoElement] */
function getComputedStyle(value, pseudoElement) {
  if (pseudoElement) runtime.refuse('The style of a pseudo-element');
  return createStyle(nodeSlots.of(value), true);
}

/** @param {TreeNode} element @param {string} name @param {string} value */
export const setInlineProperty = (element, name, value) => write(createStyle(element), name, value);

export function installStyle() {
  printAs(CSSStyleDeclaration.prototype, function () {
    return styleSlots.find(this) ? `CSSStyleDeclaration { ${this.cssText} }` : this;
  });
  const options = { prefix: 'style.', isAbstract: true };
  addGlobal('CSSStyleDeclaration', createInterface('CSSStyleDeclaration', CSSStyleDeclaration, options));
  for (const name of Object.keys(PROPERTIES).concat(descriptors.split(' '))) defineAccessors(name);
  const functions = conformFunctions({ getComputedStyle: runtime.api('getComputedStyle', getComputedStyle) });
  addGlobal('getComputedStyle', functions.getComputedStyle);
}
