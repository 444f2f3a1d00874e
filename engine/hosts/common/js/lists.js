// Array's methods as they were before the program ran, which may replace them as an exercise. Only a host's first
// bundle may import this.

import { uncurryAs } from '../../../runtime/js/library/primordials.js';

/** @template Item, Result @typedef {(item: Item, index: number) => Result} Visit */

const { prototype } = Array;

/** @type {<Item, Result>(list: readonly Item[], visit: Visit<Item, Result>) => Result[]} */
export const map = uncurryAs(prototype.map);
/** @type {<Item>(list: readonly Item[], visit: Visit<Item, unknown>) => Item[]} */
export const filter = uncurryAs(prototype.filter);
/** @type {<Item>(list: readonly Item[], visit: Visit<Item, unknown>) => Item | undefined} */
export const find = uncurryAs(prototype.find);
/** @type {<Item>(list: readonly Item[], visit: Visit<Item, unknown>) => boolean} */
export const some = uncurryAs(prototype.some);
/** @type {<Item>(list: readonly Item[], item: Item) => boolean} */
export const includes = uncurryAs(prototype.includes);
/** @type {<Item>(list: readonly Item[], ...more: (Item | readonly Item[])[]) => Item[]} */
export const concat = uncurryAs(prototype.concat);
