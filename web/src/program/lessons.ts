// The course. engine/teach/lessons/lesson.h reads its Markdown, and gives these shapes.

import type { BlockKind, QuestionKind } from '../../../engine/enums.d.ts';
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
  image?: string;
  /** The id of the lesson that `link` leads to, if it is one of the same course. */
  lesson?: string;
  /** In a table's row. */
  cell?: number;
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
  questions: { kind: QuestionKind; text: Prose; explanation: Prose; choices: Prose[] }[];
  /** Their titles. */
  checks: string[];
  answer: Prose;
  challenge?: Prose;
}

export interface CourseEntry {
  id: string;
  title: string;
  /** Its path in the course's folder. */
  program: string;
}

export interface Chapter {
  title: string;
  introduction: Prose;
  lessons: CourseEntry[];
}

export class Lessons {
  /** False under a teacher's course. */
  readonly isBuiltIn: boolean = true;
  #chapters: Chapter[] | undefined;

  constructor(
    private readonly assets: Assets,
    private readonly viewer: ViewerModule,
  ) {}

  async chapters(): Promise<Chapter[]> {
    if (!this.#chapters) {
      const markdown = await this.assets.text('lessons/course.md');
      this.#chapters = this.#parse<{ chapters: Chapter[] }>(
        this.viewer._viewer_parse_course,
        markdown,
        'course.md',
      ).chapters;
    }
    return this.#chapters;
  }

  async entries(): Promise<CourseEntry[]> {
    return (await this.chapters()).flatMap((chapter) => chapter.lessons);
  }

  /** A lesson's path, without its extension, is an address too. */
  async open(address: string): Promise<{ program: Program; lesson: Lesson }> {
    const entries = await this.entries();
    const id = entries.find(({ id, program }) => [id, program.replace(/\.\w+$/, '')].includes(address))?.id;
    if (id === undefined) throw new Problem('problem.noLesson', { id: address });
    const { markdown, program } = JSON.parse(await this.assets.text(`lessons/${id}.json`));
    return { program: readProgram(program), lesson: { ...this.parse(markdown, `${id}.md`), id } };
  }

  /** The program of a first visit. */
  async welcome(): Promise<Program> {
    return readProgram({ code: (await this.assets.text('lessons/welcome.js')).trimEnd() });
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
