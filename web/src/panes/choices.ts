// What the reader has decided about the panes, and its spelling in the saved settings.

import { isRecord } from '../program/program.ts';

export const PANE_NAMES = ['lesson', 'code', 'drawer', 'stage'] as const;
export type PaneName = (typeof PANE_NAMES)[number];

/** Each way to cut has a name of its own, so that a width is never taken for a height. */
const CUTS = [
  'lessonWidth',
  'lessonHeight',
  'codeWidth',
  'codeHeight',
  'consoleWidth',
  'consoleHeight',
  'toolHeight',
  'stageWidth',
  'stageHeight',
] as const;
export type Cut = (typeof CUTS)[number];

export interface PaneChoices {
  /** Where a divider was put, as a share of what it divides. The others stand where the program needs them. */
  shares: Partial<Record<Cut, number>>;
  /** The pane that has all the room. */
  filling?: PaneName;
  /** Unless this is chosen, a lesson's text is open, except in projector mode. */
  wantsLesson?: boolean;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** Whatever is damaged counts as not chosen. */
export function readPaneChoices(json: string): PaneChoices {
  const saved = parse(json);
  if (!isRecord(saved)) return { shares: {} };
  const shares: PaneChoices['shares'] = {};
  for (const cut of CUTS) {
    const share = isRecord(saved.shares) ? saved.shares[cut] : undefined;
    if (typeof share === 'number' && share >= 0 && share <= 1) shares[cut] = share;
  }
  return {
    shares,
    filling: PANE_NAMES.find((pane) => pane === saved.filling),
    wantsLesson: typeof saved.wantsLesson === 'boolean' ? saved.wantsLesson : undefined,
  };
}
