// What a user would read in an element.

import { runtime } from '../../../common/js/web-idl.js';
import { dom } from './lazy-dom.js';

/** @typedef {{tagName: string, value?: string, innerText?: string, parentElement: Shown | null}} Shown */

const CONTROLS = ['INPUT', 'TEXTAREA', 'SELECT'];

/** Undefined if nothing matches. @param {string} selector */
export function textShownBy(selector) {
  const [element] = /** @type {Shown[]} */ (/** @type {unknown} */ (dom().findAll(selector)));
  if (!element) return undefined;
  const styleOf = /** @type {(element: Shown) => {display: string}} */ (runtime.global.getComputedStyle);
  for (let outer = /** @type {Shown | null} */ (element); outer; outer = outer.parentElement) {
    if (styleOf(outer).display === 'none') return '';
  }
  // biome-ignore lint/performance/useDomNodeTextContent: what is rendered is what is asked for.
  return (CONTROLS.includes(element.tagName) ? element.value : element.innerText) ?? '';
}
