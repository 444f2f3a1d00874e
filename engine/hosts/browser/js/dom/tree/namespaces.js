// Which language an element belongs to. https://infra.spec.whatwg.org/#namespaces

import { runtime } from '../../../../common/js/web-idl.js';

/** @import { Svg } from '../../svg.entry.js' */
/** @import { TreeNode } from './tree.js' */

export const HTML = 'http://www.w3.org/1999/xhtml';
export const SVG = 'http://www.w3.org/2000/svg';
export const MATHML = 'http://www.w3.org/1998/Math/MathML';

/** What lies inside these is HTML again. */
const HOLDS_HTML = /^(foreignObject|desc|title|m[ions]|mtext)$/;

export const svgNames = () => /** @type {Svg} */ (runtime.loadBundle('svg.js'));

/** Of an element that the parser finds in `parent`. Undefined for HTML's. @param {string} tag @param {TreeNode} parent */
export function parsedNamespace(tag, parent) {
  if (parent.namespace && !HOLDS_HTML.test(parent.tag)) return parent.namespace;
  return tag === 'svg' ? SVG : tag === 'math' ? MATHML : undefined;
}

/** Only HTML's names ignore case. @param {TreeNode} element @param {unknown} name */
export const nameIn = ({ namespace }, name) => (namespace ? String(name) : String(name).toLowerCase());

/** @param {TreeNode} element */
export const tagNameOf = ({ namespace, tag }) => (namespace ? tag : tag.toUpperCase());
