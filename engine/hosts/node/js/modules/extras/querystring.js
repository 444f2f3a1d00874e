// `querystring`. Unlike URLSearchParams, it writes a space as "%20", and takes other separators.
/** @import { LearnerObject } from '../../types' */
import host from 'given:host';
import { asFields, exportApis } from '../../members.js';

const { runtime } = host;

const USUAL_MOST_KEYS = 1000;

/** A "%" that starts no character stays as it is. @param {unknown} text */
const decode = (text) =>
  `${text}`.replace(/(%[\da-f]{2})+/gi, (run) =>
    host.builtin('buffer').Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );

/** @param {unknown} value */
const encode = (value) => encodeURIComponent(`${value}`);

/** @param {unknown} value */
const textOf = (value) =>
  /^(string|boolean|bigint)$/.test(typeof value) || (typeof value === 'number' && Number.isFinite(value))
    ? `${value}`
    : '';

/** @param {unknown} text @param {unknown} [between] @param {unknown} [equals] @param {unknown} [options] */
export function parse(text, between, equals, options) {
  const { maxKeys = USUAL_MOST_KEYS, decodeURIComponent: own } = asFields(options);
  const decodePart = typeof own === 'function' ? own : decode;
  const sign = `${equals || '='}`;
  /** @type {LearnerObject} */
  const fields = Object.create(null);
  const pairs = typeof text === 'string' ? text.split(`${between || '&'}`, Number(maxKeys) || undefined) : [];
  for (const pair of pairs.filter((each) => each !== '')) {
    const [first, ...rest] = pair.split(sign);
    const [name, value] = [first, rest.join(sign)].map((part) => decodePart(part.replaceAll('+', ' ')));
    fields[name] = name in fields ? [fields[name], value].flat() : value;
  }
  return fields;
}

/** @param {unknown} fields @param {unknown} [between] @param {unknown} [equals] @param {unknown} [options] */
export function stringify(fields, between, equals, options) {
  const { encodeURIComponent: own } = asFields(options);
  const encodePart = typeof own === 'function' ? own : encode;
  return Object.entries(typeof fields === 'object' ? asFields(fields) : {})
    .flatMap(([name, values]) =>
      [values].flat().map((value) => `${encodePart(name)}${equals || '='}${encodePart(textOf(value))}`),
    )
    .join(`${between || '&'}`);
}

export const createQueryString = () =>
  exportApis(runtime, 'querystring.', {
    parse,
    decode: parse,
    stringify,
    encode: stringify,
    escape: encode,
    unescape: decode,
  });
