// The way on from a puzzle.

import type { Child } from '../dom.ts';
import type { Parts } from '../views/parts.ts';

/** Null unless a puzzle is open. */
export function nextPuzzle(_parts: Parts): Child {
  return null;
}
