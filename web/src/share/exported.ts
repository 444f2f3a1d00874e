// What an exported page holds in its one gap. `loopscope export` writes the program's fields and the schedule.

import { READER_OPTIONS, type ReaderOption } from '../attributes.ts';
import type { Translations } from '../course/home.ts';
import type { Lessons } from '../program/lessons.ts';
import type { Opening } from '../program/opening.ts';
import { type Program, readProgram } from '../program/program.ts';
import type { Breakpoints, Schedule } from '../program/work.ts';

/** The libraries that the program uses, by the names of their packs. */
type PackTexts = Record<string, string>;

interface Exported extends Program, Partial<Schedule> {
  breakpoints?: Breakpoints;
  step?: number;
  moment?: string;
  /** Its Markdown, since the page has no course. */
  lesson?: string;
  translations?: Translations;
  lessonProgram?: Program;
  options?: ReaderOption[];
  packs?: PackTexts;
}

export function writeExported(opening: Opening, options: ReaderOption[], packs: PackTexts): string {
  const { program, choices, taskLimit, workLimit, breakpoints, step, moment, lesson, lessonProgram } =
    opening;
  const exported: Exported = {
    ...program,
    choices,
    taskLimit,
    workLimit,
    breakpoints,
    step,
    moment,
    lesson: lesson?.markdown,
    translations: lesson?.home.translations,
    lessonProgram,
    options: options.length > 0 ? options : undefined,
    packs: Object.keys(packs).length > 0 ? packs : undefined,
  };
  // With no "<" left, no text can end the script element that holds it.
  return JSON.stringify(exported).replaceAll('<', '\\u003c');
}

export function readExportedOptions(json: string): ReaderOption[] {
  const { options }: Exported = JSON.parse(json);
  return READER_OPTIONS.filter((name) => options?.includes(name));
}

export function readExportedPacks(json: string): PackTexts {
  const { packs = {} }: Exported = JSON.parse(json);
  return packs;
}

export function readExported(json: string, lessons: Lessons): Opening {
  const {
    choices,
    taskLimit,
    workLimit,
    breakpoints,
    step,
    moment,
    lesson,
    translations,
    lessonProgram,
    ...program
  }: Exported = JSON.parse(json);
  return {
    program: readProgram(program),
    choices,
    taskLimit,
    workLimit,
    breakpoints,
    step,
    moment,
    lesson: lesson ? lessons.parse(lesson, 'lesson.md', { translations }) : undefined,
    lessonProgram: lessonProgram && readProgram(lessonProgram),
  };
}
