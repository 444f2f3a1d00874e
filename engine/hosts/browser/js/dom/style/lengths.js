// Lengths and calc(). https://drafts.csswg.org/css-values/#lengths

/** @import { Length } from './types' */
/** @typedef {(whole: number) => number} Formula Is given what 100% is. */
/** @typedef {{em: number, rem: number, width: number, height: number}} Scales The last two are the window's. */

const NUMBER = /^([+-]?(?:\d*\.)?\d+(?:e[+-]?\d+)?)([a-z]*|%)$/i;
const CONVERTED_LENGTH =
  /(^|[\s(,/*])([+-]?(?:\d*\.)?\d+)(r?em|[sld]?v(?:w|h|min|max)|p[tc]|in|[cm]m|ch|ex)\b/gi;
const MATH = /(^|[^\w-])(calc|min|max|clamp)\(/;

/** @type {Record<string, number | undefined>} */
const ABSOLUTE = { pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };
/** @type {Record<string, number | undefined>} In ems, of the one font that the layout knows. */
const OF_FONT = { em: 1, ch: 0.556, ex: 0.519 };
/** @type {Record<string, [scale: number, unit: string] | undefined>} */
const CANONICAL = {
  '': [1, ''],
  px: [1, 'px'],
  s: [1, 's'],
  ms: [0.001, 's'],
  deg: [1, 'deg'],
  turn: [360, 'deg'],
  grad: [0.9, 'deg'],
  rad: [180 / Math.PI, 'deg'],
};

/** Chromium keeps lengths in 64ths of a pixel. @param {number} length */
export const snapped = (length) => Math.trunc(length * 64 + (length < 0 ? -1e-6 : 1e-6)) / 64;

/** Without an exponent, and without the noise of binary fractions. @param {number} number */
export const written = (number) => String(Number(number.toFixed(6)));

/** In pixels, seconds or degrees. @param {string} text @returns {{number: number, unit: string} | undefined} */
export function parseDimension(text) {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  if (match[2] === '%') return { number: Number(match[1]), unit: '%' };
  const canonical = CANONICAL[match[2].toLowerCase()];
  return canonical && { number: Number(match[1]) * canonical[0], unit: canonical[1] };
}

/** @param {string} unit @param {Scales} scales */
function pixelsIn(unit, { em, rem, width, height }) {
  if (unit === 'rem') return rem;
  const side = { w: width, h: height, min: Math.min(width, height), max: Math.max(width, height) };
  return (
    ABSOLUTE[unit] ??
    (em * (OF_FONT[unit] ?? 0) || (side[/** @type {'w'} */ (unit.split('v')[1])] ?? 0) / 100)
  );
}

/** @type {Record<string, (left: number, right: number) => number>} */
const OPERATORS = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };
/** @type {Record<string, ((values: number[]) => number) | undefined>} */
const FUNCTIONS = {
  '(': (values) => values[0],
  'calc(': (values) => values[0],
  'min(': (values) => Math.min(...values),
  'max(': (values) => Math.max(...values),
  'clamp(': (values) => Math.max(values[0], Math.min(values[1], values[2])),
};

/** @param {string} text @returns {{formula: Formula, unit: string} | undefined} The unit is "%" if it holds a percentage. */
function parseMath(text) {
  const tokens = text.match(/[a-z]*\(|[+-]?[\d.]+(?:e[+-]?\d+)?[a-z%]*|\S/gi) ?? [];
  let at = 0;
  let unit = '';
  /** @param {string} signs @param {() => Formula} parseOperand */
  function parseChain(signs, parseOperand) {
    let formula = parseOperand();
    while (at < tokens.length && signs.includes(tokens[at])) {
      const [left, operate] = [formula, OPERATORS[tokens[at++]]];
      const right = parseOperand();
      formula = (whole) => operate(left(whole), right(whole));
    }
    return formula;
  }
  const parseSum = () => parseChain('+-', () => parseChain('*/', parseTerm));
  /** @returns {Formula} */
  function parseTerm() {
    const token = tokens[at++] ?? '';
    const call = FUNCTIONS[token];
    if (call) {
      const args = [parseSum()];
      while (tokens[at++] === ',') args.push(parseSum());
      return (whole) => call(args.map((arg) => arg(whole)));
    }
    const { number = Number.NaN, unit: own = '' } = parseDimension(token) ?? {};
    if (own !== '' && unit !== '%') unit = own;
    return own === '%' ? (whole) => (whole * number) / 100 : () => number;
  }
  const formula = parseSum();
  return at === tokens.length && Number.isFinite(formula(1)) ? { formula, unit } : undefined;
}

/** Works out each calc() that holds no percentage. @param {string} value @returns {string} */
function withoutMath(value) {
  const match = MATH.exec(value);
  if (!match) return value;
  const start = match.index + match[1].length;
  let end = value.indexOf('(', start) + 1;
  for (let depth = 1; depth > 0 && end < value.length; end++)
    depth += value[end] === '(' ? 1 : value[end] === ')' ? -1 : 0;
  const math = parseMath(value.slice(start, end));
  const result = math && math.unit !== '%' ? written(math.formula(0)) + math.unit : value.slice(start, end);
  return value.slice(0, start) + result + withoutMath(value.slice(end));
}

/** Whether `absolute` could change it. @param {string} value */
export const isRelative = (value) =>
  !/["']|url\(/.test(value) && (value.search(CONVERTED_LENGTH) >= 0 || MATH.test(value));

/** With every length in pixels. @param {string} value @param {Scales} scales */
export const absolute = (value, scales) =>
  withoutMath(
    value.replace(
      CONVERTED_LENGTH,
      (_match, before, digits, unit) =>
        `${before}${written(digits * pixelsIn(unit.toLowerCase(), scales))}px`,
    ),
  );

/** Of a value that `absolute` has been through. @param {string} text @returns {number | Formula | undefined} */
export function parseLength(text) {
  const { number, unit } = parseDimension(text) ?? {};
  if (number === undefined) return MATH.test(text) ? parseMath(text)?.formula : undefined;
  if (unit === '%') return (whole) => (whole * number) / 100;
  return unit === 'px' || (unit === '' && number === 0) ? number : undefined;
}

/** Undefined for a keyword, and for a share of what is not known. @param {Length} length @param {number | undefined} whole */
export function resolve(length, whole) {
  if (typeof length === 'number') return length;
  return typeof length === 'function' && whole !== undefined ? snapped(length(whole)) : undefined;
}
