// Brings the styles of the elements up to date, as far as anything has changed.
// https://drafts.csswg.org/css-transitions/#style-change-event

import { animator } from '../frame/animator.js';
import { childListChanged, dropBoxes, styleChanged } from '../layout/boxes.js';
import { mostChildren, noteCutShort } from '../layout/limits.js';
import { createElement, createText, documentNode, ELEMENT, following, link } from '../tree/tree.js';
import { rulesMatching } from './cascade.js';
import { partsOf } from './css.js';
import { BLANK, resolveStyle } from './resolve.js';
import { styleSheets } from './sheets.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Style } from './types' */

// The bits of TreeNode.staleness.
export const ITSELF = 1;
export const ALL_BELOW = 2;
export const ANIMATED = 4; // Only what its animations set.
const SOME_BELOW = 8;

/** Each level takes several of Duktape's frames in a layout. */
const DEEPEST = 60;

/** @param {TreeNode} node @param {number} staleness */
export function markStale(node, staleness) {
  node.staleness |= staleness;
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) ancestor.staleness |= SOME_BELOW;
}

export const isStyleStale = () => documentNode.staleness !== 0;

/** It has left the page, or is no longer shown. Should it come back, it has no style for a transition to start from.
 * @param {TreeNode} node */
export function forgetStyle(node) {
  if (node.animations) animator().forget(node);
  for (const pseudo of node.pseudos ?? []) forgetStyle(pseudo);
  node.style = node.baseStyle = node.pseudos = undefined;
  dropBoxes(node);
}

/** @param {TreeNode} root */
function forgetStylesBelow(root) {
  for (let node = root.first; node; node = following(node, root)) forgetStyle(node);
  for (const pseudo of root.pseudos ?? []) forgetStyle(pseudo);
  root.pseudos = undefined;
}

/** Strings and attr(). @param {TreeNode} element @param {string} content */
const textOfContent = (element, content) =>
  (content.match(/"(\\.|[^"])*"|'(\\.|[^'])*'|attr\(.*?\)/g) ?? [])
    .map((part) =>
      part.startsWith('attr')
        ? (element.attributes[part.slice(5, -1).trim()] ?? '')
        : part
            .slice(1, -1)
            .replace(
              /\\([\da-f]{1,5}) ?|\\(.)/gi,
              (_escape, code, letter) => letter ?? String.fromCodePoint(Number.parseInt(code, 16)),
            ),
    )
    .join('');

/** @param {TreeNode} element @param {'before' | 'after'} name */
function createPseudo(element, name) {
  const pseudo = Object.assign(createElement(`::${name}`), {
    pseudo: name,
    parent: element,
    isConnected: true,
  });
  link(pseudo, createText(''), null);
  return pseudo;
}

/** Those that have `content`. @param {TreeNode} element @param {Style} style @param {number} depth */
function restylePseudos(element, style, depth) {
  const old = element.pseudos ?? [];
  /** @type {TreeNode[]} */
  const pseudos = [];
  for (const name of /** @type {const} */ (['before', 'after'])) {
    if (!rulesMatching(element, name).some((rule) => rule.hasContent)) continue;
    const pseudo = old.find((each) => each.pseudo === name) ?? createPseudo(element, name);
    const content = resolveStyle(pseudo, style).values.content ?? 'none';
    if (/^(none|normal)$/.test(partsOf(content)[0])) continue;
    const text = /** @type {TreeNode} */ (pseudo.first);
    const data = textOfContent(element, content);
    restyle(pseudo, style, ITSELF, depth);
    if (data !== text.data) {
      dropBoxes(Object.assign(text, { data }));
      childListChanged(pseudo);
    }
    pseudos.push(pseudo);
  }
  for (const pseudo of old) if (!pseudos.includes(pseudo)) forgetStyle(pseudo);
  if (pseudos.length !== old.length || pseudos[0] !== old[0]) childListChanged(element);
  element.pseudos = pseudos.length > 0 ? pseudos : undefined;
}

/** @param {TreeNode} element @param {Style} parent @param {number} staleness @returns {Style} */
function updateOwnStyle(element, parent, staleness) {
  const before = element.baseStyle;
  const base = before && !(staleness & ITSELF) ? before : resolveStyle(element, parent);
  element.baseStyle = base;
  if (base !== before && (base.hasMotion || element.animations))
    animator().styleChanged(element, before, base);
  const style = element.animations ? animator().animatedStyle(element, base) : base;
  const old = element.style;
  element.style = style;
  if (style !== old) styleChanged(element, old, style);
  return style;
}

/** @param {TreeNode} element @param {Style} parent @param {number} passedOn @param {number} depth */
function restyle(element, parent, passedOn, depth) {
  const staleness = element.staleness | passedOn;
  element.staleness = 0;
  const old = element.style;
  const style = old && !(staleness & (ITSELF | ANIMATED)) ? old : updateOwnStyle(element, parent, staleness);
  const wasShown = old !== undefined && old.display !== 'none';
  if (style.display === 'none') return void (wasShown && forgetStylesBelow(element));

  let forChildren = staleness & ALL_BELOW || !wasShown ? ITSELF | ALL_BELOW : 0;
  if (style.inheritedKey !== old?.inheritedKey) forChildren |= ITSELF;
  if (forChildren || staleness & SOME_BELOW || (style !== old && element.hasHeirs))
    restyleChildren(element, style, forChildren, depth + 1);
  if (!element.pseudo && (styleSheets().hasPseudos || element.pseudos)) {
    if (forChildren || staleness & ITSELF) restylePseudos(element, style, depth + 1);
    else for (const pseudo of element.pseudos ?? []) restyle(pseudo, style, 0, depth + 1);
  }
}

/** @param {TreeNode} parent @param {Style} style @param {number} passedOn @param {number} depth */
function restyleChildren(parent, style, passedOn, depth) {
  let room = depth > DEEPEST ? 0 : mostChildren();
  for (let child = parent.first; child; child = child.next) {
    if (child.nodeType !== ELEMENT) continue;
    if (room-- <= 0) {
      noteCutShort(parent, depth > DEEPEST);
      if (!child.style) return;
      forgetStyle(child);
      forgetStylesBelow(child);
      continue;
    }
    const own = passedOn | (child.baseStyle?.isHeir === true ? ITSELF : 0);
    if (own || child.staleness || !child.style) restyle(child, style, own, depth);
    if (child.baseStyle?.isHeir) parent.hasHeirs = true;
  }
}

export function updateStyles() {
  const { staleness } = documentNode;
  documentNode.staleness = 0;
  if (staleness) restyleChildren(documentNode, BLANK, staleness & ALL_BELOW ? ITSELF | ALL_BELOW : 0, 0);
}

/** Even of an element that is not shown, and so keeps none. The styles must be up to date. @param {TreeNode | null} element @returns {Style} */
export const styleOf = (element) =>
  element?.nodeType === ELEMENT ? (element.style ?? resolveStyle(element, styleOf(element.parent))) : BLANK;
