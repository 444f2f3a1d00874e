// Gets puzzles from the tutor. It loads on demand.

import type { ReadonlySignal } from '@preact/signals-core';
import english from '../../../engine/teach/strings/practice.en.json';
import type { Model } from '../model/model.ts';
import type { Puzzle } from '../model/state.ts';
import type { Opening } from '../program/opening.ts';
import { readProgram } from '../program/program.ts';
import { type Catalogue, WordedProblem, wordsOf } from '../words.ts';
import type { Workspace } from '../workspace.ts';
import {
  HIGHEST_LEVEL,
  type PuzzleKind,
  type PuzzleName,
  puzzleId,
  readPuzzleId,
  TOPICS,
} from './puzzle-id.ts';

interface Asker {
  model: Model;
  workspace: Workspace;
  catalogue: ReadonlySignal<Catalogue>;
}

/** Few enough digits to read out in a class. */
const SEEDS = 100_000;

const latestRequests = new WeakMap<Model, object>();

/** Null if something else was opened or asked for meanwhile. */
async function request(asker: Asker, name: PuzzleName, aims: string[]): Promise<Puzzle | null> {
  const { model, workspace, catalogue } = asker;
  const { awaitsPuzzle, puzzle } = model.state;
  const [opening, last, ticket] = [workspace.opening.peek(), puzzle.peek(), {}];
  latestRequests.set(model, ticket);
  model.send('requestPuzzle', { ...name, aims });
  let stopWaiting = (): void => undefined;
  await new Promise<void>((resolve) => {
    stopWaiting = awaitsPuzzle.subscribe((isWaiting) => isWaiting || resolve());
  });
  stopWaiting();
  if (workspace.opening.peek() !== opening || latestRequests.get(model) !== ticket) return null;
  const made = puzzle.peek();
  if (made?.code && made !== last) return made;
  throw model.failure.peek() ?? new WordedProblem(() => wordsOf(english, catalogue)('practice.failed'));
}

export async function findPuzzle(asker: Asker, id: string): Promise<Opening> {
  const name = readPuzzleId(id);
  if (!name) {
    const holes = {
      id: id.slice(0, 60),
      topics: TOPICS.join(', '),
      highest: HIGHEST_LEVEL,
      example: 'timers-3-17',
    };
    throw new WordedProblem(() => wordsOf(english, asker.catalogue)('practice.badAddress', holes));
  }
  const last = asker.model.state.puzzle.peek();
  const made = last && puzzleId(last) === puzzleId(name) ? last : await request(asker, name, []);
  // Whatever took its place stays open.
  if (!made) return new Promise(() => undefined);
  return { program: readProgram({ code: made.code.trimEnd() }), puzzle: puzzleId(made) };
}

/** A new one, which one of `aims` gets wrong if the tutor finds such a puzzle. */
export function drawPuzzle(
  asker: Asker,
  { topic, level }: PuzzleKind,
  aims: string[],
): Promise<Puzzle | null> {
  return request(asker, { topic, level, seed: Math.floor(Math.random() * SEEDS) }, aims);
}
