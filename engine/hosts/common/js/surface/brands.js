// Which of the real engine's classes an object belongs to, whether or not the class itself is simulated.

import { runtime } from '../web-idl.js';

/** @typedef {Record<symbol, Record<string, boolean> | undefined>} Branded */

/** @type {symbol} */
let brandsKey;

export function installBrands() {
  brandsKey = runtime.hiddenKey('brands');
}

/** What inherits from `holder` gets them too. @param {object} holder @param {string[]} names */
export function addBrands(holder, names) {
  const brands = Object.create(/** @type {Branded} */ (holder)[brandsKey] ?? null);
  for (const name of names) brands[name] = true;
  /** @type {Branded} */ (holder)[brandsKey] = brands;
}

/** @param {unknown} value @param {string} name */
export const hasBrand = (value, name) =>
  /** @type {Branded | undefined} */ (value)?.[brandsKey]?.[name] === true;
