// A stable sort that asks the comparator what V8's TimSort asks, in the same order, for up to 63 items.
// Longer lists are merged in C++, which changes the questions but not the result.

import { natives } from './kit.js';
import { mention, stringOf } from './operations.js';
import { push } from './primordials.js';

/** @typedef {(left: unknown, right: unknown) => number} Compare */

const RUN_LENGTH = 63;

/** @type {Compare} */
function compareAsText(left, right) {
  const leftText = stringOf(left);
  const rightText = stringOf(right);
  if (leftText === rightText) return 0;
  return leftText < rightText ? -1 : 1;
}

/**
 * Finds how far the items are in order already, or in reverse order, which it turns round.
 * @param {unknown[]} items
 * @param {Compare} compare
 */
function endOfRun(items, compare) {
  const end = items.length;
  if (end < 2) return end;
  const isDescending = +compare(items[1], items[0]) < 0;
  let at = 2;
  while (at < end && +compare(items[at], items[at - 1]) < 0 === isDescending) at++;
  for (let low = 0, high = at - 1; isDescending && low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  return at;
}

/**
 * @param {unknown[]} items
 * @param {Compare} compare
 */
function sortByInsertion(items, compare) {
  for (let next = endOfRun(items, compare); next < items.length; next++) {
    const item = items[next];
    let low = 0;
    let high = next;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (+compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let at = next; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {Compare | undefined} compare
 */
function sortItems(items, compare) {
  if (items.length <= RUN_LENGTH) {
    sortByInsertion(items, compare ?? compareAsText);
    return items;
  }
  if (compare) return natives.sortByCall(items, compare);
  const texts = [];
  for (let at = 0; at < items.length; at++) texts[at] = stringOf(items[at]);
  return natives.sortByText(items, texts);
}

/**
 * @param {unknown} compare
 * @returns {asserts compare is Compare | undefined} Whatever it returns is converted to a number.
 */
export function requireComparator(compare) {
  if (compare !== undefined && typeof compare !== 'function') {
    throw new TypeError(
      `The comparison function must be either a function or undefined: ${mention(compare)}`,
    );
  }
}

/**
 * SortIndexedProperties: a new array, with undefined last.
 * @template Item
 * @param {Record<number, Item>} list
 * @param {number} length
 * @param {Compare | undefined} compare
 * @param {boolean} skipsHoles
 */
export function sorted(list, length, compare, skipsHoles) {
  /** @type {Item[]} */
  const items = [];
  /** @type {Item[]} */
  const missing = [];
  for (let at = 0; at < length; at++) {
    if (skipsHoles && !(at in list)) continue;
    const item = list[at];
    if (item === undefined) push(missing, item);
    else items[items.length] = item;
  }
  const result = sortItems(items, compare);
  for (const item of missing) push(result, item);
  return result;
}
