// https://fetch.spec.whatwg.org/#headers-class

import { createInterface, declareSlots, includePairIteration, printAs } from '../web-idl.js';
import { typeError } from './dialect.js';

/** @import { HiddenSlots } from '../types' */
/** @typedef {[name: string, value: string][]} HeaderList */

/** @type {HiddenSlots<{list: HeaderList, isImmutable?: boolean}>} */
const headersSlots = declareSlots('Headers');

/** What a method and a header's name must be. @param {string} text */
export const isToken = (text) => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** @param {unknown} name @param {string} method */
function checkedName(name, method) {
  const text = String(name).toLowerCase();
  if (!isToken(text)) throw typeError('badName', { type: 'Headers', method }, name);
  return text;
}

/** @param {HeaderList} list @param {string} name */
const valuesOf = (list, name) => list.filter((header) => header[0] === name).map((header) => header[1]);

/** @param {HeaderList} list @param {string} name @returns {string | null} */
export function headerValue(list, name) {
  const values = valuesOf(list, name);
  return values.length > 0 ? values.join(', ') : null;
}

/** @param {unknown} init Headers, or what Web IDL makes of an argument: pairs or a record. @returns {HeaderList} */
export function toHeaderList(init = {}) {
  const given = headersSlots.find(init)?.list ?? init;
  const pairs = /** @type {string[][]} */ (Array.isArray(given) ? given : Object.entries(Object(given)));
  return pairs.map((pair) => {
    if (pair.length !== 2) throw typeError('badPair', { type: 'Headers' }, pair.length);
    return [checkedName(pair[0], 'append'), pair[1].trim()];
  });
}

/** @param {unknown} headers @returns {HeaderList} Cookies are the one header that is never combined. */
function sortedAndCombined(headers) {
  const { list } = headersSlots.of(headers);
  const names = list.map((header) => header[0]).sort();
  return names
    .filter((name, index) => name !== names[index - 1])
    .flatMap((name) =>
      (name === 'set-cookie' ? valuesOf(list, name) : [headerValue(list, name) ?? '']).map(
        (value) => /** @type {HeaderList[0]} */ ([name, value]),
      ),
    );
}

/** @param {unknown} headers @param {string} method @param {unknown} name @param {{keep?: boolean, value?: unknown}} edit */
function change(headers, method, name, { keep, value }) {
  const slots = headersSlots.of(headers);
  const key = checkedName(name, method);
  if (slots.isImmutable) throw typeError('immutable', { type: 'Headers', method });
  if (!keep) slots.list = slots.list.filter((header) => header[0] !== key);
  if (method !== 'delete') slots.list.push([key, String(value).trim()]);
}

export class Headers {
  /** @param {unknown} [init] */
  constructor(init) {
    headersSlots.set(this, { list: toHeaderList(init) });
  }

  /** @param {unknown} name @param {unknown} value */
  append(name, value) {
    change(this, 'append', name, { keep: true, value });
  }

  /** @param {unknown} name @param {unknown} value */
  set(name, value) {
    change(this, 'set', name, { value });
  }

  /** @param {unknown} name */
  delete(name) {
    change(this, 'delete', name, {});
  }

  /** @param {unknown} name */
  get(name) {
    return headerValue(headersSlots.of(this).list, checkedName(name, 'get'));
  }

  getSetCookie() {
    return valuesOf(headersSlots.of(this).list, 'set-cookie');
  }

  /** @param {unknown} name */
  has(name) {
    return headerValue(headersSlots.of(this).list, checkedName(name, 'has')) !== null;
  }
}

/** @param {HeaderList} list */
export const createHeaders = (list, isImmutable = false) =>
  headersSlots.create(Headers, { list, isImmutable });

export function createHeadersInterface() {
  includePairIteration(Headers.prototype, sortedAndCombined);
  printAs(Headers.prototype, function (_depth, options, inspect) {
    const { list } = headersSlots.of(this);
    const pairs = sortedAndCombined(this).map(([name]) => [name, headerValue(list, name)]);
    return `Headers ${inspect(Object.fromEntries(pairs), options)}`;
  });
  return createInterface('Headers', Headers, { prefix: 'headers.' });
}
