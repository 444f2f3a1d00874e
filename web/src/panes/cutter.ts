// Cuts a box in two, and notes the divider that the reader can move.

import type { Cut, PaneChoices } from './choices.ts';

/** In CSS pixels. `x` counts from the side at which lines begin. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Side = 'width' | 'height';

export interface Divider {
  cut: Cut;
  /** What it divides, and along which side. */
  whole: Box;
  side: Side;
  /** The length of the first part, and its bounds. */
  at: number;
  least: number;
  most: number;
}

/** The lower bound wins where the two cross. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: Math.max(width - 2 * by, 0), height: Math.max(height - 2 * by, 0) };
}

export function split(whole: Box, side: Side, length: number): [Box, Box] {
  const at = Math.round(clamp(length, 0, whole[side]));
  const start = side === 'width' ? 'x' : 'y';
  return [
    { ...whole, [side]: at },
    { ...whole, [start]: whole[start] + at, [side]: whole[side] - at },
  ];
}

export class Cutter {
  readonly dividers: Divider[] = [];

  constructor(private readonly shares: PaneChoices['shares']) {}

  /** The first part is `wanted` long, unless the reader has chosen. Neither part gets less than its `keeps`. */
  cut(cut: Cut, whole: Box, side: Side, wanted: number, keeps: [number, number]): [Box, Box] {
    const length = whole[side];
    const squeeze = Math.min(length / (keeps[0] + keeps[1]), 1);
    const [least, most] = [keeps[0] * squeeze, length - keeps[1] * squeeze];
    const share = this.shares[cut];
    const at = clamp(share === undefined ? wanted : share * length, least, most);
    this.dividers.push({ cut, whole, side, at, least, most });
    return split(whole, side, at);
  }
}
