// Parses the longhands that layout and painting use.

import { parseColor } from './colors.js';
import { camelCase, partsOf } from './css.js';
import { parseDimension, parseLength, snapped } from './lengths.js';
import { parseAreas, parseTracks } from './tracks.js';
import { parseTransform } from './transforms.js';

/** @import { Fields, InheritedFields, Length, Style } from './types' */
/** @typedef {(value: string) => unknown} Parser It gives undefined for what is not simulated. */

const SIDES = ['top', 'right', 'bottom', 'left'];
const CONTENT_SIZE = 'min-content|max-content|fit-content';
const ALIGNMENT = 'normal|stretch|center|(flex-|self-)?(start|end)|left|right|(first )?baseline';

/** @type {InheritedFields} */
export const INHERITED_FIELDS = {
  borderCollapse: 'separate',
  borderSpacingX: 0,
  borderSpacingY: 0,
  color: [0, 0, 0, 1],
  direction: 'ltr',
  isBold: false,
  isMonospace: false,
  letterSpacing: 0,
  lineHeight: 'normal',
  listStylePosition: 'outside',
  listStyleType: 'disc',
  pointerEvents: 'auto',
  textAlign: 'start',
  // It is not inherited, but is drawn through the children.
  textDecorationLine: 'none',
  textIndent: 0,
  textTransform: 'none',
  textWrapMode: 'wrap',
  visibility: 'visible',
  whiteSpaceCollapse: 'collapse',
};

/** The prototype of every style. `define` fills it in. */
export const INITIAL = /** @type {Fields & Record<string, unknown>} */ ({ ...INHERITED_FIELDS });

/** @type {Record<string, {field: string, parse: Parser} | undefined>} By longhand. */
const READERS = Object.create(null);

/** @param {string} longhands @param {Parser} parse @param {string} [initial] Unless it is inherited. */
function define(longhands, parse, initial) {
  for (const pattern of longhands.split(' ')) {
    const [name, field] = pattern.split(':');
    for (const longhand of name.includes('*') ? SIDES.map((side) => name.replace('*', side)) : [name]) {
      READERS[longhand] = { field: field ?? camelCase(longhand), parse };
      if (initial !== undefined) INITIAL[camelCase(longhand)] = parse(initial) ?? undefined;
    }
  }
}

/** @param {string} keywords @returns {Parser} */
function oneOf(keywords) {
  const pattern = new RegExp(`^(${keywords})$`);
  return (value) => (pattern.test(value) ? value : undefined);
}

/** @param {string} keywords @returns {Parser} */
function lengthOr(keywords) {
  const asKeyword = oneOf(keywords);
  return (value) => {
    const length = parseLength(value);
    return typeof length === 'number' ? snapped(length) : (length ?? asKeyword(value));
  };
}

/** @param {string} value */
const asItIs = (value) => value;

/** @param {string} value */
function parseNumber(value) {
  const { number, unit } = parseDimension(value) ?? {};
  return number !== undefined && unit === '%' ? number / 100 : number;
}

/** @param {string} value */
function parseBorderWidth(value) {
  const width = { thin: 1, medium: 3, thick: 5 }[value] ?? parseLength(value);
  if (typeof width !== 'number') return undefined;
  return width > 0 ? Math.max(1, Math.floor(width)) : 0;
}

/** Null stands for the colour of the text. @param {string} value */
const parsePaint = (value) => (/^currentcolor$/i.test(value) ? null : parseColor(value));

/** @param {string} value */
function parseRatio(value) {
  const [width, height = 1] = value.replace('auto', '').split('/').map(Number);
  return Number.isFinite(width / height) ? width / height : undefined;
}

/** @param {string} value @returns {Length | undefined} */
function parseLineHeight(value) {
  const { number = 0, unit } = parseDimension(value) ?? {};
  return unit === '' ? (size) => size * number : value === 'normal' ? value : parseLength(value);
}

/** @param {string} value */
function parseOrigin(value) {
  const [first, second = 'center'] = partsOf(value);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const lengths = (isSwapped ? [second, first] : [first, second]).map((part) =>
    parseLength({ left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' }[part] ?? part),
  );
  return lengths.includes(undefined) ? undefined : lengths;
}

/** @param {string} name @returns {Parser} */
const asCallOf = (name) => (value) =>
  parseTransform(value === 'none' ? value : `${name}(${partsOf(value).join()})`);

define(
  'display',
  oneOf(
    'none|contents|inline|list-item|flow-root|(inline-)?(block|flex|grid|table)|table-(row|cell|caption|column(-group)?|(row|header|footer)-group)',
  ),
  'inline',
);
define('position', asItIs, 'static');
define('box-sizing', oneOf('(content|border)-box'), 'content-box');
define('*', lengthOr('auto'), 'auto');
define('margin-*', lengthOr('auto'), '0');
define('padding-*', lengthOr(''), '0');
define('width height min-width min-height', lengthOr(`auto|${CONTENT_SIZE}`), 'auto');
define('max-width max-height', lengthOr(`none|${CONTENT_SIZE}`), 'none');
define('aspect-ratio', parseRatio, 'auto');
define('border-*-width', parseBorderWidth, 'medium');
define('border-*-style', asItIs, 'none');
define('border-*-color', parsePaint, 'currentcolor');
define('border-top-left-radius', (value) => parseLength(partsOf(value)[0]), '0');
define('overflow-x overflow-y', oneOf('visible|hidden|clip|scroll|auto'), 'visible');
define('scroll-behavior', asItIs, 'auto');

define('flex-direction', oneOf('(row|column)(-reverse)?'), 'row');
define('flex-wrap', oneOf('nowrap|wrap(-reverse)?'), 'nowrap');
define('flex-basis', lengthOr(`auto|content|${CONTENT_SIZE}`), 'auto');
define('flex-grow order', parseNumber, '0');
define('flex-shrink opacity', parseNumber, '1');
define('row-gap column-gap', lengthOr('normal'), 'normal');
define('align-content justify-content', oneOf(`${ALIGNMENT}|space-(between|around|evenly)`), 'normal');
define('align-items justify-items', oneOf(ALIGNMENT), 'normal');
define('align-self justify-self', oneOf(`auto|${ALIGNMENT}`), 'auto');
define('grid-template-rows grid-template-columns', parseTracks, 'none');
define('grid-auto-rows grid-auto-columns', parseTracks, 'auto');
define('grid-template-areas', parseAreas, 'none');
define('grid-auto-flow', oneOf('(row|column)( dense)?|dense'), 'row');
define(
  'grid-row-start grid-row-end grid-column-start grid-column-end',
  oneOf('(span )?-?\\d{1,3}|[a-zA-Z_][\\w-]*'),
  'auto',
);

define('transform', parseTransform, 'none');
for (const name of ['translate', 'rotate', 'scale']) define(name, asCallOf(name), 'none');
define('transform-origin', parseOrigin, '50% 50%');
define('z-index', (value) => (value === 'auto' ? null : parseNumber(value)), 'auto');
define('background-color', parsePaint, 'transparent');
define(
  'background-image',
  (value) =>
    value
      .match(/#\w+|\w+\([^()]*\)|[a-z]+/gi)
      ?.map(parseColor)
      .find(Boolean) ?? null,
  'none',
);
define('vertical-align', lengthOr('baseline|top|bottom|middle|sub|super|text-top|text-bottom'), 'baseline');

define('color', parseColor);
define('font-weight:isBold', (value) => value.startsWith('bold') || Number(value) >= 600);
define('font-family:isMonospace', (value) => /mono|courier|consolas|menlo/i.test(value));
define('line-height', parseLineHeight);
define('letter-spacing', (value) => Number.parseFloat(value) || 0);
define('text-indent', lengthOr(''));
define(
  '-webkit-border-horizontal-spacing:borderSpacingX -webkit-border-vertical-spacing:borderSpacingY',
  Number.parseFloat,
);
define('direction', oneOf('ltr|rtl'));
define('visibility pointer-events border-collapse list-style-type list-style-position', asItIs);
define('text-align text-transform text-decoration-line text-wrap-mode white-space-collapse', asItIs);

/** Sets the longhand's field, if it has one. False if its value is not simulated.
 * @param {Style} style @param {string} longhand @param {string} value */
export function readField(style, longhand, value) {
  const reader = READERS[longhand];
  if (!reader) return true;
  const parsed = value === 'initial' ? (INITIAL[reader.field] ?? null) : reader.parse(value);
  if (parsed !== undefined)
    /** @type {Record<string, unknown>} */ (/** @type {object} */ (style))[reader.field] =
      parsed ?? undefined;
  return parsed !== undefined;
}

/** @param {string} line @param {number} width */
const widthOfLine = (line, width) => (line === 'none' || line === 'hidden' ? 0 : width);

/** Works out the fields that follow from several longhands. @param {Style} style */
export function completeFields(style) {
  const margin = {
    top: style.marginTop,
    right: style.marginRight,
    bottom: style.marginBottom,
    left: style.marginLeft,
  };
  const padding = {
    top: style.paddingTop,
    right: style.paddingRight,
    bottom: style.paddingBottom,
    left: style.paddingLeft,
  };
  style.margin = margin;
  style.padding = padding;
  style.border = {
    top: widthOfLine(style.borderTopStyle, style.borderTopWidth),
    right: widthOfLine(style.borderRightStyle, style.borderRightWidth),
    bottom: widthOfLine(style.borderBottomStyle, style.borderBottomWidth),
    left: widthOfLine(style.borderLeftStyle, style.borderLeftWidth),
  };
  /** @param {import('./types').Sides<Length>} sides */
  const areFixed = ({ top, right, bottom, left }) =>
    typeof top !== 'function' &&
    typeof right !== 'function' &&
    typeof bottom !== 'function' &&
    typeof left !== 'function';
  style.hasFixedEdges = areFixed(margin) && areFixed(padding);
  style.isOutOfFlow = style.position === 'absolute' || style.position === 'fixed';
  style.transforms = style.translate.concat(style.rotate, style.scale, style.transform);
  if (style.overflowX === style.overflowY) return;
  // An axis that scrolls makes the other scroll too.
  for (const [own, other] of /** @type {const} */ ([
    ['overflowX', 'overflowY'],
    ['overflowY', 'overflowX'],
  ])) {
    if (style[other] !== 'visible' && style[other] !== 'clip')
      style[own] = { visible: 'auto', clip: 'hidden' }[style[own]] ?? style[own];
  }
}
