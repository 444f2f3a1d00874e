// Properties that mirror an attribute. https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect

import { words } from '../../../../common/js/web-idl.js';
import { setAttribute } from '../tree/mutations.js';
import { services } from '../window-services.js';
import { defineProperties } from './wrappers.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** @type {Record<string, string | undefined>} */
const RENAMED = {
  className: 'class',
  htmlFor: 'for',
  httpEquiv: 'http-equiv',
  acceptCharset: 'accept-charset',
  defaultValue: 'value',
  defaultChecked: 'checked',
  defaultSelected: 'selected',
};

/** @type {Record<string, number | undefined>} Where a number's least value is not 0. */
const LEAST = { colSpan: 1, span: 1, cols: 1, rows: 1, start: -(2 ** 31), value: -(2 ** 31) };

/** @param {TreeNode} element @param {string} key @param {unknown} value */
function notPositive({ tag }, key, value) {
  const type = tag === 'input' ? 'HTMLInputElement' : 'HTMLTextAreaElement';
  const reason = `The value provided (${value}) is not positive or 0.`;
  return services.domException(
    'IndexSizeError',
    `Failed to set the '${key}' property on '${type}': ${reason}`,
  );
}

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
 * @property {Record<string, number>} [numbers] Integers, with their defaults.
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
   * @param {(value: unknown, element: TreeNode) => string | undefined} [write]
   */
  function mirror(key, read, write = (value) => String(value)) {
    const name = attributeFor(key);
    defineProperties(prototype, {
      [key]: [
        (element) => read(element.attributes[name]),
        (element, value) => setAttribute(element, name, write(value, element)),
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
  for (const [key, byDefault] of Object.entries(numbers)) {
    const least = LEAST[key] ?? 0;
    /** @param {number} number */
    const orDefault = (number) => (number >= least && number < 2 ** 31 ? number : byDefault);
    mirror(
      key,
      (value = '') => orDefault(Number.parseInt(value, 10)),
      (value, element) => {
        if (byDefault === -1 && Number(value) < 0) throw notPositive(element, key, value);
        return String(orDefault(Number(value)));
      },
    );
  }
  for (const [key, known] of Object.entries(keywords))
    mirror(key, (value = '') => (known.includes(value.toLowerCase()) ? value.toLowerCase() : known[0]));
}
