// A program with what belongs to it, in the shapes in which links and storage hold them.

import { isRecord, isSameProgram, isWhole, type Program, readProgram } from './program.ts';

/** What picks one run among a program's possible ones. */
export interface Schedule {
  choices: number[];
  taskLimit?: number;
  /** In multiples of the usual one. */
  workLimit?: number;
}

/** Line numbers, by the name of their tab. */
export type Breakpoints = Record<string, number[]>;

/** A teacher's lesson, whole. */
export interface OwnLesson {
  markdown: string;
  /** The lesson's own, if the work has another. */
  program?: Program;
  /** If it is from a course: within that, it opens as the course has it. */
  entry?: { course: string; id: string };
}

/** An id is that of a built-in lesson. */
export type LessonSource = { id: string } | OwnLesson;

export interface Work extends Schedule {
  program: Program;
  lesson?: LessonSource;
  breakpoints?: Breakpoints;
}

/** What is passed on to others. The moment outlives a release, and the step is for when it is missing. */
export interface Shared extends Work {
  step: number;
  moment?: string;
}

export function linesIn(breakpoints: Breakpoints, tab: string): number[] {
  return (Object.hasOwn(breakpoints, tab) && breakpoints[tab]) || [];
}

export function withLines(breakpoints: Breakpoints, tab: string, lines: number[]): Breakpoints {
  return Object.fromEntries(Object.entries({ ...breakpoints, [tab]: lines }).filter(([, set]) => set.length));
}

/** Whether there is nothing in it that opening `given` would not bring back. */
export function isUntouched(
  work: Omit<Work, 'choices'>,
  given: Pick<Work, 'program' | 'breakpoints'>,
): boolean {
  const linesOf = ({ breakpoints = {} }: Pick<Work, 'breakpoints'>): string => JSON.stringify(breakpoints);
  return linesOf(work) === linesOf(given) && isSameProgram(work.program, given.program);
}

export function readCount(value: unknown): number {
  if (isWhole(value)) return value;
  throw new TypeError('Not a count.');
}

function readCounts(value: unknown): number[] {
  if (Array.isArray(value)) return value.map(readCount);
  throw new TypeError('Not a list.');
}

function readLesson(value: unknown): LessonSource {
  const { id, markdown, program, entry } = isRecord(value) ? value : ({} as Record<string, unknown>);
  if (typeof id === 'string') return { id };
  if (typeof markdown !== 'string') throw new TypeError('Not a lesson.');
  return {
    markdown,
    ...(program !== undefined && { program: readProgram(program) }),
    ...(isRecord(entry) && { entry: { course: String(entry.course), id: String(entry.id) } }),
  };
}

export function readBreakpoints(value: unknown): Breakpoints {
  if (!isRecord(value)) throw new TypeError('Not breakpoints.');
  return Object.fromEntries(Object.entries(value).map(([tab, lines]) => [tab, readCounts(lines)]));
}

/** Throws if it has any other shape. */
export function readWork({
  program,
  choices,
  taskLimit,
  workLimit,
  lesson,
  breakpoints,
}: Record<string, unknown>): Work {
  return {
    program: readProgram(program),
    choices: readCounts(choices),
    ...(taskLimit !== undefined && { taskLimit: readCount(taskLimit) }),
    ...(workLimit !== undefined && { workLimit: readCount(workLimit) }),
    ...(lesson !== undefined && { lesson: readLesson(lesson) }),
    ...(breakpoints !== undefined && { breakpoints: readBreakpoints(breakpoints) }),
  };
}
