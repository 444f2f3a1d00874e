// What the workspace opens, and the way between that and stored work.

import type { Lesson, Lessons } from './lessons.ts';
import { isSameProgram, type Program } from './program.ts';
import type { Breakpoints, LessonSource, Schedule, Work } from './work.ts';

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

export async function openingOf({ lesson, ...work }: Work, lessons: Lessons): Promise<Opening> {
  if (!lesson) return work;
  try {
    const own =
      'id' in lesson
        ? await lessons.open(lesson.id)
        : { lesson: lessons.parse(lesson.markdown, 'lesson.md'), program: lesson.program ?? work.program };
    return withProgram({ ...work, ...own }, work.program);
  } catch (problem) {
    // The work matters more than a lesson that cannot be had just now.
    console.warn(problem);
    return work;
  }
}

export function lessonSource({ lesson, lessonProgram }: Opening): LessonSource | undefined {
  if (!lesson) return undefined;
  return lesson.id ? { id: lesson.id } : { markdown: lesson.markdown, program: lessonProgram };
}
