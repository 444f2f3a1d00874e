// https://dom.spec.whatwg.org/#dom-node-comparedocumentposition

import { tree } from './tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

const DISCONNECTED = 1;
const PRECEDING = 2;
const FOLLOWING = 4;
const CONTAINS = 8;
const CONTAINED_BY = 16;
const IMPLEMENTATION_SPECIFIC = 32;

/** From its root down to itself. @param {TreeNode} node */
function pathTo(node) {
  const path = [];
  for (let /** @type {TreeNode | null} */ each = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** Where `other` is, as seen from `node`. @param {TreeNode} other @param {TreeNode} node */
export function positionOf(other, node) {
  if (other === node) return 0;
  const [own, others] = [pathTo(node), pathTo(other)];
  if (own[0] !== others[0])
    return DISCONNECTED | IMPLEMENTATION_SPECIFIC | (others[0].id < own[0].id ? PRECEDING : FOLLOWING);
  const fork = own.findIndex((each, depth) => each !== others[depth]);
  if (fork === -1) return CONTAINED_BY | FOLLOWING;
  if (fork === others.length) return CONTAINS | PRECEDING;
  // Both ways at once, since a sort mostly compares neighbours.
  let { previous, next } = own[fork];
  while (previous && next && previous !== others[fork] && next !== others[fork]) {
    previous = previous.previous;
    next = next.next;
  }
  return next === others[fork] || !previous ? FOLLOWING : PRECEDING;
}

/** https://dom.spec.whatwg.org/#concept-node-equals @param {TreeNode} node @param {TreeNode} other @returns {boolean} */
export function areEqual(node, other) {
  const names = Object.keys(node.attributes);
  const otherChildren = tree.childrenOf(other);
  return (
    node.nodeType === other.nodeType &&
    node.namespace === other.namespace &&
    node.tag === other.tag &&
    node.data === other.data &&
    node.childCount === other.childCount &&
    names.length === Object.keys(other.attributes).length &&
    names.every((name) => node.attributes[name] === other.attributes[name]) &&
    tree.childrenOf(node).every((child, index) => areEqual(child, otherChildren[index]))
  );
}
