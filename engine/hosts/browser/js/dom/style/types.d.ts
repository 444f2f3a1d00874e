// An element's style, once the cascade and inheritance have had their say.

import type { Color } from './colors.js';

/** Pixels, a function of what 100% is, or a keyword such as "auto". */
export type Length = number | ((whole: number) => number) | string;

export type Side = 'top' | 'right' | 'bottom' | 'left';
export type Sides<Value = number> = Record<Side, Value>;

/** By the physical name of each longhand, with no var() and no relative unit left. */
export type Values = Record<string, string | undefined>;

/** The six numbers of matrix(). */
export type Matrix = number[];

/** One function of a transform, under the name of its general form: `translateX(5px)` is `translate(5px, 0px)`. */
export interface TransformCall {
  name: string;
  args: string[];
}

/** A grid's track. A number of `fr` is a share of what is left. */
export interface Track {
  least: Length;
  most: Length;
  fr?: number;
}

export interface TrackList {
  tracks: Track[];
  /** Those of `repeat(auto-fill, …)`, and where they go among the others. */
  repeated?: { at: number; tracks: Track[]; collapses: boolean };
}

/** What an element passes on to its children. */
export interface InheritedFields {
  borderCollapse: string;
  borderSpacingX: number;
  borderSpacingY: number;
  color: Color;
  direction: string;
  isBold: boolean;
  isMonospace: boolean;
  letterSpacing: number;
  /** A function is given the font's size. */
  lineHeight: Length;
  listStylePosition: string;
  listStyleType: string;
  pointerEvents: string;
  textAlign: string;
  textDecorationLine: string;
  textIndent: Length;
  textTransform: string;
  textWrapMode: string;
  visibility: string;
  whiteSpaceCollapse: string;
}

type PerSide<Prefix extends string, Suffix extends string, Value> = Record<
  `${Prefix}${Capitalize<Side>}${Suffix}`,
  Value
>;

/** The longhands that layout and painting use, parsed. */
export interface Fields
  extends InheritedFields,
    Sides<Length>,
    PerSide<'margin' | 'padding', '', Length>,
    PerSide<'border', 'Width', number>,
    PerSide<'border', 'Style', string>,
    PerSide<'border', 'Color', Color | undefined>,
    Record<'width' | 'height' | `${'min' | 'max'}${'Width' | 'Height'}`, Length>,
    Record<`${'align' | 'justify'}${'Content' | 'Items' | 'Self'}`, string>,
    Record<`grid${'Row' | 'Column'}${'Start' | 'End'}`, string>,
    Record<`grid${'Template' | 'Auto'}${'Rows' | 'Columns'}`, TrackList>,
    Record<'transform' | 'translate' | 'rotate' | 'scale', TransformCall[]> {
  /** Width by height, or 0. */
  aspectRatio: number;
  backgroundColor: Color | undefined;
  /** The first colour of a gradient. */
  backgroundImage: Color | undefined;
  borderTopLeftRadius: Length;
  boxSizing: string;
  columnGap: Length;
  display: string;
  flexBasis: Length;
  flexDirection: string;
  flexGrow: number;
  flexShrink: number;
  flexWrap: string;
  gridAutoFlow: string;
  gridTemplateAreas: string[][];
  opacity: number;
  order: number;
  overflowX: string;
  overflowY: string;
  position: string;
  rowGap: Length;
  scrollBehavior: string;
  transformOrigin: Length[];
  verticalAlign: Length;
  zIndex: number | undefined;
}

export interface Font {
  size: number;
  /** Before the smaller default of `monospace`, which holds until some ancestor sets an absolute size. */
  nominalSize: number;
  isAbsolute: boolean;
  rootSize: number;
}

export interface Style extends Fields {
  values: Values;
  /** With those of its ancestors. */
  inherited: Values;
  font: Font;
  /** Why a value may not be Chromium's, by longhand. */
  doubts: Values;
  /** The first of them that matters to the layout, or else what the layout has to ignore. */
  doubt: string | undefined;
  /** The same for a transform, which moves no other box. */
  transformDoubt: string | undefined;
  /** Equal keys promise equal inheritance, and equal layout. */
  inheritedKey: string;
  layoutKey: string;
  inheritedLayoutKey: string;
  /** It takes some value from its parent that children do not inherit by themselves. */
  isHeir: boolean;
  /** An animation of its own or of an ancestor has changed what it inherits. */
  inheritsAnimation: boolean;
  /** It asks for a transition or an animation. */
  hasMotion: boolean;

  margin: Sides<Length>;
  padding: Sides<Length>;
  border: Sides;
  /** No margin or padding depends on the width. */
  hasFixedEdges: boolean;
  isOutOfFlow: boolean;
  /** With `translate`, `rotate` and `scale`. */
  transforms: TransformCall[];
}
