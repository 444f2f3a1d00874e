// https://html.spec.whatwg.org/multipage/links.html#api-for-a-and-area-elements

import { words } from '../../../../common/js/web-idl.js';
import { setAttribute, setText } from '../tree/mutations.js';
import { reflect, resolveUrl } from './reflection.js';
import { textOf } from '../tree/tree.js';
import { defineMethods, defineProperties } from './wrappers.js';

/** @import { NodePrototype } from './wrappers.js' */
/** @import { TreeNode } from '../tree/tree.js' */

const URL_PARTS = words('protocol username password host hostname port pathname search hash');

/** @param {TreeNode} link */
const urlOf = ({ attributes: { href } }) => (href === undefined ? undefined : resolveUrl(href));

/** @param {TreeNode} link @param {string} part */
function readPart(link, part) {
  const url = urlOf(link);
  if (url) return Reflect.get(url, part);
  return part === 'protocol' ? ':' : '';
}

/** @param {TreeNode} link @param {string} part @param {unknown} value */
function writePart(link, part, value) {
  const url = urlOf(link);
  if (!url) return;
  Reflect.set(url, part, String(value));
  setAttribute(link, 'href', url.href);
}

/** @param {NodePrototype} prototype */
export function defineAnchor(prototype) {
  reflect(prototype, { texts: 'target rel download name hreflang type', urls: 'href' });
  for (const part of URL_PARTS) {
    defineProperties(prototype, {
      [part]: [(link) => readPart(link, part), (link, value) => writePart(link, part, value)],
    });
  }
  defineProperties(prototype, {
    origin: (link) => readPart(link, 'origin'),
    text: [textOf, (link, text) => setText(link, String(text))],
  });
  defineMethods(prototype, {
    toString: (/** @type {TreeNode} */ link) => urlOf(link)?.href ?? link.attributes.href ?? '',
  });
}
