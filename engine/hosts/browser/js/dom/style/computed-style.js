// https://drafts.csswg.org/cssom/#resolved-values. A value is given only if it is known to be Chromium's.

import { boxToMeasure, forceStyle, refuseReading } from '../frame/reading.js';
import { inputType, isButton, isDisabled } from '../input/controls.js';
import { insetsOf } from '../layout/positioned.js';
import { isElement } from '../tree/tree.js';
import { declarationsFor } from './cascade.js';
import { formatColor, parseColor } from './colors.js';
import { camelCase, itemsOf, sixDigits } from './css.js';
import { parseDimension, resolve } from './lengths.js';
import { cssValues, isKeptAsItIs, isProperty, longhandsOf, physicalNameOf, targetsOf } from './properties.js';
import { styleOf } from './restyle.js';
import { styleSheets } from './sheets.js';
import { IS_LINE, REPEATS, WHITE_SPACE, withoutRepeats } from './shorthands.js';
import { matrixOf } from './transforms.js';

/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Side } from './types' */

/** @type {[control: RegExp, property: RegExp, value: string][]} What a browser computes for a control that is enabled. */
const OF_CONTROLS = [
  [/^(button|field|textarea|select)$/, /^color$/, 'black'],
  [/^button$/, /^background-color$/, '#efefef'],
  [/^(field|textarea)$/, /^background-color$/, 'white'],
  [/^(button|field)$/, /^margin-/, '0px'],
  [/^field$/, /^box-sizing$/, 'content-box'],
  [/^(button|field)$/, /^border-\w+-width$/, '2px'],
  [/^(textarea|select)$/, /^border-\w+-width$/, '1px'],
  [/^select$/, /^opacity$/, '1'],
];
const FIELD_TYPES = /^(text|password|email|url|tel|number)$/;
const IS_LIST = /^(transition|animation)-/;

/** What the program reads, for a refusal. */
let reading = '';

/** @param {string} cause */
const refuse = (cause) => refuseReading(reading, cause);

/** @param {number} length */
const inPixels = (length) => `${sixDigits(length)}px`;

/** @param {TreeNode} element */
const parentOf = ({ parent }) => (parent && isElement(parent) ? parent : undefined);

/** @param {TreeNode} element */
const kindOfControl = (element) =>
  isButton(element) ? 'button' : FIELD_TYPES.test(inputType(element)) ? 'field' : element.tag;

/** With the browser's own sheet, as far as that is simulated. @param {TreeNode} element @param {string} name */
function ownValue(element, name) {
  const style = styleOf(element);
  if (style.doubts[name]) refuse(style.doubts[name]);
  const isRestyled = ` ${cssValues().restyled[element.tag]} `.includes(` ${name} `);
  if (!isRestyled || style.values[name] !== element.baseStyle?.values[name]) return style.values[name];
  const winner = declarationsFor(element).findLast((each) => targetsOf(each).includes(name));
  if (winner && !winner.isRough) return style.values[name];
  const kind = isDisabled(element) ? '' : kindOfControl(element);
  const known = OF_CONTROLS.find((row) => row[0].test(kind) && row[1].test(name));
  if (!known) refuse(`the browser's own style for <${element.tag}>`);
  return known?.[2];
}

/** After inheritance. @param {TreeNode} element @param {string} name @returns {string} */
function specifiedValue(element, name) {
  const value = ownValue(element, name);
  const parent = parentOf(element);
  const inherits = name.startsWith('--') || cssValues().longhands[name]?.[1];
  return value ?? (inherits && parent ? specifiedValue(parent, name) : 'initial');
}

/** Written as Chromium would write it. @param {string} value @param {string} name */
function canonical(value, name) {
  if (isKeptAsItIs(name, value) && !/^[\d.-]/.test(value)) return value;
  const color = parseColor(value);
  if (color) return formatColor(color);
  if (value === '0' && !isKeptAsItIs(name, value)) return '0px';
  const { number, unit } = parseDimension(value) ?? {};
  return number === undefined ? value.toLowerCase() : sixDigits(number) + unit;
}

/** For a property with no rule of its own. @param {TreeNode} element @param {string} name @returns {string} */
function plainValue(element, name) {
  const value = specifiedValue(element, name);
  const initial = cssValues().longhands[name]?.[0];
  if (value === 'initial' && !initial) refuse('layout');
  const items = IS_LIST.test(name) ? itemsOf(value) : [value];
  const all = value === 'initial' ? [initial ?? ''] : items.map((item) => canonical(item, name));
  if (all[0] === 'currentcolor') return plainValue(element, 'color');
  if (all.some((each) => each !== initial && !isKeptAsItIs(name, each))) refuse(`${name}: ${value}`);
  return all.join(', ');
}

/** Whether its parent is a flex or grid container. @param {TreeNode} element */
const isItem = (element) => /flex|grid/.test(styleOf(element.parent).display);

/** @param {TreeNode} element */
function computedDisplay(element) {
  const display = ownValue(element, 'display') ?? 'inline';
  const isLifted = styleOf(element).isOutOfFlow || plainValue(element, 'float') !== 'none';
  if (display !== styleOf(element).display) refuse(`display: ${display}`);
  if (!isLifted && !isItem(element) && parentOf(element)) return display;
  return /^(inline|table-.*)$/.test(display) ? 'block' : display.replace('inline-', '');
}

/** @param {TreeNode} element @param {string} name */
function computedSize(element, name) {
  const size = name === 'width' ? name : 'height';
  const box = boxToMeasure(element, reading, size);
  if (!box || box.kind === 'inline') return ownValue(element, name) ? plainValue(element, name) : 'auto';
  const frame = size === 'width' ? box.frameWidth : box.frameHeight;
  return inPixels(box[size] - (box.style.boxSizing === 'border-box' ? 0 : frame));
}

/** That of a positioned box is resolved by layout, unless it is a length. @param {TreeNode} element @param {string} name */
function computedInset(element, name) {
  const value = plainValue(element, name);
  if (value.endsWith('px') || /static|sticky/.test(styleOf(element).position)) return value;
  const box = boxToMeasure(element, reading);
  return box ? inPixels(insetsOf(box)[/** @type {Side} */ (name)]) : value;
}

/** @param {TreeNode} element @param {string} name */
function computedSpacing(element, name) {
  const value = ownValue(element, name) ?? '0px';
  const box = value === 'auto' || value.includes('%') ? boxToMeasure(element, reading) : undefined;
  if (!box) return plainValue(element, name);
  const [part, side] = /** @type {['margin' | 'padding', Side]} */ (name.split('-'));
  if (value === 'auto' && (isItem(element) || box.style.isOutOfFlow)) refuse(`${name}: auto`);
  return inPixels(box[part][side]);
}

/** @param {TreeNode} element */
function computedFontSize(element) {
  specifiedValue(element, 'font-size');
  return inPixels(styleOf(element).font.size);
}

/** @param {TreeNode} element */
function computedLineHeight(element) {
  const { lineHeight, font } = styleOf(element);
  specifiedValue(element, 'line-height');
  const length = typeof lineHeight === 'function' ? lineHeight(font.size) : resolve(lineHeight, 0);
  return length === undefined ? plainValue(element, 'line-height') : inPixels(length);
}

/** @param {TreeNode} element */
function computedTransform(element) {
  const value = ownValue(element, 'transform') ?? 'none';
  const { transform, transformDoubt } = styleOf(element);
  if (
    transformDoubt ||
    /rotate[xy]|[a-z](z|3d)\(/i.test(
      value.replace(/rotateZ|translateZ\(0(px)?\)|translate3d\([^)]*, 0(px)?\)/gi, ''),
    )
  )
    refuse(transformDoubt ?? `transform: ${value}`);
  if (transform.length === 0 || !element.style || element.style.display === 'none') return 'none';
  const size = (value.includes('%') && boxToMeasure(element, reading)) || { width: 0, height: 0 };
  return `matrix(${matrixOf(transform, size).map(sixDigits).join(', ')})`;
}

/** For a longhand whose field says it all. @param {TreeNode} element @param {string} name */
function fieldOf(element, name) {
  ownValue(element, name);
  return styleOf(element)[/** @type {'overflowX'} */ (camelCase(name))];
}

/** @type {[RegExp, (element: TreeNode, name: string) => string][]} */
const OWN_RULES = [
  [/^display$/, computedDisplay],
  [/^(width|height)$/, computedSize],
  [/^(top|right|bottom|left)$/, computedInset],
  [/^font-size$/, computedFontSize],
  [/^line-height$/, computedLineHeight],
  [/^overflow-[xy]$/, fieldOf],
  [/^(margin|padding)-(top|right|bottom|left)$/, computedSpacing],
  [/^transform$/, computedTransform],
  [
    /^min-(width|height)$/,
    (element, name) => (isItem(element) && !ownValue(element, name) ? 'auto' : plainValue(element, name)),
  ],
  [
    /^border-(top|right|bottom|left)-width$/,
    (element, name) => {
      ownValue(element, name);
      return inPixels(styleOf(element).border[/** @type {Side} */ (name.split('-')[1])]);
    },
  ],
  [
    /^font-weight$/,
    (element, name) =>
      ({ bold: '700', normal: '400' })[specifiedValue(element, name)] ?? plainValue(element, name),
  ],
];

/** @param {TreeNode} element @param {string} longhand */
function longhandValue(element, longhand) {
  const name = physicalNameOf(longhand);
  return (OWN_RULES.find((rule) => rule[0].test(name))?.[1] ?? plainValue)(element, name);
}

/** @param {TreeNode} element @param {string} name */
function customValue(element, name) {
  if (styleSheets().registered.includes(name)) refuse(`@property ${name}`);
  const value = specifiedValue(element, name);
  return value === 'initial' ? '' : value;
}

/** @param {TreeNode} element @param {string} name @returns {string} */
export function computedValue(element, name) {
  if (!element.isConnected || !isProperty(name)) return '';
  reading = `the computed ${name}`;
  forceStyle(/^(width|height)$/.test(name));
  const { unread } = styleSheets();
  if (unread) refuse(`the style sheet ${unread}`);
  if (name.startsWith('--')) return customValue(element, name);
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
  if (!keyword) refuse('how a shorthand is written');
  return keyword ?? '';
}
