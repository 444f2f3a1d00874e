// https://drafts.csswg.org/css-transforms/#interpolation-of-transforms

import { matrixOf, NEUTRAL, parseTransform, product } from '../dom/style/transforms.js';
import { between, joined, mixNumbers } from './mix-numbers.js';

/** @import { Matrix, TransformCall } from '../dom/style/types' */
/** @import { Mix } from './types' */

const NO_SIZE = { width: 0, height: 0 };

/** As Chromium's gfx::Transform does for a flat matrix. Undefined if it is singular. @param {Matrix} matrix */
function decompose([a, b, c, d, x, y]) {
  const determinant = a * d - b * c;
  if (determinant === 0) return undefined;
  const scaleX = Math.hypot(a, b) * (determinant < 0 && a < d ? -1 : 1);
  const scaleY = determinant / scaleX;
  const skew = (a * c + b * d) / determinant;
  return [x, y, Math.atan2(b / scaleX, a / scaleX), skew, scaleX, scaleY];
}

/** @param {TransformCall[]} from @param {TransformCall[]} to @returns {Mix | undefined} */
function mixMatrices(from, to) {
  const needsMore = (/** @type {TransformCall} */ { name, args }) =>
    /rotate[xy]/.test(name) || args.join().includes('%');
  if (from.some(needsMore) || to.some(needsMore)) return undefined;
  const matrices = [matrixOf(from, NO_SIZE), matrixOf(to, NO_SIZE)];
  const [start, end] = matrices.map(decompose);
  /** @param {Matrix} matrix */
  const format = (matrix) => `matrix(${matrix.map((number) => number.toFixed(9)).join(', ')})`;
  if (!start || !end) return (share) => format(matrices[share < 0.5 ? 0 : 1]);
  // It turns the shorter way round.
  if (Math.abs(end[2] - start[2]) > Math.PI) end[2] -= 2 * Math.PI * Math.sign(end[2] - start[2]);
  return (share) => {
    const [x, y, angle, skew, scaleX, scaleY] = start.map((part, at) => between(part, end[at], share));
    const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
    return format(product([cosine, sine, -sine, cosine, x, y], [scaleX, 0, skew * scaleY, scaleY, 0, 0]));
  };
}

/** @param {TransformCall} call @returns {TransformCall} */
const neutralFor = ({ name }) => ({ name, args: NEUTRAL[name] ?? [] });

/** @param {TransformCall} from @param {TransformCall} to @returns {Mix | undefined} */
function mixCalls(from, to) {
  if (from.name === 'matrix') return mixMatrices([from], [to]);
  const args = joined(
    from.args.map((arg, at) => mixNumbers(arg, to.args[at])),
    ', ',
  );
  return args && ((share) => `${from.name}(${args(share)})`);
}

/** Undefined if it is not simulated. @param {string} fromText @param {string} toText @returns {Mix | undefined} */
export function mixTransforms(fromText, toText) {
  const [from, to] = [parseTransform(fromText), parseTransform(toText)];
  const hasDepth = /(translate|scale)z\((?!0(px)?\))|3d\((?![^()]*, 0(px)?\))/i.test(fromText + toText);
  if (!from || !to || hasDepth) return undefined;
  const parts = [];
  for (let at = 0; at < Math.max(from.length, to.length); at++) {
    const [first, second] = [from[at] ?? neutralFor(to[at]), to[at] ?? neutralFor(from[at])];
    if (first.name !== second.name) return joined([...parts, mixMatrices(from.slice(at), to.slice(at))], ' ');
    parts.push(mixCalls(first, second));
  }
  return parts.length > 0 ? joined(parts, ' ') : () => 'none';
}
