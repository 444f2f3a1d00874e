// The elements of the page by id. Each id is also a property of the window.
// https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object

import { defineAccessor, runtime } from '../../../../common/js/web-idl.js';
import { documentNode, findElement } from './tree.js';
import { services } from '../window-services.js';
import { wrap } from '../interfaces/wrappers.js';

/** @import { TreeNode } from './tree.js' */

/** @type {Record<string, TreeNode[] | undefined>} */
const holders = Object.create(null);

/** @param {string} id @returns {TreeNode | null} */
export function elementWithId(id) {
  const elements = holders[id];
  if (!elements) return null;
  return elements.length === 1 ? elements[0] : findElement(documentNode, (each) => each.attributes.id === id);
}

/** @param {TreeNode} element @param {string | undefined} id */
export function addId(element, id) {
  if (!id) return;
  const others = holders[id];
  holders[id] = others ? others.concat(element) : [element];
  if (id in services.namedElements) return;
  defineAccessor(
    services.namedElements,
    id,
    () => wrap(elementWithId(id)),
    (value) => runtime.define(runtime.global, id, value),
  );
}

/** @param {TreeNode} element @param {string | undefined} id */
export function removeId(element, id) {
  if (!id) return;
  const others = (holders[id] ?? []).filter((each) => each !== element);
  holders[id] = others.length > 0 ? others : undefined;
  if (others.length === 0) Reflect.deleteProperty(services.namedElements, id);
}
