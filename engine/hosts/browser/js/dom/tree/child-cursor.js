// Finds a child by its index from the nearest known one, so that a loop over `children` is linear even if it
// adds or removes some.

import { versionOfShape } from './mutations.js';
import { childrenOf, elementFrom, isElement } from './tree.js';

/** @import { TreeNode } from './tree.js' */

const { abs } = Math;

/** @param {TreeNode} parent @param {boolean} isOfElements */
export function childCursor(parent, isOfElements) {
  let version = -1;
  let at = 0;
  /** @type {TreeNode | null} */
  let node = null;

  const count = () => (isOfElements ? parent.elementCount : parent.childCount);
  /** @param {TreeNode | null} start @param {'next' | 'previous'} way */
  const from = (start, way) => (isOfElements ? elementFrom(start, way) : start);

  /** @param {number} index */
  function nodeAt(index) {
    const last = count() - 1;
    if (index > last) return undefined;
    const distance = version === versionOfShape() ? abs(index - at) : Infinity;
    if (distance > index || distance > last - index) {
      at = index <= last - index ? 0 : last;
      node = at === 0 ? from(parent.first, 'next') : from(parent.last, 'previous');
      version = versionOfShape();
    }
    for (; node && at < index; at++) node = from(node.next, 'next');
    for (; node && at > index; at--) node = from(node.previous, 'previous');
    return node ?? undefined;
  }

  const find = () => (isOfElements ? childrenOf(parent).filter(isElement) : childrenOf(parent));
  return { find, count, nodeAt };
}
