// Tells the picture (picture.h) about the boxes that have changed.

import { natives } from '../../natives.js';
import { inputType, isButton, isChecked, isDisabled, optionText, shownText } from '../input/controls.js';
import { focusedElement } from '../input/focus.js';
import { packColor } from '../style/colors.js';
import { resolve } from '../style/lengths.js';
import { IDENTITY } from '../style/transforms.js';
import { elementWithId } from '../tree/ids.js';
import { sectionOfDocument } from '../tree/tree.js';
import { windowBoxes } from './box.js';
import { firstDoubt } from './doubts.js';
import { metricsOf, widthOfText } from './font.js';
import { ownTransformOf } from './geometry.js';
import { isCutShort } from './limits.js';
import { scrollSizeOf, takesWheel } from './scrolling.js';
import { insetOf, X, Y } from './sizes.js';

/** @import { BoxFlag, BoxKind } from '../../../../../enums' */
/** @import { Color } from '../style/colors.js' */
/** @import { Style } from '../style/types' */
/** @import { TreeNode } from '../tree/tree.js' */
/** @import { Box } from './types' */

const LONGEST_VALUE = 600;
const NOWHERE = [0, 0, 0, 0];
/** @type {Color} */
const WHITE = [255, 255, 255, 1];

/** @type {Record<string, BoxKind | undefined>} By an input's type, or by tag. */
const KINDS = Object.assign(Object.create(null), {
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  input: 'field',
  textarea: 'textArea',
  select: 'list',
  option: 'option',
  progress: 'bar',
  meter: 'bar',
});

/** A gradient is drawn as its first colour. @param {Style} style */
export const fillOf = (style) => style.backgroundImage ?? style.backgroundColor ?? style.color;

/** The background of the root, or else of the body, is the window's. */
function backdrop() {
  const body = sectionOfDocument('body');
  return [body?.parent, body].find((element) => element?.style && fillOf(element.style)[3] > 0);
}

/** @param {Box} box @returns {BoxKind} */
function kindOf({ kind, node }) {
  if (kind === 'text' || kind === 'break') return 'text';
  if (!node || (kind !== 'replaced' && node.tag !== 'button' && node.tag !== 'option')) return 'plain';
  return isButton(node) ? 'button' : (KINDS[inputType(node)] ?? KINDS[node.tag] ?? 'image');
}

/** @param {Box} box */
const takesOrder = ({ style, parent }) =>
  style.position !== 'static' || parent?.kind === 'flex' || parent?.kind === 'grid';

/** @param {Box} box @returns {BoxFlag[]} */
function flagsOf(box) {
  const { style, node, kind } = box;
  /** @type {BoxFlag[]} */
  const flags = [];
  if (style.visibility !== 'visible') flags.push('invisible');
  if (style.pointerEvents === 'none') flags.push('untouchable');
  if (style.isBold) flags.push('bold');
  if (style.isMonospace) flags.push('code');
  if (style.textDecorationLine.includes('underline')) flags.push('underlined');
  if (style.textDecorationLine.includes('line-through')) flags.push('struck');
  if (kind === 'text') return flags;

  const isolates =
    style.opacity < 1 ||
    style.transforms.length > 0 ||
    node?.motions !== undefined ||
    style.position === 'fixed' ||
    style.position === 'sticky' ||
    (style.zIndex !== undefined && takesOrder(box));
  if (isolates) flags.push('isolates');
  if (isolates || style.position !== 'static') flags.push('layered');
  if (box.clips) flags.push('clips');
  if (takesWheel(box, 'overflowY') || takesWheel(box, 'overflowX')) flags.push('scrolls');
  if (box.parent?.kind === 'row') flags.push('cell');
  else if (kind !== 'inline' && box.parent?.kind !== 'lines' && box.parent?.kind !== 'inline')
    flags.push('ownLine');
  if (style.borderTopStyle === 'dashed' || style.borderTopStyle === 'dotted') flags.push('dashed');
  if (node && isChecked(node)) flags.push('checked');
  if (node && isDisabled(node)) flags.push('disabled');
  if (node && node === focusedElement()) flags.push('focused');
  return flags;
}

/** @param {TreeNode} element */
function ownSelectorOf(element) {
  const { id = '' } = element.attributes;
  if (/^[a-z_][\w-]*$/i.test(id) && elementWithId(id) === element) return `#${id}`;
  return element.tag === 'html' || element.tag === 'body' ? element.tag : '';
}

/** @param {Box} box @returns {Color} */
function paintOf(box) {
  const { node, style } = box;
  const lender = !box.parent || node?.tag === 'html' || node?.tag === 'body' ? backdrop() : undefined;
  if (!box.parent) return lender?.style ? fillOf(lender.style) : WHITE;
  return lender && lender === node ? NOWHERE : fillOf(style);
}

/** @param {Box} box */
function dress(box) {
  const { style, node } = box;
  const { border, color } = style;
  const element = node?.tag && !node.pseudo && box.kind !== 'break' ? node : undefined;
  const kind = kindOf(box);
  const flags = flagsOf(box);
  let text = !element || kind === 'plain' ? '' : kind === 'option' ? optionText(element) : shownText(element);
  if (text === '' && kind !== 'plain' && element?.attributes.placeholder) {
    text = element.attributes.placeholder;
    flags.push('placeholder');
  }
  // Chromium draws a control's own border thinner than it lays it out.
  const isNative = kind !== 'plain' && /^(in|out)set$/.test(style.borderTopStyle);
  const colors = [
    style.borderTopColor,
    style.borderRightColor,
    style.borderBottomColor,
    style.borderLeftColor,
  ];
  const look = {
    kind,
    tag: element?.tag ?? '',
    type: element?.tag === 'input' ? inputType(element) : '',
    text: text.slice(-LONGEST_VALUE),
    selector: element ? ownSelectorOf(element) : '',
    order: takesOrder(box) ? (style.zIndex ?? 0) : 0,
    opacity: Math.min(Math.max(style.opacity, 0), 1),
    radius: (resolve(style.borderTopLeftRadius, Math.min(box.width, box.height)) ?? 0) || (isNative ? 2 : 0),
    fontSize: style.font.size,
    fill: packColor(paintOf(box)),
    ink: packColor(color),
    borders: isNative ? [1, 1, 1, 1] : [border.top, border.right, border.bottom, border.left],
    borderColors: colors.map((each) => packColor(each ?? color)),
  };
  natives().dressBox(box.id, look, flags, node?.motions ?? []);
}

/** @param {Box} box */
function describePlace(box) {
  const size = box.scrolls ? scrollSizeOf(box) : undefined;
  const { border } = box.style;
  natives().placeBox(
    box.id,
    box.container?.id ?? 0,
    [box.x, box.y, box.width, box.height],
    box.style.transforms.length === 0 ? IDENTITY : ownTransformOf(box),
    size
      ? [
          box.scrollX,
          box.scrollY,
          size.width + border.left + border.right,
          size.height + border.top + border.bottom,
        ]
      : NOWHERE,
  );
  box.shownX = box.x;
  box.shownY = box.y;
}

/** It hangs before the item's first line. @param {Box} marker @param {Box} item */
function placeMarker(marker, item) {
  const text = marker.node?.data ?? '';
  const { ascent, descent, above } = metricsOf(marker.style);
  const width = widthOfText(text, marker.style);
  const baseline = item.baseline ?? insetOf(item, Y) + above;
  marker.pieces = [
    {
      x: insetOf(item, X) - item.padding.left - width - 2,
      y: baseline - ascent,
      width,
      height: ascent + descent,
      text,
    },
  ];
  describe(marker);
}

/** @param {Box} box */
function describe(box) {
  const { id, marker, pieces = [] } = box;
  box.hasNews = false;
  describePlace(box);
  if (box.needsDress || typeof box.style.borderTopLeftRadius === 'function' || box.showsClip !== box.clips)
    dress(box);
  box.showsClip = box.clips;
  if (box.pieces) {
    const shown = box.kind === 'inline' || box.kind === 'text' || box.kind === 'break' ? pieces : [];
    // The pieces of a text are placed from its container.
    const [x, y] = box.kind === 'inline' ? [0, 0] : [box.x, box.y];
    natives().setPieces(
      id,
      shown.map((piece) => [x + piece.x, y + piece.y, piece.width, piece.height]),
      shown.map(({ text }) => text),
    );
  }
  const children = box.node?.tag === 'option' ? [] : box.children;
  if (box.needsList) {
    const listed = marker ? [marker, ...children] : children;
    natives().setChildren(
      id,
      listed.map((child) => child.id),
      listed.map(({ number }) => number),
    );
  }
  box.needsDress = box.needsList = false;
  if (marker) placeMarker(marker, box);
  for (const child of children) {
    if (child.hasNews) describe(child);
    else if (child.x !== child.shownX || child.y !== child.shownY) describePlace(child);
  }
}

/** The layout must be up to date. @returns {boolean} Whether anything has changed. */
export function describePage() {
  const { screen } = windowBoxes();
  if (!screen.hasNews) return false;
  screen.needsDress = true;
  describe(screen);
  natives().describePage(screen.id, firstDoubt() ?? '', isCutShort());
  return true;
}

/** @param {Box} box @param {number} id @returns {Box | undefined} */
function findBox(box, id) {
  if (box.id === id || box.marker?.id === id) return box;
  for (const child of box.children) {
    const found = findBox(child, id);
    if (found) return found;
  }
  return undefined;
}

/** The element's that is in front at that point of the window. The layout must be up to date. @param {number} x @param {number} y */
export function boxAt(x, y) {
  const { screen, viewport } = windowBoxes();
  const hadNews = describePage();
  // The next frame must still know that it has something to paint.
  screen.hasNews = hadNews;
  let box = findBox(screen, natives().nodeAt(x, y));
  if (box === screen || box === viewport) return viewport.children[0];
  while (box && (!box.node?.tag || box.node.pseudo)) box = box.parent;
  return box;
}
