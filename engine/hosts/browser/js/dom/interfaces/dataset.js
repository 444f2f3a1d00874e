// https://html.spec.whatwg.org/multipage/dom.html#dom-dataset

import { createInterface, createProxy } from '../../../../common/js/web-idl.js';
import { camelCase, kebabCase } from '../style/css.js';
import { setAttribute } from '../tree/mutations.js';
import { viewOf } from '../tree/tree.js';
import { addGlobal } from './wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

const PREFIX = 'data-';

class DOMStringMap {}

/** The values are real properties, so that they can be listed. @param {TreeNode} element @param {string} name */
export function syncDataset(element, name) {
  const values = element.views?.datasetValues;
  if (!values || !name.startsWith(PREFIX)) return;
  const key = camelCase(name.slice(PREFIX.length));
  if (element.attributes[name] === undefined) delete values[key];
  else values[key] = element.attributes[name];
}

/** @param {TreeNode} element */
export function createDataset(element) {
  const values = viewOf(element, 'datasetValues', () => Object.create(DOMStringMap.prototype));
  for (const name of Object.keys(element.attributes)) syncDataset(element, name);
  /** @param {string | symbol} key @param {string} [value] */
  const write = (key, value) => {
    setAttribute(element, PREFIX + kebabCase(String(key)), value);
    return true;
  };
  return createProxy(values, {
    set: (_values, key, value) => write(key, String(value)),
    deleteProperty: (_values, key) => write(key),
  });
}

export function installDataset() {
  addGlobal('DOMStringMap', createInterface('DOMStringMap', DOMStringMap, { isAbstract: true }));
}
