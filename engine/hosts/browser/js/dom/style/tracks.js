// The tracks and areas that a grid's style names. https://drafts.csswg.org/css-grid/#track-sizing

import { itemsOf, partsOf } from './css.js';
import { parseLength } from './lengths.js';

/** @import { Track, TrackList } from './types' */

const MOST_REPEATS = 1000;

/** @param {string} text */
const parseBreadth = (text) => (/^(auto|m(in|ax)-content)$/.test(text) ? text : parseLength(text));

/** @param {string} text @returns {Track | undefined} */
function parseTrack(text) {
  const [first, second = first] = text.startsWith('minmax(') ? itemsOf(text.slice(7, -1)) : [text];
  const isFlexible = /^[\d.]+fr$/.test(second);
  const least = isFlexible && first === second ? 'auto' : parseBreadth(first);
  const most = isFlexible ? 'auto' : parseBreadth(second);
  if (least === undefined || most === undefined) return undefined;
  return { least, most, fr: isFlexible ? Number.parseFloat(second) : undefined };
}

/** Undefined for named lines, fit-content() and subgrid. @param {string} value @returns {TrackList | undefined} */
export function parseTracks(value) {
  /** @type {TrackList} */
  const list = { tracks: [] };
  for (const part of value === 'none' ? [] : partsOf(value)) {
    const [count, inside] = part.startsWith('repeat(') ? itemsOf(part.slice(7, -1)) : ['1'];
    const track = inside === undefined ? parseTrack(part) : undefined;
    const tracks = inside === undefined ? track && [track] : parseTracks(inside)?.tracks;
    if (!tracks || tracks.length === 0) return undefined;
    if (/^auto-fi(ll|t)$/.test(count))
      list.repeated = { at: list.tracks.length, tracks, collapses: count === 'auto-fit' };
    for (let turn = 0; turn < Math.min(Number(count), MOST_REPEATS); turn++) list.tracks.push(...tracks);
  }
  return list;
}

/** The name of each cell, row by row. @param {string} value */
export const parseAreas = (value) =>
  (value.match(/"[^"]*"|'[^']*'/g) ?? []).map((row) => row.slice(1, -1).trim().split(/\s+/));
