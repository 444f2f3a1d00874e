// Which declarations apply to an element. https://drafts.csswg.org/css-cascade/

import { runtime } from '../../../../common/js/web-idl.js';
import { matches } from '../tree/selectors.js';
import { closest, documentNode, hasAttribute, isElement } from '../tree/tree.js';
import { parseColor } from './colors.js';
import { assign, parseDeclarations } from './css.js';
import { defaultStyleOf } from './default-styles.js';
import { noteStyle } from './motion.js';
import { restyle } from './painting.js';
import { Sheets } from './sheets.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */

const INHERITED = /^(--|font-|color$|visibility$|text-(align|transform)$|white-space$|cursor$|list-style)/;

/** What ui/page/page_style.cpp reads. */
const PAINTED =
  /^(display|position|top|right|bottom|left|(min-|max-)?(width|height)|(margin|padding)-\w+|(background-|border-)?color|border-(width|style|radius)|box-sizing|opacity|visibility|transform|font-(size|weight|family)|text-(align|decoration)|white-space|list-style-type|flex(-direction|-wrap|-grow)?|gap|justify-content|align-items)$/;

/** @type {Declaration} */
const HIDDEN = { name: 'display', value: 'none', isImportant: false };

/** @type {Sheets | undefined} */
let sheets = new Sheets();

export function forgetStyleSheets() {
  sheets = undefined;
  restyle(documentNode);
}

export const hasStyleRules = () => sheets === undefined || sheets.rules.length > 0;

export function styleSheets() {
  sheets ??= new Sheets().readDocument();
  return sheets;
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

/** Weakest first. @param {TreeNode} element @returns {Declaration[]} */
export function declarationsFor(element) {
  const { rules, layers } = styleSheets();
  const found = defaultStyleOf(element.tag).slice();
  if (isHiddenByAttribute(element)) found.push(HIDDEN);
  const applying = rules.filter((rule) => matches(element, rule.selectors));
  for (const importance of [false, true]) {
    // For what is important, the first layer is the strongest.
    if (importance && layers.length > 0) applying.sort((first, second) => second.layer - first.layer);
    for (const declarations of [...applying.map((rule) => rule.declarations), inlineStyleOf(element)]) {
      for (const declaration of declarations)
        if (declaration.isImportant === importance) found.push(declaration);
    }
  }
  return found;
}

/** Without what may or may not apply. @param {Declaration[]} declarations */
function styleFrom(declarations) {
  /** @type {Record<string, string>} */
  const style = {};
  for (const { name, value, doubt } of declarations) if (!doubt) assign(style, name, value);
  return style;
}

/** Before inheritance. @param {TreeNode} element */
export const cascadedStyle = (element) => styleFrom(declarationsFor(element));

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
function isHidden(element) {
  const displays = declarationsFor(element).filter(({ name }) => name === 'display');
  const [winner, sure] = [displays.at(-1), displays.findLast(({ doubt }) => !doubt)];
  const isNone = winner?.value === 'none';
  if (isNone !== (sure?.value === 'none'))
    runtime.refuse(`Whether an element is shown under ${winner?.doubt}`);
  return isNone;
}

/** @param {TreeNode} element */
export const isRendered = (element) =>
  element.isConnected && !closest(element, (node) => isElement(node) && isHidden(node));

/** @param {TreeNode} element @returns {string | undefined} For trace::PageNode::style. Undefined if it is not displayed. */
export function paintedStyle(element) {
  const declarations = declarationsFor(element);
  noteStyle(element, declarations);
  const style = styleFrom(declarations);
  if (style.display === 'none') return undefined;
  const painted = [];
  for (const name of Object.keys(style)) {
    if (!PAINTED.test(name)) continue;
    const value = style[name].includes('var(') ? withVariables(element, style[name]) : style[name];
    painted.push(`${name}:${name.endsWith('color') ? (parseColor(value)?.join(' ') ?? '') : value}`);
  }
  return painted.join(';');
}
