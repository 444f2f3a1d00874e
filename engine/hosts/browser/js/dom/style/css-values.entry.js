// What Chromium computes, as recorded by tests/surface/. Only a page that reads its styles loads it.

import { properties, restyled } from '../../surface/css-values.json';

/**
 * @typedef {object} CssValues
 * @property {Record<string, [initial: string | null, inherits: number, kept: string] | undefined>} longhands `kept`
 *   lists the keywords, and the kinds such as "<length>", that compute to themselves.
 * @property {Record<string, string | undefined>} restyled By tag, the longhands that the browser's own sheet sets.
 */

/** @returns {CssValues} */
export default function cssValues() {
  return {
    longhands: Object.setPrototypeOf(properties, null),
    restyled: Object.setPrototypeOf(restyled, null),
  };
}
