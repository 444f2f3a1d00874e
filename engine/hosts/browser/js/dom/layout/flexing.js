// Shares a line's room among its flex items. https://drafts.csswg.org/css-flexbox/#resolve-flexible-lengths

import { clamp } from './sizes.js';

/**
 * @typedef {object} FlexItem Sizes are of the border box.
 * @property {number} base
 * @property {number} least
 * @property {number} most
 * @property {number} size The base within its limits, until `flexLine` changes it.
 * @property {number} frame
 * @property {number} margins
 * @property {number} grow
 * @property {number} shrink
 */

/** @template Item @param {Item[]} items @param {(item: Item) => number} term */
export const sumOf = (items, term) => items.reduce((sum, item) => sum + term(item), 0);

/** @param {FlexItem[]} items @param {number} room Without the gaps. */
export function flexLine(items, room) {
  const grows = sumOf(items, ({ size, margins }) => size + margins) < room;
  const factorOf = (/** @type {FlexItem} */ item) => (grows ? item.grow : item.shrink);
  const weightOf = (/** @type {FlexItem} */ item) =>
    grows ? item.grow : item.shrink * (item.base - item.frame);
  let open = items.filter(
    (item) => factorOf(item) > 0 && (grows ? item.base <= item.size : item.base >= item.size),
  );
  const freeSpace = () =>
    room - sumOf(items, ({ size, margins }) => size + margins) + sumOf(open, ({ size, base }) => size - base);

  const atFirst = freeSpace();
  while (open.length > 0) {
    const factors = sumOf(open, factorOf);
    const left = freeSpace();
    const free = factors < 1 && Math.abs(atFirst * factors) < Math.abs(left) ? atFirst * factors : left;
    const weights = sumOf(open, weightOf);
    const excesses = open.map((item) => {
      const wanted = item.base + (weights > 0 && free > 0 === grows ? (free * weightOf(item)) / weights : 0);
      item.size = clamp(wanted, item.least, item.most);
      return item.size - wanted;
    });
    const total = sumOf(excesses, Number);
    open = open.filter((_item, at) =>
      total > 1e-6 ? excesses[at] <= 0 : total < -1e-6 && excesses[at] >= 0,
    );
  }
  for (const item of items) item.size = Math.round(item.size * 64) / 64;
}
