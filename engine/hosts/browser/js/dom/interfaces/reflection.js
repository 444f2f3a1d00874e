// Properties that mirror an attribute. https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect

import { words } from '../../../../common/js/web-idl.js';
import { setAttribute } from '../tree/mutations.js';
import { services } from '../window-services.js';
import { defineProperties } from './wrappers.js';

/** @type {Record<string, string | undefined>} */
const RENAMED = {
  className: 'class',
  htmlFor: 'for',
  acceptCharset: 'accept-charset',
  defaultValue: 'value',
  defaultChecked: 'checked',
  defaultSelected: 'selected',
};

/** @param {string} key */
const attributeFor = (key) => RENAMED[key] ?? key.replace(/^aria/, 'aria-').toLowerCase();

/** Undefined if it is no URL. @param {string} text */
export function resolveUrl(text) {
  try {
    return services.parseUrl(text);
  } catch {
    return undefined;
  }
}

/**
 * @typedef {object} Reflected Names of properties, by how they read their attribute.
 * @property {string} [texts]
 * @property {string} [nullables] Texts that are null without it.
 * @property {string} [flags]
 * @property {string} [urls]
 * @property {Record<string, number>} [numbers] With their defaults.
 * @property {Record<string, string[]>} [keywords] With their values, the default first.
 */

/** @param {object} prototype @param {Reflected} properties */
export function reflect(
  prototype,
  { texts = '', nullables = '', flags = '', urls = '', numbers = {}, keywords = {} },
) {
  /**
   * @param {string} key
   * @param {(value: string | undefined) => unknown} read
   * @param {(value: unknown) => string | undefined} [write]
   */
  function mirror(key, read, write = String) {
    const name = attributeFor(key);
    defineProperties(prototype, {
      [key]: [
        (element) => read(element.attributes[name]),
        (element, value) => setAttribute(element, name, write(value)),
      ],
    });
  }
  for (const key of words(texts)) mirror(key, (value) => value ?? '');
  for (const key of words(nullables))
    mirror(
      key,
      (value) => value ?? null,
      (value) => (value === null || value === undefined ? undefined : String(value)),
    );
  for (const key of words(flags))
    mirror(
      key,
      (value) => value !== undefined,
      (isOn) => (isOn ? '' : undefined),
    );
  for (const key of words(urls))
    mirror(key, (value) => (value === undefined ? '' : (resolveUrl(value)?.href ?? value)));
  for (const key of Object.keys(numbers))
    mirror(key, (value = '') => (/^\s*[+-]?\.?\d/.test(value) ? Number.parseFloat(value) : numbers[key]));
  for (const [key, known] of Object.entries(keywords))
    mirror(key, (value = '') => (known.includes(value.toLowerCase()) ? value.toLowerCase() : known[0]));
}
