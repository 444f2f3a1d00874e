// The value that the cascade gives a longhand, for a program that reads it. Painting may guess, but this must be right
// or refuse.

import { runtime } from '../../../../common/js/web-idl.js';
import { isElement } from '../tree/tree.js';
import { declarationsFor, styleSheets } from './cascade.js';
import { normalize } from './css.js';
import { animationOf, changeInTransition, noteStyle } from './motion.js';
import { targetsOf, valuesOfLonghands } from './properties.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Declaration } from './css.js' */

const MOST_SUBSTITUTIONS = 32;

/** @type {Record<number, Declaration[] | undefined>} By node, during one reading. */
let known = {};
/** What the program reads, for a refusal. Empty while a guess will do. */
let reading = '';

/** @param {string} what "offsetWidth", "the computed color", or "" to refuse nothing. */
export function beginReading(what) {
  known = {};
  reading = what;
  const { unread } = styleSheets();
  if (unread) refuseReading(`the style sheet ${unread}`);
}

/** It returns if the program reads only to force a layout, as in `void box.offsetWidth`. @param {string} cause */
export function refuseReading(cause) {
  if (reading === '' || runtime.isResultUnused()) reading = '';
  else runtime.refuse(`Reading ${reading}, which depends on ${cause},`);
}

/** Weakest first. @param {TreeNode} element */
export function declarationsOf(element) {
  const found = known[element.id];
  if (found) return found;
  const declarations = declarationsFor(element);
  noteStyle(element, declarations);
  known[element.id] = declarations;
  return declarations;
}

/** @param {Declaration[]} declarations @param {string} longhand */
export const winnerOf = (declarations, longhand) =>
  declarations.findLast((each) => targetsOf(each).includes(longhand));

/** @param {TreeNode | null} element @param {string} name @param {number} [depth] @returns {string | undefined} */
export function customValue(element, name, depth = 0) {
  if (styleSheets().registered.includes(name)) refuseReading(`@property ${name}`);
  if (!element || !isElement(element) || depth > MOST_SUBSTITUTIONS) return undefined;
  const value = declaredValue(element, name, depth + 1);
  if (value === 'initial') return undefined;
  return value === undefined || value === 'inherit' || value === 'unset'
    ? customValue(element.parent, name, depth)
    : value;
}

/** @param {TreeNode} element @param {string} value @param {number} depth @returns {string | undefined} */
function substitute(element, value, depth) {
  let isValid = true;
  const text = value.replace(
    /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)/g,
    (_call, name, fallback) => {
      const found =
        customValue(element, name, depth) ?? (fallback && substitute(element, fallback.trim(), depth));
      isValid &&= found !== undefined;
      return found ?? '';
    },
  );
  return isValid ? text : undefined;
}

/** @param {TreeNode} element @param {Declaration} declaration @param {string} longhand @param {number} depth */
function valueFrom(element, declaration, longhand, depth) {
  const { name, doubt } = declaration;
  if (doubt) refuseReading(doubt);
  /** @type {string | undefined} */
  let value = declaration.value;
  if (value.includes('var(')) {
    value = substitute(element, value, depth);
    value = (value && normalize(name, value)) ?? (name.startsWith('--') ? 'initial' : 'unset');
  }
  const part =
    name === 'all' ? value : valuesOfLonghands(name, value)[targetsOf(declaration).indexOf(longhand)];
  if (part === undefined || part.startsWith('revert')) refuseReading(`${name}: ${value}`);
  return part;
}

/** Before inheritance. @param {TreeNode} element @param {string} longhand @returns {string | undefined} */
export function declaredValue(element, longhand, depth = 0) {
  const declarations = declarationsOf(element);
  const animation = animationOf(declarations, longhand);
  if (animation) refuseReading(`the animation ${animation}`);
  const change = changeInTransition(element, longhand);
  if (change?.hasBegun) refuseReading(`a transition of ${longhand}`);
  const winner = winnerOf(change?.before ?? declarations, longhand);
  return winner && valueFrom(element, winner, longhand, depth);
}
