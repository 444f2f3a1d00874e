// Attributes such as `xlink:href`. Each is kept under its whole name, and its prefix says which namespace it is in.
// https://html.spec.whatwg.org/multipage/parsing.html#adjust-foreign-attributes

import { runtime } from '../../../../common/js/web-idl.js';
import { tree } from './tree.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {Record<string, string | undefined>} */
const PREFIXES = {
  '': '',
  'http://www.w3.org/1999/xlink': 'xlink:',
  'http://www.w3.org/XML/1998/namespace': 'xml:',
  'http://www.w3.org/2000/xmlns/': 'xmlns:',
};

/** @param {unknown} namespace @param {unknown} localName */
function wholeName(namespace, localName) {
  const prefix =
    PREFIXES[String(namespace ?? '')] ?? runtime.refuse(`An attribute in the namespace ${namespace}`);
  return localName === 'xmlns' ? localName : prefix + localName;
}

/** Its whole name, or nothing. @param {TreeNode} element @param {unknown} namespace @param {unknown} localName */
export function findAttribute(element, namespace, localName) {
  const name = wholeName(namespace, localName);
  return name in element.attributes ? name : '';
}

/** @param {TreeNode} element @param {unknown} namespace @param {unknown} name @param {unknown} value */
export function setAttributeIn(element, namespace, name, value) {
  tree.setAttribute(element, wholeName(namespace, String(name).replace(/^.*:/, '')), String(value));
}
