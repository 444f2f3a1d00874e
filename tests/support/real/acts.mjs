// Reads the inputs in a header, and takes each apart into what the hardware reports. See docs/inputs.md.

/**
 * @typedef {object} Act
 * @property {'click' | 'press' | 'release' | 'move' | 'scroll' | 'wheel' | 'resize' | 'key'} kind
 * @property {number} at
 * @property {string} place A selector, "x,y", both, or nothing.
 * @property {string} [text] A key, a distance, or where a way ends.
 * @property {number} [share] How much of the way is done.
 */

const KEYSTROKE_MS = 100;
const SECOND_CLICK_MS = 100;
const REPORT_MS = 8;
const USUAL_SWEEP_MS = 200;

/** @returns {Act[]} */
function wayOf(kind, value, at, usualMs) {
  const [, place = '', text, over] = value.match(/^(?:(.+) )?to (.+?)(?: over (\d+))?$/) ?? [];
  if (!text) return [{ kind, at, place: value, share: 1 }];
  const ms = Number(over ?? usualMs);
  const reports = Array.from({ length: Math.ceil(ms / REPORT_MS) }, (_, index) => index * REPORT_MS);
  return [...reports, ms].map((time) => ({ kind, at: at + time, place, text, share: ms ? time / ms : 1 }));
}

function splitLastWord(value) {
  const [, place = '', text] = value.match(/^(?:([^"]*) )?"(.*)"$/) ?? value.match(/^(?:(.*) )?(\S+)$/);
  return { place, text };
}

const move = (value, at) => wayOf('move', value, at, USUAL_SWEEP_MS);

/** @type {Record<string, (value: string, at: number) => Act[]>} */
const READERS = {
  click: (place, at) => [{ kind: 'click', at, place }],
  dblclick: (place, at) => [at, at + SECOND_CLICK_MS].flatMap((time) => READERS.click(place, time)),
  hover: move,
  move,
  drag(value, at) {
    const moves = move(value, at + REPORT_MS);
    return [
      { kind: 'press', at, place: moves[0].place },
      ...moves.map((act) => ({ ...act, place: '' })),
      { kind: 'release', at: moves.at(-1).at + REPORT_MS, place: '' },
    ];
  },
  scroll: (value, at) => wayOf('scroll', value, at, 0),
  resize: (value, at) => wayOf('resize', `to ${value}`, at, 0),
  wheel: (value, at) => [{ kind: 'wheel', at, ...splitLastWord(value) }],
  key: (value, at) => [{ kind: 'key', at, ...splitLastWord(value) }],
  type(value, at) {
    const { place, text } = splitLastWord(value);
    return [...text].map((key, index) => ({ kind: 'key', at: at + index * KEYSTROKE_MS, place, text: key }));
  },
  tab() {
    throw new Error('a tab that is driven over DevTools cannot be hidden');
  },
};

/** @param {string} line @returns {Act[][]} A list for each time that it is done. */
function gesturesIn(line) {
  const kind = line.match(/^\/\/ (\w+):/)?.[1] ?? '';
  if (!Object.hasOwn(READERS, kind) || (kind !== 'click' && !line.includes('@'))) return [];
  const [, value, time, count = 1, gap = 0] =
    line.match(/^\/\/ \w+: (.+) @ (\d+)(?: repeat (\d+)(?: every (\d+))?)?\s*$/) ?? [];
  if (!time) throw new Error(`malformed header: ${line}`);
  return Array.from({ length: Number(count) }, (_, index) =>
    READERS[kind](value, Number(time) + index * Number(gap)),
  );
}

/** Earliest first. Each gesture waits for the end of the one before. @param {string[]} header @returns {Act[]} */
export function actsIn(header) {
  const acts = [];
  for (const gesture of header.flatMap(gesturesIn).sort((a, b) => a[0].at - b[0].at)) {
    const wait = Math.max(0, (acts.at(-1)?.at ?? 0) - gesture[0].at);
    acts.push(...gesture.map((act) => ({ ...act, at: act.at + wait })));
  }
  return acts;
}

/** @param {string} place @returns {{selector: string, offset?: {x: number, y: number}}} */
export function readPlace(place) {
  const [, selector = '', x, y] = place.match(/^(?:(.*) )?(-?[\d.]+), ?(-?[\d.]+)$/) ?? ['', place];
  return { selector, offset: x && { x: Number(x), y: Number(y) } };
}
