// Tells the objects whose whole content is hidden state, such as generators, from those that only claim to be.

import { runtime } from './kit.js';

/** @import { Hiding } from '../values' */
/** @typedef {(value: object) => string | false} Namer False for what merely inherits from an instance. */

/** @type {symbol} */
let NAMER;

/**
 * @param {object} prototype
 * @param {Namer} nameIfInstance
 */
export function markOpaque(prototype, nameIfInstance) {
  NAMER = runtime.hiddenKey('opaque');
  runtime.define(prototype, NAMER, nameIfInstance);
}

/** @param {object} value */
export function opaqueNameOf(value) {
  return /** @type {Hiding<Namer>} */ (value)[NAMER]?.(value) || undefined;
}
