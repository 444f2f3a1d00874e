// The element that the address's fragment names.
// https://html.spec.whatwg.org/multipage/browsing-the-web.html#scroll-to-the-fragment-identifier

import { isFocusable, moveFocus } from './focus.js';
import { elementWithId } from '../tree/ids.js';
import { setFlag } from '../tree/mutations.js';
import { reveal } from '../frame/scrolls.js';
import { styleSheets } from '../style/sheets.js';
import { stateChanged } from '../style/changes.js';
import { detailsOf } from './details.js';
import { documentNode, findElement, hasAttribute } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {TreeNode | null} */
let target = null;

/** What `:target` matches. */
export const fragmentTarget = () => target;

/** @param {string} name */
const elementNamed = (name) =>
  elementWithId(name) ??
  findElement(documentNode, ({ tag, attributes }) => tag === 'a' && attributes.name === name);

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {TreeNode} element */
function openDetailsAround(element) {
  for (let node = element; node.parent; node = node.parent) {
    const isHidden = node.parent.tag === 'details' && !detailsOf(node) && !hasAttribute(node.parent, 'open');
    if (isHidden) setFlag(node.parent, 'open', true);
  }
}

/** @param {string} fragment Without its "#". */
export function scrollToFragment(fragment) {
  const old = target;
  target = fragment === '' ? null : (elementNamed(fragment) ?? elementNamed(decoded(fragment)));
  for (const element of [old, target]) {
    if (element && old !== target && styleSheets().rules.length > 0)
      stateChanged(element, ':target', element === target);
  }
  if (!target) return;
  openDetailsAround(target);
  reveal(target, { block: 'start' });
  moveFocus(isFocusable(target) ? target : null);
}
