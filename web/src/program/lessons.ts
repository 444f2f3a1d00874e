// The course. engine/teach/lessons/lesson.h reads its Markdown, and gives these shapes.

import type { BlockKind } from '../../../engine/enums.d.ts';
import type { Assets } from '../assets.ts';
import type { ViewerModule } from '../model/module.ts';
import { readJson, withText } from '../wasm.ts';
import { Problem } from '../words.ts';
import { type Program, readProgram } from './program.ts';

export interface TextRun {
  text: string;
  code?: boolean;
  strong?: boolean;
  emphasis?: boolean;
  link?: string;
}

export type Prose = { kind: BlockKind; runs: TextRun[] }[];

export interface Lesson {
  /** Missing for a lesson from outside the course. */
  id?: string;
  markdown: string;
  title: string;
  goal: Prose;
  body: Prose;
  notes: { file: string; line: number; text: Prose }[];
  prediction: Prose;
  answer: Prose;
}

export interface CourseEntry {
  id: string;
  title: string;
}

export interface Chapter {
  title: string;
  introduction: Prose;
  lessons: CourseEntry[];
}

interface ParsedCourse {
  chapters: (Omit<Chapter, 'lessons'> & { lessons: { title: string; program: string }[] })[];
}

export class Lessons {
  #chapters: Chapter[] | undefined;

  constructor(
    private readonly assets: Assets,
    private readonly viewer: ViewerModule,
  ) {}

  async chapters(): Promise<Chapter[]> {
    if (!this.#chapters) {
      const markdown = await this.assets.text('lessons/course.md');
      const course = this.#parse<ParsedCourse>(this.viewer._viewer_parse_course, markdown, 'course.md');
      this.#chapters = course.chapters.map((chapter) => ({
        ...chapter,
        lessons: chapter.lessons.map(({ title, program }) => ({ title, id: program.replace(/\.\w+$/, '') })),
      }));
    }
    return this.#chapters;
  }

  async entries(): Promise<CourseEntry[]> {
    return (await this.chapters()).flatMap((chapter) => chapter.lessons);
  }

  async open(id: string): Promise<{ program: Program; lesson: Lesson }> {
    if (!(await this.entries()).some((entry) => entry.id === id))
      throw new Problem('problem.noLesson', { id });
    const { markdown, program } = JSON.parse(await this.assets.text(`lessons/${id}.json`));
    return { program: readProgram(program), lesson: { ...this.parse(markdown, `${id}.md`), id } };
  }

  parse(markdown: string, name: string): Lesson {
    return { ...this.#parse<Lesson>(this.viewer._viewer_parse_lesson, markdown, name), markdown };
  }

  #parse<Parsed>(parser: (markdown: number) => number, markdown: string, name: string): Parsed {
    const json = withText(this.viewer, markdown, parser);
    const parsed = readJson<Parsed & { error?: { line: number; message: string } }>(this.viewer, json);
    if (parsed.error) throw new Problem('problem.lessonFile', { name, ...parsed.error });
    return parsed;
  }
}
