// https://drafts.csswg.org/css-transforms/. With no perspective, a turn in depth only makes a box narrower.

import { itemsOf, partsOf } from './css.js';
import { parseDimension, parseLength } from './lengths.js';

/** @import { Length, Matrix, TransformCall } from './types' */
/** @typedef {{width: number, height: number}} Size */

/** @type {Matrix} */
export const IDENTITY = [1, 0, 0, 1, 0, 0];

/** @type {Record<string, string[] | undefined>} The arguments with which each does nothing. */
export const NEUTRAL = {
  translate: ['0px', '0px'],
  scale: ['1', '1'],
  rotate: ['0deg'],
  rotatex: ['0deg'],
  rotatey: ['0deg'],
  skew: ['0deg', '0deg'],
  matrix: IDENTITY.map(String),
};

/** @param {string} text Such as "translateX(5px)". @returns {TransformCall | undefined} */
function parseCall(text) {
  const [, written = '', inside = ''] = /^(\w+)\((.*)\)$/.exec(text.toLowerCase()) ?? [];
  const given = itemsOf(inside);
  const [, name = written, axis] = /^(translate|scale|skew|rotate(?=z))(x|y|z|3d)$/.exec(written) ?? [];
  const neutral = Object.hasOwn(NEUTRAL, name) ? NEUTRAL[name] : undefined;
  if (!neutral || given.some((arg) => !parseDimension(arg) && parseLength(arg) === undefined))
    return undefined;
  if (axis === 'z' && name !== 'rotate') return { name, args: neutral };
  if (axis === 'y') return { name, args: [neutral[0], given[0]] };
  const isUniform = name === 'scale' && axis === undefined;
  return { name, args: neutral.map((nothing, at) => given[at] ?? (isUniform ? given[0] : nothing)) };
}

/** @param {string} value @returns {TransformCall[] | undefined} */
export function parseTransform(value) {
  const calls = [];
  for (const part of value === 'none' ? [] : partsOf(value)) {
    const call = parseCall(part);
    if (!call) return undefined;
    calls.push(call);
  }
  return calls;
}

/** @param {Matrix} outer @param {Matrix} inner @returns {Matrix} */
export const product = (outer, inner) => [
  outer[0] * inner[0] + outer[2] * inner[1],
  outer[1] * inner[0] + outer[3] * inner[1],
  outer[0] * inner[2] + outer[2] * inner[3],
  outer[1] * inner[2] + outer[3] * inner[3],
  outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
  outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
];

/** @param {number} x @param {number} y @returns {Matrix} */
export const shiftBy = (x, y) => [1, 0, 0, 1, x, y];

/** @param {Length | undefined} length @param {number} whole */
const pixels = (length, whole) => (typeof length === 'function' ? length(whole) : Number(length ?? 0));

/** @param {string} text */
function factorOf(text) {
  const { number = 1, unit } = parseDimension(text) ?? {};
  return unit === '%' ? number / 100 : number;
}

/** @param {string} angle @param {(radians: number) => number} measure */
function ofAngle(angle, measure) {
  const result = measure((factorOf(angle) * Math.PI) / 180);
  return Math.abs(result) < 1e-12 ? 0 : result;
}

/** @param {TransformCall} call @param {Size} size @returns {Matrix} */
function matrixOfCall({ name, args }, size) {
  const [first, second] = args;
  if (name === 'translate')
    return shiftBy(pixels(parseLength(first), size.width), pixels(parseLength(second), size.height));
  if (name === 'scale') return [factorOf(first), 0, 0, factorOf(second), 0, 0];
  if (name === 'skew') return [1, ofAngle(second, Math.tan), ofAngle(first, Math.tan), 1, 0, 0];
  if (name === 'matrix') return args.map(factorOf);
  const [sine, cosine] = [ofAngle(first, Math.sin), ofAngle(first, Math.cos)];
  if (name === 'rotate') return [cosine, sine, -sine, cosine, 0, 0];
  return name === 'rotatex' ? [1, 0, 0, cosine, 0, 0] : [cosine, 0, 0, 1, 0, 0];
}

/** @param {TransformCall[]} calls @param {Size} size Of the border box. */
export const matrixOf = (calls, size) =>
  calls.reduce((matrix, call) => product(matrix, matrixOfCall(call, size)), IDENTITY);

/** From the box's corner. @param {import('./types').Style} style @param {Size} size */
export function transformOf({ transforms, transformOrigin }, size) {
  if (transforms.length === 0) return IDENTITY;
  const [x, y] = [pixels(transformOrigin[0], size.width), pixels(transformOrigin[1], size.height)];
  return product(product(shiftBy(x, y), matrixOf(transforms, size)), shiftBy(-x, -y));
}
