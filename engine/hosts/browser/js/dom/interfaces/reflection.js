// Properties that mirror an attribute. https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect

import { words } from '../../../../common/js/web-idl.js';
import { setAttribute, setFlag } from '../tree/mutations.js';
import { hasAttribute } from '../tree/tree.js';
import { services } from '../window-services.js';
import { defineProperties } from './wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {Record<string, string | undefined>} */
const RENAMED = {
  className: 'class',
  htmlFor: 'for',
  defaultValue: 'value',
  defaultChecked: 'checked',
  defaultSelected: 'selected',
};

/** @param {string} url */
function absolute(url) {
  try {
    return services.parseUrl(url).href;
  } catch {
    return url;
  }
}

/**
 * @param {object} prototype
 * @param {{texts?: string, flags?: string, urls?: string, numbers?: Record<string, number>}} properties
 *   Their names; for numbers, with their defaults.
 */
export function reflect(prototype, { texts = '', flags = '', urls = '', numbers = {} }) {
  /** @param {string} key @param {(value: string | undefined) => unknown} read */
  function mirror(key, read) {
    const name = RENAMED[key] ?? key.toLowerCase();
    defineProperties(prototype, {
      [key]: [
        (element) => read(element.attributes[name]),
        (element, value) => setAttribute(element, name, String(value)),
      ],
    });
  }
  for (const key of words(texts)) mirror(key, (value) => value ?? '');
  for (const key of words(urls)) mirror(key, (value) => (value === undefined ? '' : absolute(value)));
  for (const key of Object.keys(numbers))
    mirror(key, (value) => (value ? Number.parseFloat(value) || 0 : numbers[key]));
  for (const key of words(flags)) {
    const name = RENAMED[key] ?? key.toLowerCase();
    defineProperties(prototype, {
      [key]: [(element) => hasAttribute(element, name), (element, isOn) => setFlag(element, name, isOn)],
    });
  }
}
