// What a program can read of style and layout. The engine has no exact layout, so a size that the styles do
// not fix is an estimate, and the narration says so.

import { runtime } from '../../../../common/js/web-idl.js';
import { VIEWPORT } from '../../window/viewport.js';
import { cascadedStyle, isRendered, specifiedValue } from './cascade.js';
import { formatColor, parseColor } from './colors.js';
import { childrenOf, elementFrom, isElement, TEXT, textOf } from '../tree/tree.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const ROOT_FONT_PX = 16;
const LINE_PX = 18;
const LETTER_PX = 8;

/** @type {Record<string, string | undefined>} */
const INITIAL_VALUES = {
  'background-color': 'transparent',
  'box-sizing': 'content-box',
  color: 'black',
  cursor: 'auto',
  float: 'none',
  'font-style': 'normal',
  'font-weight': '400',
  opacity: '1',
  overflow: 'visible',
  'pointer-events': 'auto',
  position: 'static',
  'text-align': 'start',
  transform: 'none',
  visibility: 'visible',
  'z-index': 'auto',
};

/** @param {TreeNode | null} element @returns {number} */
function fontSizeOf(element) {
  if (!element || !isElement(element)) return ROOT_FONT_PX;
  const inherited = fontSizeOf(element.parent);
  return pixels(cascadedStyle(element)['font-size'], inherited, inherited) ?? inherited;
}

/** @param {string | undefined} length @param {number} em @param {number} [whole] What 100% is. */
function pixels(length, em, whole) {
  const [, number, unit] = /^(-?[\d.]+)(px|em|rem|%)$/.exec(length ?? '') ?? [];
  const scale = { px: 1, em, rem: ROOT_FONT_PX, '%': whole === undefined ? undefined : whole / 100 }[unit];
  return scale === undefined ? undefined : Number(number) * scale;
}

/** @param {TreeNode} element @param {string} name */
const lengthOf = (element, name) => pixels(specifiedValue(element, name), fontSizeOf(element));

/** Padding and border, on both sides. @param {TreeNode} element @param {'width' | 'height'} axis */
function frameOf(element, axis) {
  const [start, end] = axis === 'width' ? ['left', 'right'] : ['top', 'bottom'];
  const hasBorder = (specifiedValue(element, 'border-style') ?? 'none') !== 'none';
  const border = hasBorder ? (lengthOf(element, 'border-width') ?? 3) : 0;
  return (
    2 * border + (lengthOf(element, `padding-${start}`) ?? 0) + (lengthOf(element, `padding-${end}`) ?? 0)
  );
}

/** Of the border box, if the styles fix it. @param {TreeNode} element @param {'width' | 'height'} axis */
function fixedSize(element, axis) {
  const size = cascadedStyle(element).display === 'inline' ? undefined : lengthOf(element, axis);
  const includesFrame = specifiedValue(element, 'box-sizing') === 'border-box';
  return size === undefined || includesFrame ? size : size + frameOf(element, axis);
}

/** @param {TreeNode} node */
const isBlock = (node) => isElement(node) && !/^(inline|none)/.test(cascadedStyle(node).display);

/** @param {TreeNode | null} element @returns {number} */
function widthOf(element) {
  if (!element || !isElement(element)) return VIEWPORT.innerWidth;
  const fixed = fixedSize(element, 'width');
  if (fixed !== undefined) return fixed;
  const room = widthOf(element.parent) - 2 * (lengthOf(element, 'margin-left') ?? 0);
  if (isBlock(element)) return pixels(specifiedValue(element, 'width'), 0, room) ?? room;
  return Math.min(room, textOf(element).trim().length * LETTER_PX + frameOf(element, 'width'));
}

/** @param {TreeNode} element @returns {number} */
function heightOf(element) {
  const children = childrenOf(element);
  const hasLine = children.some((child) =>
    child.nodeType === TEXT ? child.data.trim() : isElement(child) && !isBlock(child),
  );
  const content = () =>
    children.filter(isBlock).reduce((sum, child) => sum + heightOf(child), hasLine ? LINE_PX : 0);
  return fixedSize(element, 'height') ?? content() + frameOf(element, 'height');
}

/** @param {TreeNode | null} element @param {'left' | 'top'} side @returns {number} */
function offsetOf(element, side) {
  if (!element || !isElement(element)) return 0;
  const position = specifiedValue(element, 'position') ?? 'static';
  const own =
    (lengthOf(element, `margin-${side}`) ?? 0) + (position === 'static' ? 0 : (lengthOf(element, side) ?? 0));
  if (position === 'absolute' || position === 'fixed') return own;
  let before = offsetOf(element.parent, side);
  for (
    let node = elementFrom(element.previous, 'previous');
    node && side === 'top';
    node = elementFrom(node.previous, 'previous')
  ) {
    if (isBlock(node)) before += heightOf(node);
  }
  return before + own;
}

/** @param {TreeNode} element @param {keyof Box} part @param {string} api What the program read. */
export function measure(element, part, api) {
  const isSize = part === 'width' || part === 'height';
  const isShown = isRendered(element);
  const isExact = !isShown || (isSize && fixedSize(element, part) !== undefined);
  if (api) runtime.note(isExact ? 'browser.forcedLayout' : 'browser.estimatedLayout', api);
  if (!isShown) return 0;
  if (isSize) return part === 'width' ? widthOf(element) : heightOf(element);
  return offsetOf(element, part === 'x' ? 'left' : 'top');
}

/** @param {TreeNode} element */
export function boundingRect(element) {
  const x = measure(element, 'x', 'getBoundingClientRect()');
  const [y, width, height] = /** @type {const} */ (['y', 'width', 'height']).map((part) =>
    measure(element, part, ''),
  );
  return { x, y, width, height, top: y, right: x + width, bottom: y + height, left: x };
}

/** https://drafts.csswg.org/cssom/#resolved-values @param {TreeNode} element @param {string} name @returns {string} */
export function computedValue(element, name) {
  if (!element.isConnected) return '';
  if (name === 'font-size') return `${fontSizeOf(element)}px`;
  if ((name === 'width' || name === 'height') && isRendered(element) && isBlock(element)) {
    const frame = specifiedValue(element, 'box-sizing') === 'border-box' ? 0 : frameOf(element, name);
    return `${measure(element, name, name) - frame}px`;
  }
  const value = specifiedValue(element, name) ?? INITIAL_VALUES[name];
  if (value !== undefined) {
    const color = name.endsWith('color') && parseColor(value);
    const length = pixels(value, fontSizeOf(element));
    if (name === 'font-weight') return { bold: '700', normal: '400' }[value] ?? value;
    return color ? formatColor(color) : length === undefined ? value : `${length}px`;
  }
  if (name.startsWith('--')) return '';
  if (/^(margin|padding)/.test(name)) return '0px';
  if (/^(width|height|top|right|bottom|left)$/.test(name)) return 'auto';
  return runtime.refuse(`Reading the computed ${name} that no style sets`);
}
