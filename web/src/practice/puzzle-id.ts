// A puzzle's id is its topic, its level and its seed, as in "timers-3-17".

import type { Topic } from '../../../engine/enums.d.ts';

/** See engine/tutor/puzzles/puzzles.h. */
export const TOPICS = ['stack', 'timers', 'promises', 'await', 'events', 'node'] as const satisfies Topic[];
export const HIGHEST_LEVEL = 5;
const LARGEST_SEED = 2 ** 32 - 1;

export interface PuzzleKind {
  topic: Topic;
  level: number;
}

export interface PuzzleName extends PuzzleKind {
  seed: number;
}

export function puzzleId({ topic, level, seed }: PuzzleName): string {
  return `${topic}-${level}-${seed}`;
}

export function readPuzzleId(id: string): PuzzleName | undefined {
  const [, name, ...numbers] = /^(\w+)-(\d+)-(\d+)$/.exec(id) ?? [];
  const [level = 0, seed = 0] = numbers.map(Number);
  const topic = TOPICS.find((known) => known === name);
  return topic && level >= 1 && level <= HIGHEST_LEVEL && seed <= LARGEST_SEED
    ? { topic, level, seed }
    : undefined;
}
