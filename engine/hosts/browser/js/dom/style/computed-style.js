// https://drafts.csswg.org/cssom/#resolved-values. A value is given only if it is known to be Chromium's.

import { isDisabled } from '../input/controls.js';
import { isElement } from '../tree/tree.js';
import { isRendered } from './cascade.js';
import { formatColor, parseColor } from './colors.js';
import { sixDigits } from './css.js';
import {
  beginReading,
  customValue,
  declarationsOf,
  declaredValue,
  refuseReading,
  winnerOf,
} from './declared-values.js';
import { displayOf, frameOf, hasBox, isItem, lengthOf, noteLayout, sizeOf } from './geometry.js';
import { borderWidthOf, fontSizeOf, matrixOf, pixels } from './lengths.js';
import {
  cssValues,
  IS_LINE,
  isKeptAsItIs,
  isProperty,
  longhandsOf,
  physicalNameOf,
  REPEATS,
  WHITE_SPACE,
  withoutRepeats,
} from './properties.js';

/** @import { TreeNode } from '../tree/tree.js' */

/** Of a button that is enabled. @type {Record<string, string | undefined>} */
const BUTTON = { color: 'black', 'background-color': '#efefef', 'font-size': '13.3333px' };

/** @param {number} length */
const inPixels = (length) => `${sixDigits(length)}px`;

/** @param {TreeNode} element */
const parentOf = ({ parent }) => (parent && isElement(parent) ? parent : undefined);

/** With the browser's own sheet, as far as that is simulated. @param {TreeNode} element @param {string} name */
function ownValue(element, name) {
  const value = winnerOf(declarationsOf(element), name)?.isRough ? undefined : declaredValue(element, name);
  if (value !== undefined || !` ${cssValues().restyled[element.tag]} `.includes(` ${name} `)) return value;
  const ofButton = element.tag === 'button' && !isDisabled(element) ? BUTTON[name] : undefined;
  if (!ofButton) refuseReading(`the browser's own style for <${element.tag}>`);
  return ofButton;
}

/** After inheritance. @param {TreeNode} element @param {string} name @returns {{value: string, owner: TreeNode}} */
function specifiedValue(element, name) {
  const value = ownValue(element, name) ?? 'unset';
  const inherits = value === 'inherit' || (value === 'unset' && cssValues().longhands[name]?.[1]);
  const parent = parentOf(element);
  if (inherits && parent) return specifiedValue(parent, name);
  return { value: value === 'unset' || value === 'inherit' ? 'initial' : value, owner: element };
}

/** Written as Chromium would write it. @param {string} value @param {TreeNode} element @param {string} name */
function canonical(value, element, name) {
  if (isKeptAsItIs(name, value) && !/^[\d.-]/.test(value)) return value;
  const color = parseColor(value);
  if (color) return formatColor(color);
  const length = pixels(value, element);
  if (length !== undefined && (value !== '0' || !isKeptAsItIs(name, value))) return inPixels(length);
  const [, digits, unit] = /^(-?[\d.]+)(m?s|%)?$/.exec(value) ?? [];
  if (digits === undefined) return value.toLowerCase();
  return unit === 'ms' ? `${sixDigits(Number(digits) / 1000)}s` : sixDigits(digits) + (unit ?? '');
}

/** For a property with no rule of its own. @param {TreeNode} element @param {string} name @returns {string} */
function plainValue(element, name) {
  const { value, owner } = specifiedValue(element, name);
  const initial = cssValues().longhands[name]?.[0];
  const written = value === 'initial' ? initial : canonical(value, owner, name);
  if (written === 'currentcolor') {
    const source = name === 'color' ? parentOf(owner) : element;
    return source ? plainValue(source, 'color') : 'rgb(0, 0, 0)';
  }
  if (!written) refuseReading('layout');
  else if (written !== initial && !isKeptAsItIs(name, written)) refuseReading(`${name}: ${value}`);
  return written ?? '';
}

/** @param {TreeNode} element */
function computedDisplay(element) {
  const display = displayOf(element);
  const isLifted =
    /absolute|fixed/.test(plainValue(element, 'position')) || plainValue(element, 'float') !== 'none';
  if (!isKeptAsItIs('display', display) && !display.startsWith('table')) refuseReading(`display: ${display}`);
  if (!isLifted && !isItem(element)) return display;
  return /^(inline|table-.*)$/.test(display) ? 'block' : display.replace('inline-', '');
}

/** @param {TreeNode} element @param {string} name */
function computedSize(element, name) {
  const axis = name === 'width' ? name : 'height';
  if (!isRendered(element) || !hasBox(element)) {
    const value = declaredValue(element, name) ?? 'auto';
    return /^auto$|%$/.test(value) ? value : plainValue(element, name);
  }
  noteLayout(element, name, axis);
  const frame = plainValue(element, 'box-sizing') === 'border-box' ? 0 : frameOf(element, axis);
  return inPixels(sizeOf(element, axis) - frame);
}

/** That of a positioned box is resolved by layout, unless it is a length. @param {TreeNode} element @param {string} name */
function computedInset(element, name) {
  const value = plainValue(element, name);
  const position = plainValue(element, 'position');
  if (position !== 'static' && isRendered(element) && !value.endsWith('px')) {
    const isUnmoved =
      position === 'relative' &&
      ['top', 'right', 'bottom', 'left'].every((side) => plainValue(element, side) === 'auto');
    if (isUnmoved) return '0px';
    refuseReading(`position: ${position}`);
  }
  return value;
}

/** @param {TreeNode} element */
function computedFontSize(element) {
  for (let /** @type {TreeNode | undefined} */ node = element; node; node = parentOf(node)) {
    const value = ownValue(node, 'font-size');
    if (node === element && value?.endsWith('px')) return inPixels(Number.parseFloat(value));
    if (node.tag === 'button' && !declaredValue(node, 'font-size'))
      refuseReading("the browser's own style for <button>");
    if (value?.endsWith('px')) break;
  }
  return inPixels(fontSizeOf(element));
}

/** @param {TreeNode} element */
function computedLineHeight(element) {
  const { value, owner } = specifiedValue(element, 'line-height');
  const length = /^[\d.]+$/.test(value)
    ? Number(value) * fontSizeOf(element)
    : pixels(value, owner, () => fontSizeOf(owner));
  return length === undefined ? plainValue(element, 'line-height') : inPixels(length);
}

/** An axis that scrolls makes the other scroll too. @param {TreeNode} element @param {string} name */
function computedOverflow(element, name) {
  const [own, other] = [name, name === 'overflow-x' ? 'overflow-y' : 'overflow-x'].map((each) =>
    plainValue(element, each),
  );
  if (other === 'visible' || other === 'clip') return own;
  return { visible: 'auto', clip: 'hidden' }[own] ?? own;
}

/** @type {[RegExp, (element: TreeNode, name: string) => string][]} */
const OWN_RULES = [
  [/^display$/, computedDisplay],
  [/^(width|height)$/, computedSize],
  [/^(top|right|bottom|left)$/, computedInset],
  [/^font-size$/, computedFontSize],
  [/^line-height$/, computedLineHeight],
  [/^overflow-[xy]$/, computedOverflow],
  [
    /^(margin|padding)-(top|right|bottom|left)$/,
    (element, name) =>
      ownValue(element, name)?.endsWith('%')
        ? inPixels(lengthOf(element, name) ?? 0)
        : plainValue(element, name),
  ],
  [
    /^min-(width|height)$/,
    (element, name) => (isItem(element) && !ownValue(element, name) ? 'auto' : plainValue(element, name)),
  ],
  [
    /^border-(top|right|bottom|left)-width$/,
    (element, name) => {
      const side = name.split('-')[1];
      return plainValue(element, `border-${side}-style`) === 'none'
        ? '0px'
        : inPixels(borderWidthOf(element, side));
    },
  ],
  [
    /^font-weight$/,
    (element, name) =>
      ({ bold: '700', normal: '400' })[specifiedValue(element, name).value] ?? plainValue(element, name),
  ],
  [
    /^transform$/,
    (element) => {
      const matrix = matrixOf(element);
      return matrix && isRendered(element) ? `matrix(${matrix.map(sixDigits).join(', ')})` : 'none';
    },
  ],
];

/** @param {TreeNode} element @param {string} longhand */
function longhandValue(element, longhand) {
  const name = physicalNameOf(longhand);
  return (OWN_RULES.find((rule) => rule[0].test(name))?.[1] ?? plainValue)(element, name);
}

/** @param {TreeNode} element @param {string} name @returns {string} */
export function computedValue(element, name) {
  if (!element.isConnected || !isProperty(name)) return '';
  beginReading(`the computed ${name}`);
  if (name.startsWith('--')) return customValue(element, name) ?? '';
  const longhands = longhandsOf(name);
  /** @param {string[]} names */
  const valuesOf = (names) => names.map((each) => longhandValue(element, each));
  if (longhands.length === 1 || REPEATS.test(name)) return withoutRepeats(valuesOf(longhands));
  if (IS_LINE.test(name) && name !== 'outline') {
    const parts = ['-width', '-style', '-color'].map((part) =>
      withoutRepeats(valuesOf(longhands.filter((each) => each.endsWith(part) && !each.includes('image')))),
    );
    return parts.some((part) => part.replace(/\(.*?\)/g, '').includes(' ')) ? '' : parts.join(' ');
  }
  const pair = name === 'white-space' ? valuesOf(longhands).join(' ') : '';
  const keyword = Object.keys(WHITE_SPACE).find((each) => WHITE_SPACE[each] === pair);
  if (!keyword) refuseReading('how a shorthand is written');
  return keyword ?? '';
}
