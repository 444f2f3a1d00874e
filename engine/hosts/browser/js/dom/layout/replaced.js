// Controls and images, whose size comes from the browser and not from their children.

import { inputType, isButton, isCheckable, optionsOf, optionText, shownText } from '../input/controls.js';
import { watchDoubt } from './doubts.js';
import { metricsOf, widthOfText } from './font.js';
import { insetOf, specifiedSize, Y } from './sizes.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Algorithm, Box } from './types' */
/** @typedef {{width: number, height: number}} Size */

const TAGS = /^(input|select|textarea|progress|meter|img|canvas|video|iframe|svg)$/;
const COLUMN_EMS = 0.544;
const ARROW_WIDTH = 20;

/** @type {Record<string, [width: number, height: number] | undefined>} By tag, or by an input's type. */
const FIXED_SIZES = {
  checkbox: [13, 13],
  radio: [13, 13],
  range: [129, 16],
  color: [42, 21],
  progress: [160, 16],
  meter: [80, 16],
};

/** @param {TreeNode} element */
export const isReplaced = ({ tag }) => TAGS.test(tag);

/** @param {TreeNode} element @param {string} name */
const numberIn = ({ attributes }, name) => Number.parseFloat(attributes[name] ?? '') || undefined;

/** Its width over its height, if it is an SVG picture that has a shape. @param {TreeNode | undefined} element */
function ratioOfViewBox(element) {
  const numbers = (element?.attributes.viewBox ?? '').trim().split(/[\s,]+/);
  const ratio = Number(numbers[2]) / Number(numbers[3]);
  return ratio > 0 && ratio < Infinity ? ratio : undefined;
}

/** @param {Box} box @param {TreeNode} element @returns {Size} */
function sizeOfSvg(box, element) {
  const [width, height] = [numberIn(element, 'width'), numberIn(element, 'height')];
  const { attributes } = element;
  const ratio = ratioOfViewBox(element);
  const isSizedByStyle = box.style.width !== 'auto' || box.style.height !== 'auto';
  const isRelative = [attributes.width, attributes.height].some((size = '') => !/^[\d.]*(px)?$/.test(size));
  const isUnknown = isRelative || (ratio && !width && !height && !isSizedByStyle);
  box.doubt = isUnknown ? '<svg> without a size in pixels' : undefined;
  if (isUnknown) watchDoubt(element);
  if (!ratio) return { width: width ?? 300, height: height ?? 150 };
  return { width: width ?? (height ?? 150) * ratio, height: height ?? (width ? width / ratio : 150) };
}

/** No image is ever loaded, so one that has no size of its own is drawn as its text. @param {Box} box @param {TreeNode} element @returns {Size} */
function sizeOfPicture(box, element) {
  const { style } = box;
  const [width, height] = [numberIn(element, 'width'), numberIn(element, 'height')];
  if (element.tag !== 'img') return { width: width ?? 300, height: height ?? 150 };
  const count = (width || style.width !== 'auto' ? 1 : 0) + (height || style.height !== 'auto' ? 1 : 0);
  const isUnknown = Boolean(element.attributes.src) && count + (style.aspectRatio ? 1 : 0) < 2;
  box.doubt = isUnknown ? '<img> without width and height' : undefined;
  if (isUnknown) watchDoubt(element);
  const text = shownText(element);
  const line = text !== '' || isUnknown ? style.font.size + 2 : 0;
  return { width: width ?? Math.max(widthOfText(text, style), line), height: height ?? line };
}

/** Of its content box. @param {Box} box @returns {Size} */
function naturalSize(box) {
  const element = /** @type {TreeNode} */ (box.node);
  const { style } = box;
  const fixed = FIXED_SIZES[inputType(element) || element.tag];
  if (fixed) return { width: fixed[0], height: fixed[1] };
  const { above, below } = metricsOf(style);
  const line = above + below;
  if (isButton(element)) return { width: widthOfText(shownText(element), style), height: line };
  if (element.tag === 'input')
    return {
      width: Math.round((numberIn(element, 'size') ?? 20) * COLUMN_EMS * style.font.size),
      height: line,
    };
  if (element.tag === 'textarea')
    return {
      width: Math.round(widthOfText('0', style) * (numberIn(element, 'cols') ?? 20)) + 2,
      height: line * (numberIn(element, 'rows') ?? 2),
    };
  if (element.tag === 'svg') return sizeOfSvg(box, element);
  if (element.tag !== 'select') return sizeOfPicture(box, element);
  const widest = optionsOf(element).reduce(
    (most, option) => Math.max(most, widthOfText(optionText(option), style)),
    0,
  );
  return { width: Math.ceil(widest) + ARROW_WIDTH, height: line + 2 };
}

/** Whether it keeps its shape when only one side is given. @param {Box} box */
const keepsShape = ({ node }) =>
  node?.tag === 'canvas' ||
  (!!ratioOfViewBox(node) && !node?.attributes.width && !node?.attributes.height) ||
  (node?.tag === 'img' && !!numberIn(node, 'width') && !numberIn(node, 'height'));

/** @type {Algorithm} */
export const REPLACED = {
  layOut(box, space) {
    const element = /** @type {TreeNode} */ (box.node);
    const natural = naturalSize(box);
    const height =
      space.height ?? (keepsShape(box) ? (natural.height * space.width) / natural.width : natural.height);
    const { above, below } = metricsOf(box.style);
    const hasText = element.tag === 'select' || (element.tag === 'input' && !FIXED_SIZES[inputType(element)]);
    if (hasText) box.baseline = insetOf(box, Y) + (height - above - below) / 2 + above;
    else if (isCheckable(element) || inputType(element) === 'range') box.baseline = height + box.frameHeight;
    box.lastBaseline = box.baseline;
    return height;
  },
  measure(box) {
    const natural = naturalSize(box);
    const height = keepsShape(box) ? specifiedSize(box, Y, undefined) : undefined;
    const width =
      height === undefined ? natural.width : ((height - box.frameHeight) * natural.width) / natural.height;
    return { least: width, most: width };
  },
};
