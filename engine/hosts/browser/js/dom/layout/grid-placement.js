// Which cells each item of a grid takes. https://drafts.csswg.org/css-grid/#auto-placement-algo

/** @import { Box } from './types' */

/** @typedef {{start: number, span: number}} Span From the first track of the explicit grid, which may have others before it. */
/** @typedef {{box: Box, row: Span, column: Span}} Cell */
/** @typedef {{start: number | undefined, span: number}} Wish */

/** @param {string[][]} areas @param {string} name @param {'row' | 'column'} way @returns {number[]} The tracks that it covers. */
const tracksNamed = (areas, name, way) =>
  areas.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === name ? [way === 'row' ? row : column] : [])),
  );

/** @param {Box} item @param {Box} grid @param {'row' | 'column'} way @param {number} count Of explicit tracks. @returns {Wish} */
function wishOf({ style }, grid, way, count) {
  const texts =
    way === 'row' ? [style.gridRowStart, style.gridRowEnd] : [style.gridColumnStart, style.gridColumnEnd];
  const [from, to] = texts.map((text, at) => {
    const line = Number(text);
    if (line) return line > 0 ? line - 1 : count + 1 + line;
    const tracks = text === 'auto' ? [] : tracksNamed(grid.style.gridTemplateAreas, text, way);
    return tracks.length === 0 ? undefined : at === 0 ? Math.min(...tracks) : Math.max(...tracks) + 1;
  });
  if (from !== undefined && to !== undefined)
    return { start: Math.min(from, to), span: Math.abs(to - from) || 1 };
  const span = Math.max(Number(texts.find((text) => text.startsWith('span '))?.slice(5) ?? 1), 1);
  return { start: from ?? (to === undefined ? undefined : to - span), span };
}

/**
 * Items fill the `minor` tracks, and then go on to the next `major` one.
 * @param {{major: Wish, minor: Wish}[]} wishes Each gets both its starts.
 * @param {number} minorCount
 * @param {boolean} isDense
 */
function autoPlace(wishes, minorCount, isDense) {
  /** @type {Record<string, boolean>} */
  const taken = Object.create(null);
  const firstMajor = wishes.reduce((first, { major }) => Math.min(first, major.start ?? 0), 0);
  const firstMinor = wishes.reduce((first, { minor }) => Math.min(first, minor.start ?? 0), 0);
  /** @param {{major: Wish, minor: Wish}} wish @param {number} majorStart @param {number} minorStart */
  function take({ major, minor }, majorStart, minorStart, mayOverlap = false) {
    const keys = [];
    for (let i = 0; i < major.span; i++)
      for (let j = 0; j < minor.span; j++) keys.push(`${majorStart + i} ${minorStart + j}`);
    if (!mayOverlap && keys.some((key) => taken[key])) return false;
    for (const key of keys) taken[key] = true;
    major.start = majorStart;
    minor.start = minorStart;
    return true;
  }

  for (const wish of wishes) {
    if (wish.major.start !== undefined && wish.minor.start !== undefined)
      take(wish, wish.major.start, wish.minor.start, true);
  }
  /** @type {Record<number, number | undefined>} */
  const cursors = {};
  for (const wish of wishes) {
    const { start } = wish.major;
    if (start === undefined || wish.minor.start !== undefined) continue;
    let at = (isDense ? undefined : cursors[start]) ?? firstMinor;
    while (!take(wish, start, at)) at++;
    cursors[start] = at + wish.minor.span;
  }

  const end = wishes.reduce(
    (last, { minor }) => Math.max(last, (minor.start ?? firstMinor) + minor.span),
    minorCount,
  );
  let [major, minor] = [firstMajor, firstMinor];
  for (const wish of wishes) {
    if (wish.major.start !== undefined) continue;
    if (isDense) [major, minor] = [firstMajor, firstMinor];
    const { start, span } = wish.minor;
    if (start !== undefined && start < minor) major++;
    for (minor = start ?? minor; minor + span > end || !take(wish, major, minor); ) {
      const wraps = start !== undefined || minor + span >= end;
      if (wraps) major++;
      minor = start ?? (wraps ? firstMinor : minor + 1);
    }
    if (start === undefined) minor += span;
  }
}

/** @param {Box} grid @param {Box[]} items @param {{row: number, column: number}} counts Of explicit tracks. @returns {Cell[]} */
export function placeItems(grid, items, counts) {
  const cells = items.map((box) => ({
    box,
    row: wishOf(box, grid, 'row', counts.row),
    column: wishOf(box, grid, 'column', counts.column),
  }));
  const { gridAutoFlow } = grid.style;
  const [major, minor] = /** @type {('row' | 'column')[]} */ (
    gridAutoFlow.startsWith('column') ? ['column', 'row'] : ['row', 'column']
  );
  autoPlace(
    cells.map((cell) => ({ major: cell[major], minor: cell[minor] })),
    counts[minor],
    gridAutoFlow.endsWith('dense'),
  );
  return /** @type {Cell[]} */ (cells);
}
