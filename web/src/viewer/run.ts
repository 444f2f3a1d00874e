// What the viewer reports about a run.

import type { Host } from '../types.ts';

/** In UTF-16 units, as the editor counts. */
export interface SourceRange {
  file: string;
  begin: number;
  end: number;
  line: number;
  column: number;
}

export interface ConsoleLine {
  text: string;
  level: string;
  step: number;
}

export interface Outcome {
  ending: string;
  status: number;
  /** The reason, in the viewer's language. */
  say: string;
  wantsNode: boolean;
  file?: string | null;
  line?: number | null;
  range?: [begin: number, end: number] | null;
}

export interface Run {
  stepCount: number;
  hasPage: boolean;
  host: Host;
  files: string[];
  panels: string[];
  outcome: Outcome;
  console: ConsoleLine[];
  output: string[];
}

export interface Status {
  step: number;
  time: number;
  playing: boolean;
  selectedJob: number;
  cursor: string;
  range: SourceRange | null;
}

export interface PageControl {
  selector: string;
  tag: string;
  type: string;
  label: string;
}

export interface Explanation {
  title: string;
  job: number;
  causes: { text: string; step: number; job: number }[];
}

export interface Exercise {
  lines: string[];
  shortened: boolean;
}

export const EXIT_REFUSED = 2;
export const EXIT_LIMIT = 3;
