// Which declarations apply to an element. https://drafts.csswg.org/css-cascade/
// Rules inside @media, @keyframes and the like are left out.

import { compile } from 'stylis';
import { parseColor } from './colors.js';
import { assign, declarationsIn, parseDeclarations } from './css.js';
import { defaultStyleOf } from './default-styles.js';
import { restyle } from './painting.js';
import { matches, parseSelectors, specificityOf } from '../tree/selectors.js';
import { closest, documentNode, findElements, hasAttribute, isElement, textOf } from '../tree/tree.js';
import { services } from '../window-services.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */
/** @typedef {{selectors: import('../tree/selectors.js').Selector[], specificity: number, declarations: Declaration[]}} Rule */

const INHERITED = /^(--|font-|color$|visibility$|text-(align|transform)$|white-space$|cursor$|list-style)/;

/** What ui/page/page_style.cpp reads. */
const PAINTED =
  /^(display|position|top|right|bottom|left|(min-|max-)?(width|height)|(margin|padding)-\w+|(background-|border-)?color|border-(width|style|radius)|box-sizing|opacity|visibility|transform|font-(size|weight|family)|text-(align|decoration)|white-space|list-style-type|flex(-direction|-wrap|-grow)?|gap|justify-content|align-items)$/;

/** @type {Rule[] | undefined} Weakest first. */
let rules = [];

/** @param {TreeNode} node */
export const isStyleSheet = (node) =>
  node.tag === 'style' || (node.tag === 'link' && node.attributes.rel === 'stylesheet');

export function forgetStyleSheets() {
  rules = undefined;
  restyle(documentNode);
}

export const hasStyleRules = () => rules === undefined || rules.length > 0;

/** A linked sheet comes from the program's files, at once. @param {TreeNode} sheet */
const sourceOf = (sheet) =>
  sheet.tag === 'style' ? textOf(sheet) : (services.readFileAt(sheet.attributes.href ?? '') ?? '');

function collectRules() {
  /** @type {Rule[]} */
  const found = [];
  for (const sheet of findElements(documentNode, isStyleSheet)) {
    for (const { type, props, children } of compile(sourceOf(sheet))) {
      if (type !== 'rule' || typeof props === 'string' || typeof children === 'string') continue;
      const declarations = declarationsIn(children);
      for (const selector of parseSelectors(props.join()) ?? []) {
        found.push({ selectors: [selector], specificity: specificityOf(selector), declarations });
      }
    }
  }
  return found.sort((first, second) => first.specificity - second.specificity);
}

/** @param {TreeNode} element */
export function inlineStyleOf(element) {
  element.inlineStyle ??= parseDeclarations(element.attributes.style ?? '');
  return element.inlineStyle;
}

/** @param {TreeNode} element */
const isHiddenByAttribute = (element) =>
  hasAttribute(element, 'hidden') ||
  (element.tag === 'input' && element.attributes.type === 'hidden') ||
  (element.parent?.tag === 'details' && element.tag !== 'summary' && !hasAttribute(element.parent, 'open'));

/** Before inheritance. @param {TreeNode} element @returns {Record<string, string>} */
export function cascadedStyle(element) {
  rules ??= collectRules();
  const style = { ...defaultStyleOf(element.tag) };
  if (isHiddenByAttribute(element)) style.display = 'none';
  const applying = rules.filter((rule) => matches(element, rule.selectors)).map((rule) => rule.declarations);
  applying.push(inlineStyleOf(element));
  for (const importance of [false, true]) {
    for (const declarations of applying) {
      for (const { name, value, isImportant } of declarations) {
        if (isImportant === importance) assign(style, name, value);
      }
    }
  }
  return style;
}

/** @param {TreeNode} element @param {string} value */
function withVariables(element, value) {
  return value.replace(/var\(\s*(--[\w-]+)\s*(?:,([^)]*))?\)/g, (_call, name, fallback = '') => {
    const holder = closest(element, (node) => isElement(node) && cascadedStyle(node)[name]);
    return holder ? cascadedStyle(holder)[name] : fallback.trim();
  });
}

/** After inheritance. @param {TreeNode} element @param {string} name @returns {string | undefined} */
export function specifiedValue(element, name) {
  for (let /** @type {TreeNode | null} */ node = element; node && isElement(node); node = node.parent) {
    const value = cascadedStyle(node)[name];
    if (value === 'initial') break;
    if (value !== undefined && value !== 'inherit') return withVariables(node, value);
    if (value === undefined && !INHERITED.test(name)) break;
  }
  return undefined;
}

/** @param {TreeNode} element */
export const isRendered = (element) =>
  element.isConnected &&
  !closest(element, (node) => isElement(node) && cascadedStyle(node).display === 'none');

/** @param {TreeNode} element @returns {string | undefined} For trace::PageNode::style. Undefined if it is not displayed. */
export function paintedStyle(element) {
  const style = cascadedStyle(element);
  if (style.display === 'none') return undefined;
  const painted = [];
  for (const name of Object.keys(style)) {
    if (!PAINTED.test(name)) continue;
    const value = style[name].includes('var(') ? withVariables(element, style[name]) : style[name];
    painted.push(`${name}:${name.endsWith('color') ? (parseColor(value)?.join(' ') ?? '') : value}`);
  }
  return painted.join(';');
}
