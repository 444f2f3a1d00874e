// Markdown as engine/teach/lessons/prose.h reads it.

import type { BlockKind } from '../../../engine/enums.d.ts';

export interface TextRun {
  text: string;
  code?: boolean;
  strong?: boolean;
  emphasis?: boolean;
  link?: string;
  image?: string;
  /** The id of the lesson that `link` leads to, if it is one of the same course. */
  lesson?: string;
  /** In a table's row. */
  cell?: number;
}

export type Prose = { kind: BlockKind; runs: TextRun[] }[];
