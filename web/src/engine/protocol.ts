// What the page and the engine's worker say to each other.

import type { RequestKind } from '../../../engine/enums.d.ts';
import type { Catalogue } from '../words.ts';

/** Each is a function of engine/tutor/search/requests.h. */
export type SearchKind = 'indexLessons' | 'findLessons';

/** The viewer writes `program` and reads the result, so the page knows the shape of neither. */
export interface Request {
  /** The page itself asks the tutor to compare a translation with its original, and to search. */
  kind: RequestKind | 'compare' | SearchKind;
  program: object;
  /** For a search: what is known of the run that it would start with. */
  usualRun: object | null;
  /** For memory and for the tutor: what is wanted. */
  question: object | null;
  catalogue: Catalogue;
}

export const isForTutor = (kind: Request['kind']): boolean => !['run', 'memory', 'orders'].includes(kind);

export type LateModule = 'engine-threads' | 'tutor';

/** The parts of the engine that few programs need: where they are served, or the parts themselves. */
export type Packs = { folder: string } | { texts: Record<string, string>; modules: Record<LateModule, Blob> };

/** A worker's first message. Each later one is a Request, and is answered by any Progress and one Reply. */
export interface Start {
  code: WebAssembly.Module;
  packs: Packs;
}

/** See loop::RunProgress. */
export interface Progress {
  time: number;
  workUsed: number;
}

export type Reply = { result: Uint8Array; heapBytes: number } | { failure: string };
