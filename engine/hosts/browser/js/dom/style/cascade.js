// Which declarations apply to an element. https://drafts.csswg.org/css-cascade/

import { runtime } from '../../../../common/js/web-idl.js';
import { matches } from '../tree/selectors.js';
import { closest, isElement } from '../tree/tree.js';
import { parseDeclarations } from './css.js';
import { defaultStyleOf, namesOf } from './default-styles.js';
import { styleSheets } from './sheets.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */
/** @import { Rule } from './sheets.js' */

/** @param {TreeNode} element */
export function inlineStyleOf(element) {
  element.inlineStyle ??= parseDeclarations(element.attributes.style ?? '');
  return element.inlineStyle;
}

/** Weakest first. @param {TreeNode} subject @param {string} [pseudo] */
export function rulesMatching(subject, pseudo) {
  /** @type {Rule[]} */
  const found = [];
  for (const rule of styleSheets().rules) {
    if (rule.pseudo === pseudo && matches(subject, rule.selectors)) found.push(rule);
  }
  return found;
}

/** @param {TreeNode} element Or a ::before or ::after. */
export const rulesFor = (element) =>
  rulesMatching((element.pseudo && element.parent) || element, element.pseudo);

/** Weakest first. @param {TreeNode} element @returns {Declaration[]} */
export function declarationsFor(element, rules = rulesFor(element)) {
  const usual = defaultStyleOf(namesOf(element)).slice();
  /** @type {Declaration[]} */
  let important = [];
  for (let at = 0; at < rules.length; at++) {
    const own = rules[at].declarations.filter(({ isImportant }) => isImportant);
    for (const declaration of rules[at].declarations) if (!declaration.isImportant) usual.push(declaration);
    // For what is important, the first layer is the strongest.
    if (own.length > 0) important = withImportant(important, own, rules[at].layer);
  }
  for (const declaration of inlineStyleOf(element))
    (declaration.isImportant ? important : usual).push(declaration);
  return usual.concat(important);
}

/** @param {Declaration[]} earlier @param {Declaration[]} more @param {number} layer */
function withImportant(earlier, more, layer) {
  const isStronger = (/** @type {Declaration} */ each) => (each.layer ?? layer) < layer;
  return earlier.filter((each) => !isStronger(each)).concat(more, earlier.filter(isStronger));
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

/** It asks the cascade alone, since updating the styles could start a transition. @param {TreeNode} element */
export const isRendered = (element) =>
  element.isConnected && !closest(element, (node) => isElement(node) && isHidden(node));
