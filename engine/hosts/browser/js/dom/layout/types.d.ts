// The tree that is laid out. Lengths are CSS pixels.

import type { Sides, Style } from '../style/types';
import type { TreeNode } from '../tree/tree.js';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** One line's share of a text or of an inline element. */
export interface Piece extends Rect {
  text: string;
}

/** How it places its children. A `block` holds blocks, and `lines` text and inline boxes. */
export type BoxKind =
  'block' | 'lines' | 'flex' | 'grid' | 'table' | 'rows' | 'row' | 'inline' | 'text' | 'break' | 'replaced';

/** Margins that touch. Together they are the largest plus the most negative. */
export interface Strut {
  positive: number;
  negative: number;
}

/** The widths at which it breaks every line that it can, and none. */
export interface Widths {
  least: number;
  most: number;
}

/** The content box that children are laid out in. */
export interface Space {
  width: number;
  /** Undefined if it follows the content, within the next two. */
  height: number | undefined;
  least: number;
  most: number;
  /** What 100% of height is, if anything. */
  room: number | undefined;
}

export interface Algorithm {
  /** Places the children, and returns the height that they take. */
  layOut(box: Box, space: Space): number;
  /** Of the content box. */
  measure(box: Box): Widths;
}

/** A word, or anything else that takes a place in a line. */
export interface Token {
  kind: 'word' | 'space' | 'break' | 'open' | 'close' | 'atom' | 'anchor';
  box: Box;
  text: string;
  width: number;
  mayBreakBefore: boolean;
  mayBreakAfter: boolean;
}

/** `x` and `y` are from the corner of its container, and the size is that of its border box. */
export interface Box extends Rect {
  id: number;
  /** None if no element or text made it. */
  node: TreeNode | undefined;
  style: Style;
  kind: BoxKind;
  parent: Box | undefined;
  /** Its parent, unless it is out of the flow. */
  container: Box | undefined;
  children: Box[];
  /** Of its element among the parent's, for :nth-child(). */
  number: number;
  /** A list item's bullet or number. */
  markerText?: Box;
  /** The same, if it hangs outside the item. */
  marker?: Box;
  /** The box that wraps the run of text which this one begins. */
  wrapper?: Box;
  /** What it cannot lay out, beside what its style says. */
  doubt?: string;

  // What its parent has resolved. An `auto` margin is 0 until it is shared out.
  margin: Sides;
  padding: Sides;
  frameWidth: number;
  frameHeight: number;
  marginWidth: number;
  marginHeight: number;
  /** What `position: relative` or `sticky` has added to its place. */
  shiftX: number;
  shiftY: number;
  /** Where it would be if it were in the flow, in its parent: an area, and how far along each side of that. */
  anchor?: Rect & { alongX: number; alongY: number };

  // What its layout has found.
  baseline: number | undefined;
  lastBaseline: number | undefined;
  /** The margins of its children that reach through its top and its bottom. */
  topStrut: Strut | undefined;
  bottomStrut: Strut | undefined;
  isEmpty: boolean;
  pieces?: Piece[];
  /** The boxes out of the flow whose container it is. */
  contained?: Box[];
  holdsPositioned: boolean;
  clips: boolean;
  scrolls: boolean;
  scrollX: number;
  scrollY: number;

  // What is kept from one layout to the next.
  isDirty: boolean;
  needsChildren: boolean;
  given?: { width: number; height?: number; isDefinite: boolean; least: number; most: number };
  /** Its left edge among blocks, and the layout that gave it. */
  flow?: { x: number; given: Box['given'] };
  /** What its blocks were last laid out in. */
  spaceKey?: string;
  widths?: Widths;
  measured?: { width: number; height: number };
  /** The far corner of all that it holds. */
  reach?: Point;
  words?: { data: string; key: string; tokens: Token[] };
  /** The style that its margins and padding were resolved for. */
  edgesOf?: Style;

  // What the picture has yet to hear.
  hasNews: boolean;
  needsDress: boolean;
  needsList: boolean;
  showsClip?: boolean;
  shownX: number;
  shownY: number;
}

/** The names that differ between the two directions. */
export interface Axis {
  size: 'width' | 'height';
  least: 'minWidth' | 'minHeight';
  most: 'maxWidth' | 'maxHeight';
  start: 'left' | 'top';
  end: 'right' | 'bottom';
  place: 'x' | 'y';
  frame: 'frameWidth' | 'frameHeight';
  margins: 'marginWidth' | 'marginHeight';
  gap: 'columnGap' | 'rowGap';
  scroll: 'scrollX' | 'scrollY';
  shift: 'shiftX' | 'shiftY';
}
