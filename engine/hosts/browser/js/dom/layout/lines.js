// Text and inline boxes, in lines. https://drafts.csswg.org/css2/#line-height

import { resolve } from '../style/lengths.js';
import { sharesMargins } from './block.js';
import { metricsOf } from './font.js';
import { layOutAtWidth } from './layout.js';
import { contributionOf, insetOf, place, resolveEdges, shrunkWidth, X, Y } from './sizes.js';
import { breakLines, tokensOf } from './tokens.js';

/** @import { Algorithm, Box, Space } from './types' */
/** @import { Line } from './tokens.js' */
/** @typedef {{above: number, below: number}} Extent From a baseline. */

const HALF_X_HEIGHT = 0.26;

/** With its margins. @param {Box} atom @returns {Extent} */
function extentOfAtom(atom) {
  const isBlock = atom.kind === 'block' || atom.kind === 'lines';
  const isButton = atom.node?.tag === 'button';
  const ofContent = isButton ? atom.height - atom.frameHeight + insetOf(atom, Y) : undefined;
  const baseline = isBlock
    ? atom.scrolls && !isButton
      ? undefined
      : (atom.lastBaseline ?? ofContent)
    : atom.baseline;
  const whole = atom.height + atom.marginHeight;
  const above =
    baseline === undefined
      ? isBlock || atom.kind === 'replaced'
        ? whole
        : whole - atom.margin.bottom
      : atom.margin.top + baseline;
  return { above, below: whole - above };
}

/** How far above the line's baseline its own is. @param {Box} box @param {Box} container @returns {number} */
function riseOf(box, container) {
  const { parent, style } = box;
  if (box === container || !parent) return 0;
  const inherited = riseOf(parent, container);
  if (style.verticalAlign === 'baseline') return inherited;
  const { above, below } = box.kind === 'inline' ? metricsOf(style) : extentOfAtom(box);
  const { ascent, descent } = metricsOf(parent.style);
  const { size } = parent.style.font;
  /** @type {Record<string, number | undefined>} */
  const rises = {
    middle: size * HALF_X_HEIGHT - (above - below) / 2,
    sub: -size / 5 - 1,
    super: size / 3 + 1,
    'text-top': ascent - above,
    'text-bottom': below - descent,
  };
  return inherited + (resolve(style.verticalAlign, above + below) ?? rises[String(style.verticalAlign)] ?? 0);
}

/** @param {Box} box */
const clingsToEdge = ({ style }) => style.verticalAlign === 'top' || style.verticalAlign === 'bottom';

/** Undefined if the line holds nothing, and so takes no room.
 * @param {Line} line @param {Box[]} open The inline boxes that it starts in. @param {Box} container @returns {Extent | undefined} */
function extentOfLine({ tokens }, open, container) {
  const { above, below } = metricsOf(container.style);
  const line = { above, below };
  /** @param {Box} box @param {Extent} extent */
  function include(box, extent) {
    const rise = riseOf(box, container);
    line.above = Math.max(line.above, extent.above + rise);
    line.below = Math.max(line.below, extent.below - rise);
  }
  /** @type {Box[]} */
  const clinging = [];
  let isEmpty = true;
  for (const box of open) include(box, metricsOf(box.style));
  for (const { kind, box, width } of tokens) {
    isEmpty &&= kind === 'anchor' || ((kind === 'open' || kind === 'close') && width === 0);
    if (kind === 'open') include(box, metricsOf(box.style));
    else if (kind === 'atom' && clingsToEdge(box)) clinging.push(box);
    else if (kind === 'atom') include(box, extentOfAtom(box));
  }
  for (const box of clinging) {
    const lack = Math.max(box.height + box.marginHeight - line.above - line.below, 0);
    line[box.style.verticalAlign === 'top' ? 'below' : 'above'] += lack;
  }
  return isEmpty ? undefined : line;
}

/** Puts the tokens of one line after another in their places. */
class LineWriter {
  /** @param {Box} container @param {Space} space */
  constructor(container, space) {
    this.container = container;
    this.space = space;
    /** @type {Box[]} The inline boxes that the pen is in. */
    this.open = [];
    this.x = 0;
    this.top = insetOf(container, Y);
    this.baseline = 0;
    this.bottom = 0;
  }

  /** @param {Box} box A text, or an inline box. @param {number} x */
  beginPiece(box, x) {
    const { ascent, descent } = metricsOf(box.style);
    const y = this.baseline - riseOf(box, this.container) - ascent - insetOf(box, Y);
    const piece = { x, y, width: 0, height: ascent + descent + box.frameHeight, text: '' };
    box.pieces?.push(piece);
    return piece;
  }

  /** @param {Box} box @param {number} right */
  endPiece({ pieces = [] }, right) {
    const piece = pieces[pieces.length - 1];
    piece.width = right - piece.x;
  }

  /** @param {Box} atom */
  placeAtom(atom) {
    const { verticalAlign } = atom.style;
    let y = this.baseline - riseOf(atom, this.container) - extentOfAtom(atom).above;
    if (verticalAlign === 'top') y = this.top;
    if (verticalAlign === 'bottom') y = this.bottom - atom.height - atom.marginHeight;
    place(atom, this.x + atom.margin.left, y + atom.margin.top, this.space.width, this.space.room);
  }

  /** A block would have begun a new line. @param {Box} box @param {boolean} followsContent */
  placeAnchor(box, followsContent) {
    const isInline = box.style.display.startsWith('inline');
    const x = isInline ? this.x : insetOf(this.container, X);
    box.anchor = {
      x,
      y: !isInline && followsContent ? this.bottom : this.top,
      width: 0,
      height: 0,
      alongX: 0,
      alongY: 0,
    };
  }

  /** @param {Line} line @param {number} left @returns {boolean} False if it holds nothing. */
  write(line, left) {
    const { tokens } = line;
    const extent = extentOfLine(line, this.open, this.container);
    const { above = 0, below = 0 } = extent ?? {};
    this.x = left;
    this.baseline = this.top + above;
    this.bottom = this.baseline + below;
    for (const box of this.open) this.beginPiece(box, left);
    const last = tokens.findLastIndex(({ kind }) => kind === 'word' || kind === 'atom');
    /** @type {import('./types').Piece | undefined} */
    let piece;
    for (let at = 0; at < tokens.length; at++) {
      const { kind, box, text } = tokens[at];
      const width = kind === 'space' && at > last ? 0 : tokens[at].width;
      if (box.kind === 'text' || kind === 'break') {
        if (!piece || tokens[at - 1].box !== box) piece = this.beginPiece(box, this.x);
        piece.text += text;
        piece.width += width;
      } else if (kind === 'open') {
        this.open.push(box);
        this.beginPiece(box, this.x + box.margin.left);
      } else if (kind === 'close') {
        this.endPiece(this.open.pop() ?? box, this.x + width - box.margin.right);
      } else if (kind === 'atom') {
        this.placeAtom(box);
      } else {
        this.placeAnchor(box, this.x > left);
      }
      this.x += width;
    }
    for (const box of this.open) this.endPiece(box, this.x);
    this.top = this.bottom;
    return extent !== undefined;
  }
}

/** Their pieces are placed from the corner of the block around them. @param {Box} box @param {Space} space */
function clearPieces(box, space) {
  for (const child of box.children) {
    if (child.kind !== 'text' && child.kind !== 'inline' && child.kind !== 'break') continue;
    child.pieces = [];
    child.hasNews = true;
    child.reach = undefined;
    child.width = child.height = 0;
    place(child, 0, 0, space.width, space.room);
    clearPieces(child, space);
  }
}

/** @param {import('../style/types').Style} style */
function shareBeforeLine({ textAlign, direction }) {
  if (textAlign.endsWith('center')) return 0.5;
  const farEnd = direction === 'rtl' ? 'start' : 'end';
  return textAlign === 'right' || textAlign === farEnd ? 1 : 0;
}

/** @param {Box} box @param {Space} space */
function layOutLines(box, space) {
  const { width, room } = space;
  const tokens = tokensOf(box, width, (atom) => {
    resolveEdges(atom, width);
    layOutAtWidth(atom, shrunkWidth(atom, width, room), room);
    return atom.width + atom.marginWidth;
  });
  clearPieces(box, space);
  const writer = new LineWriter(box, space);
  let indent = resolve(box.style.textIndent, width) ?? 0;
  for (const line of breakLines(tokens, width, indent)) {
    const left = insetOf(box, X) + indent + Math.max(width - line.width, 0) * shareBeforeLine(box.style);
    indent = 0;
    if (!writer.write(line, left)) continue;
    box.baseline ??= writer.baseline;
    box.lastBaseline = writer.baseline;
  }
  box.isEmpty =
    box.baseline === undefined &&
    box.frameHeight === 0 &&
    (space.height ?? space.least) === 0 &&
    sharesMargins(box);
  return writer.top - insetOf(box, Y);
}

/** @param {Box} box @param {'least' | 'most'} which */
function widestLine(box, which) {
  const tokens = tokensOf(box, 0, (atom) => contributionOf(atom)[which]);
  const lines = breakLines(
    tokens,
    which === 'most' ? Infinity : -Infinity,
    resolve(box.style.textIndent, 0) ?? 0,
  );
  return Math.ceil(64 * lines.reduce((widest, { width }) => Math.max(widest, width), 0)) / 64;
}

/** @type {Algorithm} */
export const LINES = {
  layOut: layOutLines,
  measure: (box) => ({ least: widestLine(box, 'least'), most: widestLine(box, 'most') }),
};
