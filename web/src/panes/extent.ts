// How much text the editor and the console have to hold.

import { HTML_TAB, isScriptName, type Program, tabNames, tabText } from '../program/program.ts';

export interface Extent {
  columns: number;
  lines: number;
  /** The places that print. The text stands in for the output, which an input may change. */
  prints: number;
}

/** A longer line wraps, rather than take the picture's room. */
const MOST_COLUMNS = 90;
/** An empty editor is about to get a program. */
const EMPTY: Extent = { columns: 56, lines: 12, prints: 0 };
/** While the reader types, the editor grows by a word at a time, and gives room back only for a real gain. */
const GROWTH = 6;
const SLACK = 16;

const DOUBLE_WIDTH =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\uff01-\uff60]/gu;

function columnsOf(line: string): number {
  return line.slice(0, MOST_COLUMNS).replaceAll('\t', '    ').replace(DOUBLE_WIDTH, '  ').length;
}

export function extentOf(text: string): Extent {
  const lines = text.split('\n');
  const longest = lines.reduce((most, line) => Math.max(most, columnsOf(line)), 0);
  // The gutter holds two digits, and takes any more from the text.
  const digits = Math.max(String(lines.length).length - 2, 0);
  const prints = text.match(/\bconsole\./g)?.length ?? 0;
  return { columns: Math.min(longest, MOST_COLUMNS) + digits, lines: lines.length, prints };
}

/** Of all the tabs that a run can turn to, so that nothing moves when it does. */
export function extentOfCode(program: Program): Extent {
  const runs = (tab: string): boolean =>
    tab === HTML_TAB ? /<script/i.test(program.html) : tab === program.name || isScriptName(tab);
  const extents = tabNames(program)
    .filter(runs)
    .map((tab) => extentOf(tabText(program, tab) ?? ''));
  const most = (key: keyof Extent): number => Math.max(...extents.map((extent) => extent[key]));
  return most('columns') === 0
    ? EMPTY
    : { columns: most('columns'), lines: most('lines'), prints: most('prints') };
}

/** The room to keep for a text that was edited to `now`. */
export function afterEdit(kept: Extent, now: Extent): Extent {
  const follow = (had: number, needs: number, least: number): number => {
    if (needs > had) return needs + GROWTH;
    return needs < had - SLACK ? Math.min(Math.max(needs, least), had) : had;
  };
  return {
    columns: follow(kept.columns, now.columns, EMPTY.columns),
    lines: follow(kept.lines, now.lines, EMPTY.lines),
    prints: Math.max(kept.prints, now.prints),
  };
}
