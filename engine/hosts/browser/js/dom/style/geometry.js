// The boxes that a program can measure. The engine has no exact layout, so a size that the styles do not fix is an
// estimate, and the narration says so. What the estimate leaves out of account is refused.

import { asRecord, runtime } from '../../../../common/js/web-idl.js';
import { VIEWPORT } from '../../window/viewport.js';
import { childrenOf, elementFrom, isElement, TEXT, textOf } from '../tree/tree.js';
import { isRendered } from './cascade.js';
import { beginReading, declarationsOf, declaredValue, refuseReading } from './declared-values.js';
import { effectOf } from './effects.js';
import { borderWidthOf, matrixOf, pixels } from './lengths.js';
import { animatedBy } from './motion.js';
import { cssValues, targetsOf } from './properties.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @typedef {'width' | 'height'} Axis */

const LINE_PX = 18;
const LETTER_PX = 8;
const SIDES_OF = { width: ['left', 'right'], height: ['top', 'bottom'] };
const NO_LENGTH = /^(auto|none|initial|unset)$/;

/** @param {TreeNode | null} node @returns {node is TreeNode} */
const isBox = (node) => node !== null && isElement(node);

/** @param {TreeNode} element */
export const displayOf = (element) =>
  (declaredValue(element, 'display') ?? 'inline').replace(/^(initial|unset)$/, 'inline');

/** @param {TreeNode} element */
const isOutOfFlow = (element) => /^(absolute|fixed)$/.test(declaredValue(element, 'position') ?? '');

/** @param {TreeNode} node */
const isBlock = (node) => isElement(node) && !/^(inline|none)/.test(displayOf(node));

/** Whether its parent is a flex or grid container. @param {TreeNode} element */
export const isItem = (element) => isBox(element.parent) && /flex|grid|box/.test(displayOf(element.parent));

/** @param {TreeNode} element @param {import('./effects.js').Effect} effect */
function refuseDeclarations(element, effect) {
  const declarations = declarationsOf(element);
  for (const declaration of [...declarations, ...animatedBy(declarations)]) {
    declaration.effects ??= targetsOf(declaration).map((name) =>
      name.startsWith('--') ? 'harmless' : effectOf(name),
    );
    if (!declaration.effects.includes(effect)) continue;
    for (const name of targetsOf(declaration).filter((each) => effectOf(each) === effect)) {
      const value = declaredValue(element, name) ?? 'initial';
      if (value !== 'initial' && value !== cssValues().longhands[name]?.[0])
        refuseReading(`${name}: ${value}`);
    }
  }
}

/** Only blocks that stack, and lines of text, are laid out. A table's own display is estimated as a block.
 * @param {TreeNode} element */
function refuseOtherLayouts(element) {
  const display = displayOf(element);
  const isOwn = display.startsWith('table') && /^t(able|head|body|foot|[rdh])$/.test(element.tag);
  if (!isOwn && !/^(none|block|inline|inline-block|list-item|flow-root)$/.test(display))
    refuseReading(`display: ${display}`);
  refuseDeclarations(element, 'sizing');
}

/** @param {TreeNode} element @param {string} name @returns {number | undefined} */
export function lengthOf(element, name) {
  const value = declaredValue(element, name) ?? 'auto';
  if (NO_LENGTH.test(value)) return undefined;
  const isOfHeight = /height$|^top$/.test(name);
  const whole = () => (isOfHeight ? fixedRoom(element.parent) : roomIn(element.parent));
  const length = pixels(value, element, whole);
  // A share of a height that nothing fixes counts as auto.
  if (length === undefined && !(isOfHeight && value.endsWith('%') && !isOutOfFlow(element)))
    refuseReading(`${name}: ${value}`);
  return length;
}

/** @param {TreeNode} element @param {Axis} axis */
const bordersOf = (element, axis) =>
  SIDES_OF[axis].reduce((sum, side) => sum + borderWidthOf(element, side), 0);

/** On both sides. @param {TreeNode} element @param {'margin' | 'padding'} part @param {Axis} axis */
const spacingOf = (element, part, axis) =>
  SIDES_OF[axis].reduce((sum, side) => sum + (lengthOf(element, `${part}-${side}`) ?? 0), 0);

/** Padding and border. @param {TreeNode} element @param {Axis} axis @returns {number} */
export const frameOf = (element, axis) => bordersOf(element, axis) + spacingOf(element, 'padding', axis);

/** @param {TreeNode} element */
export const hasBox = (element) => displayOf(element) !== 'inline' || isOutOfFlow(element) || isItem(element);

/** `width` or one of its limits, for the border box. @param {TreeNode} element @param {string} name @param {Axis} axis */
function outerLength(element, name, axis) {
  const length = hasBox(element) || element.tag === 'img' ? lengthOf(element, name) : undefined;
  if (length === undefined) return undefined;
  const frame = frameOf(element, axis);
  return declaredValue(element, 'box-sizing') === 'border-box' ? Math.max(length, frame) : length + frame;
}

/** @param {TreeNode} element @param {Axis} axis @param {number} size */
const limited = (element, axis, size) =>
  Math.max(
    Math.min(size, outerLength(element, `max-${axis}`, axis) ?? size),
    outerLength(element, `min-${axis}`, axis) ?? 0,
  );

/** A flex container may stretch or squeeze even an item that has a size. @param {TreeNode} item @param {TreeNode} container @param {Axis} axis */
function isFlexed(item, container, axis) {
  if (!displayOf(container).includes('flex') || isOutOfFlow(item)) return false;
  const isColumn = declaredValue(container, 'flex-direction')?.startsWith('column') ?? false;
  if (isColumn !== (axis === 'height')) return false;
  if (
    Number(declaredValue(item, 'flex-grow')) > 0 ||
    !NO_LENGTH.test(declaredValue(item, 'flex-basis') ?? 'auto')
  )
    return true;
  const room = isColumn ? fixedRoom(container) : roomIn(container);
  const gap = lengthOf(container, isColumn ? 'row-gap' : 'column-gap') ?? 0;
  const needed = childrenOf(container)
    .filter((child) => isElement(child) && displayOf(child) !== 'none')
    .reduce(
      (sum, child) =>
        sum + gap + spacingOf(child, 'margin', axis) + (outerLength(child, axis, axis) ?? textWidthOf(child)),
      -gap,
    );
  return room !== undefined && needed > room;
}

/** Of the border box, if the styles fix it. @param {TreeNode} element @param {Axis} axis @returns {number | undefined} */
function fixedSize(element, axis) {
  const size = outerLength(element, axis, axis);
  if (size === undefined) return undefined;
  if (isBox(element.parent) && isFlexed(element, element.parent, axis)) refuseReading('display: flex');
  for (let /** @type {TreeNode | null} */ node = element; isBox(node); node = node.parent) {
    const zoom = declaredValue(node, 'zoom');
    if (zoom) refuseReading(`zoom: ${zoom}`);
  }
  if (displayOf(element) === 'contents') refuseReading('display: contents');
  return limited(element, axis, size);
}

/** The height of its content, if the styles fix it. @param {TreeNode | null} element @returns {number | undefined} */
function fixedRoom(element) {
  if (!isBox(element)) return VIEWPORT.innerHeight;
  const height = fixedSize(element, 'height');
  return height === undefined ? undefined : height - frameOf(element, 'height');
}

/** The width of its content. @param {TreeNode | null} element @returns {number} */
const roomIn = (element) =>
  isBox(element) ? widthOf(element) - frameOf(element, 'width') : VIEWPORT.innerWidth;

/** @param {TreeNode} element */
const textWidthOf = (element) => textOf(element).trim().length * LETTER_PX + frameOf(element, 'width');

/** @param {TreeNode} element @returns {number} */
function widthOf(element) {
  const fixed = fixedSize(element, 'width');
  if (fixed !== undefined) return fixed;
  if (isBox(element.parent)) refuseOtherLayouts(element.parent);
  refuseDeclarations(element, 'sizing');
  const room = roomIn(element.parent) - spacingOf(element, 'margin', 'width');
  if (isBlock(element) && !isOutOfFlow(element)) return limited(element, 'width', room);
  refuseOtherLayouts(element);
  if (isOutOfFlow(element)) refuseDeclarations(element, 'placing');
  return limited(element, 'width', Math.min(room, textWidthOf(element)));
}

/** @param {TreeNode} element @returns {number} */
function contentHeightOf(element) {
  refuseOtherLayouts(element);
  const children = childrenOf(element).filter(
    (child) => !isElement(child) || (displayOf(child) !== 'none' && !isOutOfFlow(child)),
  );
  const hasLine = children.some((child) =>
    child.nodeType === TEXT ? child.data.trim() : isElement(child) && !isBlock(child),
  );
  return children.filter(isBlock).reduce((sum, child) => sum + heightOf(child), hasLine ? LINE_PX : 0);
}

/** @param {TreeNode} element @returns {number} */
function heightOf(element) {
  const fixed = fixedSize(element, 'height');
  if (fixed !== undefined) return fixed;
  if (isBox(element.parent)) refuseOtherLayouts(element.parent);
  if (isOutOfFlow(element)) refuseDeclarations(element, 'placing');
  return limited(element, 'height', contentHeightOf(element) + frameOf(element, 'height'));
}

/** @param {TreeNode} element @param {'left' | 'top'} side */
function marginBefore(element, side) {
  const isCentred = side === 'left' && isBlock(element) && declaredValue(element, 'margin-left') === 'auto';
  if (!isCentred) return lengthOf(element, `margin-${side}`) ?? 0;
  const shares = declaredValue(element, 'margin-right') === 'auto' ? 2 : 1;
  return Math.max(0, roomIn(element.parent) - widthOf(element)) / shares;
}

/** @param {TreeNode | null} element @param {'left' | 'top'} side @returns {number} */
function offsetOf(element, side) {
  if (!isBox(element)) return 0;
  refuseDeclarations(element, 'placing');
  const isPositioned = (declaredValue(element, 'position') ?? 'static') !== 'static';
  const own = marginBefore(element, side) + (isPositioned ? (lengthOf(element, side) ?? 0) : 0);
  if (isOutOfFlow(element)) return own;
  refuseDeclarations(element, 'sizing');
  const { parent } = element;
  if (!isBox(parent)) return own;
  refuseOtherLayouts(parent);
  let before =
    offsetOf(parent, side) + borderWidthOf(parent, side) + (lengthOf(parent, `padding-${side}`) ?? 0);
  for (
    let node = elementFrom(element.previous, 'previous');
    node && side === 'top';
    node = elementFrom(node.previous, 'previous')
  ) {
    if (isBlock(node) && !isOutOfFlow(node)) before += heightOf(node);
  }
  return before + own;
}

/** Of the border box, within a reading that has begun. @param {TreeNode} element @param {Axis} axis */
export const sizeOf = (element, axis) => (axis === 'width' ? widthOf(element) : heightOf(element));

/** @param {TreeNode} element @param {string} api @param {Axis} [axis] If no more than that size is read. */
export function noteLayout(element, api, axis) {
  const isExact = !isRendered(element) || (axis !== undefined && fixedSize(element, axis) !== undefined);
  runtime.note(isExact ? 'browser.forcedLayout' : 'browser.estimatedLayout', api);
}

/** @param {TreeNode} element @param {Axis | 'x' | 'y'} part @param {string} api What the program reads. */
export function measure(element, part, api) {
  beginReading(api);
  const axis = part === 'width' || part === 'height' ? part : undefined;
  noteLayout(element, api, axis);
  if (!isRendered(element)) return 0;
  return axis ? sizeOf(element, axis) : offsetOf(element, part === 'x' ? 'left' : 'top');
}

/** Inside the borders. @param {TreeNode} element @param {Axis} axis @param {string} api */
export function clientSize(element, axis, api) {
  if (element.tag === 'html') return axis === 'width' ? VIEWPORT.innerWidth : VIEWPORT.innerHeight;
  const size = measure(element, axis, api);
  return size > 0 && hasBox(element) ? size - bordersOf(element, axis) : 0;
}

/** It is mostly read to scroll to the end, which does nothing here. So it is always an estimate, and refuses nothing.
 * @param {TreeNode} element @param {Axis} axis @param {string} api */
export function scrollSize(element, axis, api) {
  beginReading('');
  noteLayout(element, api);
  if (!isRendered(element)) return 0;
  const content = axis === 'height' ? contentHeightOf(element) + spacingOf(element, 'padding', axis) : 0;
  return Math.max(sizeOf(element, axis) - bordersOf(element, axis), content);
}

/** What the transforms of the element and its ancestors add to its place. @param {TreeNode | null} element @returns {number[]} */
function shiftOf(element) {
  if (!isBox(element)) return [0, 0];
  refuseDeclarations(element, 'transforming');
  const matrix = matrixOf(element) ?? [1, 0, 0, 1, 0, 0];
  if (matrix.slice(0, 4).join() !== '1,0,0,1')
    refuseReading(`transform: ${declaredValue(element, 'transform')}`);
  return shiftOf(element.parent).map((shift, index) => shift + matrix[4 + index]);
}

/** @param {TreeNode} element */
export function boundingRect(element) {
  const api = 'getBoundingClientRect()';
  beginReading(api);
  noteLayout(element, api);
  const isShown = isRendered(element);
  const shift = isShown ? shiftOf(element) : [0, 0];
  const [x, y] = isShown
    ? [offsetOf(element, 'left') + shift[0], offsetOf(element, 'top') + shift[1]]
    : shift;
  const [width, height] = isShown ? [widthOf(element), heightOf(element)] : shift;
  return asRecord('DOMRect', { x, y, width, height, top: y, right: x + width, bottom: y + height, left: x });
}
