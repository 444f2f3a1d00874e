// What the workspace opens, and the way between that and stored work.

import type { Lesson, Lessons } from './lessons.ts';
import { isSameProgram, type Program } from './program.ts';
import type { Breakpoints, LessonSource, OwnLesson, Schedule, Work } from './work.ts';

/** A program to open, with whatever came along with it. */
export interface Opening extends Partial<Schedule> {
  program: Program;
  lesson?: Lesson;
  /** The lesson's own program, if `program` is another. */
  lessonProgram?: Program;
  breakpoints?: Breakpoints;
  /** Where to start: engine/trace/moment.h. It wins over `step`. */
  moment?: string;
  step?: number;
  draftId?: string;
  /** Its id, such as "timers-3-17", if it is a generated puzzle. */
  puzzle?: string;
  /** It is the program of a first visit, which comes with a word on what this is. */
  isWelcome?: boolean;
  /** It was pasted or dropped, so that nothing else keeps it. */
  isUnsaved?: boolean;
}

/** The same lesson, if there is one, with another program. */
export function withProgram(opening: Opening, program: Program): Opening {
  const own = opening.lesson && (opening.lessonProgram ?? opening.program);
  return { ...opening, program, lessonProgram: own && !isSameProgram(own, program) ? own : undefined };
}

async function openOwn(own: OwnLesson, work: Pick<Work, 'program'>, lessons: Lessons): Promise<Opening> {
  const { markdown, program = work.program, entry } = own;
  const listed =
    entry && entry.course === lessons.address && (await lessons.open(entry.id).catch(() => null));
  return listed || { lesson: lessons.parse(markdown, 'lesson.md'), program };
}

export async function openingOf({ lesson, ...work }: Work, lessons: Lessons): Promise<Opening> {
  if (!lesson) return work;
  try {
    const own = await ('id' in lesson ? lessons.builtIn().open(lesson.id) : openOwn(lesson, work, lessons));
    return withProgram({ ...work, ...own }, work.program);
  } catch (problem) {
    // The work matters more than a lesson that cannot be had just now.
    console.warn(problem);
    return work;
  }
}

export function lessonSource({ lesson, lessonProgram }: Opening): LessonSource | undefined {
  if (!lesson) return undefined;
  const { id, course, markdown } = lesson;
  if (id && !course) return { id };
  return { markdown, program: lessonProgram, ...(id && course && { entry: { course, id } }) };
}
