// A page that no code measures is laid out only as far as anyone could see. So a program that makes a huge one, to
// show a freeze, stays quick.

import { markStale } from '../style/restyle.js';
import { childListChanged, contentChanged } from './boxes.js';

/** @import { TreeNode } from '../tree/tree.js' */

const MOST_CHILDREN = 300;
const LONGEST_TEXT = 3000;

let isMeasured = false;
/** @type {Record<number, TreeNode>} By id. */
let cut = {};
let isTooDeep = false;

export const mostChildren = () => (isMeasured ? Infinity : MOST_CHILDREN);
export const isCutShort = () => Object.keys(cut).length > 0;
export const isNestedTooDeep = () => isTooDeep;

/** @param {TreeNode} node */
export function noteCutShort(node, isDeep = false) {
  if (isDeep) isTooDeep = true;
  else cut[node.id] = node;
}

/** @param {TreeNode} node */
export function textToLayOut(node) {
  if (isMeasured || node.data.length <= LONGEST_TEXT) return node.data;
  noteCutShort(node);
  return node.data.slice(0, LONGEST_TEXT);
}

export function layOutEverything() {
  if (isMeasured) return;
  isMeasured = true;
  for (const node of Object.values(cut)) {
    if (node.first) markStale(node.first, 0);
    if (node.first) childListChanged(node);
    else contentChanged(node);
  }
  cut = {};
}
