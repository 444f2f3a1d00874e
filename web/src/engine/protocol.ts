// What the page and the engine's worker say to each other.

import type { Program } from '../program/program.ts';
import type { Schedule } from '../program/work.ts';
import type { Catalogue } from '../words.ts';

export interface Order {
  output: string[];
  why: string;
  choices: number[];
}

export interface Orders {
  complete: boolean;
  orders: Order[];
  summary: string;
}

export interface Grade {
  right: boolean;
  matched: number;
  total: number;
  verdict: string;
  reason: string;
  /** The legal run that is closest to the prediction, and its step at which the two part. */
  choices: number[];
  step: number;
}

export type Request =
  | { kind: 'run'; program: Program & Schedule }
  | { kind: 'orders'; program: Program; catalogue: Catalogue }
  | { kind: 'grade'; program: Program; catalogue: Catalogue; prediction: string[] };

export interface Results {
  run: Uint8Array;
  orders: Orders;
  grade: Grade;
}

/** The parts of the engine that few programs need: where they are served, or the parts themselves. */
export type Packs = { folder: string } | { texts: Record<string, string> };

/** A worker's first message. Each later one is a Request, and is answered by one Reply. */
export interface Start {
  code: WebAssembly.Module;
  packs: Packs;
}

export type Reply = { result: Results[Request['kind']]; heapBytes: number } | { failure: string };
