// An element's course: the built-in one or a teacher's. engine/teach/lessons/lesson.h reads its Markdown, and
// gives these shapes.

import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { QuestionKind } from '../../../engine/enums.d.ts';
import {
  type LessonFinder,
  ownAddressOf,
  resolveAddresses,
  toUrl,
  withOwnAddress,
} from '../course/addresses.ts';
import type { Assets } from '../assets.ts';
import type { EngineClient } from '../engine/client.ts';
import type { ViewerModule } from '../model/module.ts';
import type { Home } from '../course/home.ts';
import { fetchProgram, fetchSource, withEnding } from '../course/plain-files.ts';
import { readJson, withText } from '../wasm.ts';
import { type Language, Problem } from '../words.ts';
import { type Program, readProgram } from './program.ts';
import type { Prose } from './prose-runs.ts';

export type { Prose };

export interface Lesson {
  /** Missing for a lesson from outside the course. */
  id?: string;
  /** The address of the teacher's course that it is from. Missing for the built-in one. */
  course?: string;
  /** The original's. */
  markdown: string;
  home: Home;
  /** That of its words. */
  language: Language;
  /** The Markdown that they are from, if they are not the original's. */
  translation?: string;
  isByModel?: boolean;
  /** It is in the original for lack of a translation. */
  isUntranslated?: boolean;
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

export interface Part {
  title: string;
  introduction: Prose;
  firstChapter: number;
}

export interface Contents {
  /** The original's. */
  markdown: string;
  language: Language;
  isByModel?: boolean;
  title: string;
  introduction: Prose;
  parts: Part[];
  chapters: Chapter[];
}

/** By the course's address, so that a page's elements share one download. */
const knownContents = new Map<string, Promise<Contents>>();

const entriesOf = ({ chapters }: Contents): CourseEntry[] => chapters.flatMap((chapter) => chapter.lessons);

/** A folder holds each lesson as one file, ID.json. Beside a course.md they lie as they were written. */
const isPacked = (course: URL): boolean => course.pathname.endsWith('/');

const indexOf = (course: URL): URL => (isPacked(course) ? new URL('course.md', course) : course);

const translations = () => import('../course/translations.ts');

async function fetchPacked(url: URL): Promise<[string, Program]> {
  const json = await fetchSource(url);
  try {
    const { markdown, program } = JSON.parse(json);
    if (typeof markdown === 'string') return [markdown, readProgram(program)];
  } catch {
    // It is refused below, by name.
  }
  throw new Problem('course.damaged', { url: url.href });
}

export class Lessons {
  /** Set where an LMS says who is learning, since learners may share a browser. */
  readonly learner = signal('');

  /** The `course` attribute, made absolute if it can be. */
  readonly #given = signal<URL | string | undefined>(undefined);

  constructor(
    private readonly services: { assets: Assets; viewer: ViewerModule; tutor: EngineClient },
    /** The reader's. */
    readonly language: ReadonlySignal<Language>,
  ) {}

  /** Null stands for the built-in course. */
  use(course: string | null, base: string): void {
    this.#given.value = course?.trim() ? (toUrl(course, base) ?? course) : undefined;
  }

  /** False under a teacher's course. */
  get isBuiltIn(): boolean {
    return this.#given.value === undefined;
  }

  /** What tells a teacher's course from others. Undefined for the built-in one. */
  get address(): string | undefined {
    return this.#given.value?.toString().replace(/[?#].*/s, '');
  }

  /** What the browser keeps of a teacher's course goes by this. Unlike the address, it never leaves the browser. */
  get storageKey(): string | undefined {
    return this.learner.value ? `${this.address}#${this.learner.value}` : this.address;
  }

  /** On a site that `loopscope course` made, the teacher's course has taken the built-in one's place. */
  get replacesBuiltIn(): boolean {
    return (
      !this.isBuiltIn && this.address === toUrl('lessons/', this.services.assets.base ?? undefined)?.href
    );
  }

  builtIn(): Lessons {
    return this.isBuiltIn ? this : new Lessons(this.services, this.language);
  }

  /** Whether `loopscope course` or the build has made its folder. */
  get isPacked(): boolean {
    return isPacked(this.url());
  }

  /** In the reader's language, if the index has a translation. */
  async contents(): Promise<Contents> {
    const [course, language, original] = [this.url(), this.language.peek(), await this.original()];
    if (language === original.language) return original;
    const found = await translations()
      .then(({ ofCourse }) => ofCourse(this.services.tutor, course, original.markdown, language))
      .catch(console.warn);
    if (!found) return original;
    return {
      ...this.#parseContents(found.markdown, course),
      ...found,
      markdown: original.markdown,
      language,
    };
  }

  async original(): Promise<Contents> {
    const course = this.url();
    const contents =
      knownContents.get(course.href) ??
      fetchSource(indexOf(course)).then((markdown) => this.#parseContents(markdown, course));
    knownContents.set(course.href, contents);
    contents.catch(() => knownContents.delete(course.href));
    return contents;
  }

  async entries(): Promise<CourseEntry[]> {
    return entriesOf(await this.contents());
  }

  /** A lesson's path is an address too, with the ending of its program or its text, or with none. */
  async open(address: string): Promise<{ program: Program; lesson: Lesson }> {
    const [url, course] = [this.url(), this.address];
    const entries = entriesOf(await this.original());
    // So that a packed course's translations are on their way together with the lesson.
    this.contents().catch(console.warn);
    const entry = entries.find(({ id, program }) => {
      const stem = program.replace(/\.\w+$/, '');
      return [id, program, stem, `${stem}.md`].includes(address);
    });
    if (!entry) throw new Problem('problem.noLesson', { id: address });
    const file = new URL(entry.program, url);
    const text = withEnding(file, '.md');
    const [markdown, program] = await (isPacked(url)
      ? fetchPacked(new URL(`${entry.id}.json`, url))
      : Promise.all([fetchSource(text), fetchProgram(file)]));
    const name = entry.program.replace(/\.\w+$/, '.md');
    const lesson = this.parse(markdown, name, {
      url: text,
      findLesson: this.#finder(url, entries),
      packed: isPacked(url) ? url : undefined,
    });
    return { program, lesson: { ...lesson, id: entry.id, course } };
  }

  /** In the reader's language as it is by the time that this is done. It never fails. */
  async translate(lesson: Lesson): Promise<Lesson> {
    const language = this.language.peek();
    if (language === lesson.language) return lesson;
    const translated = await this.#inLanguage(lesson, language).catch(console.warn);
    if (language !== this.language.peek()) return this.translate(lesson);
    return translated ?? { ...lesson, isUntranslated: true };
  }

  /** With its translations at hand, for a page that is to stand alone. */
  async withTranslations(lesson: Lesson): Promise<Lesson> {
    return {
      ...lesson,
      home: { translations: await (await translations()).allOfLesson(this.services.tutor, lesson) },
    };
  }

  /** The program of a first visit. */
  async welcome(): Promise<Program> {
    return readProgram({ code: (await this.services.assets.text('lessons/welcome.js')).trimEnd() });
  }

  parse(markdown: string, name: string, home: Home = {}): Lesson {
    const { url, findLesson } = home;
    const lesson = this.#parse<Lesson>(
      this.services.viewer._viewer_parse_lesson,
      markdown,
      name,
      'problem.lessonFile',
    );
    const base = url ?? ownAddressOf(markdown);
    const leadsToFile = base && resolveAddresses(lesson, base, findLesson);
    return { ...lesson, home, markdown: url && leadsToFile ? withOwnAddress(markdown, url) : markdown };
  }

  url(): URL {
    const given = this.#given.peek() ?? 'lessons/';
    const url = this.#given.peek() ? given : toUrl(String(given), this.services.assets.base ?? undefined);
    if (url instanceof URL) return url;
    throw new Problem('course.badAddress', { address: String(given) });
  }

  async #inLanguage(lesson: Lesson, language: Language): Promise<Lesson | undefined> {
    const { markdown, home } = lesson;
    const found = await (await translations()).ofLesson(this.services.tutor, lesson, language);
    if (!found) return undefined;
    const words = this.parse(found.markdown, language, {
      ...home,
      url: home.url ?? ownAddressOf(markdown) ?? undefined,
    });
    return { ...lesson, ...words, ...found, markdown, home, language, translation: found.markdown };
  }

  #parseContents(markdown: string, course: URL): Contents {
    const url = indexOf(course);
    const contents = this.#parse<Contents>(
      this.services.viewer._viewer_parse_course,
      markdown,
      url.href,
      'course.mistake',
    );
    if (entriesOf(contents).length === 0) throw new Problem('course.empty', { url: url.href });
    resolveAddresses(contents, url, this.#finder(course, entriesOf(contents)));
    return { ...contents, markdown };
  }

  #finder(course: URL, entries: CourseEntry[]): LessonFinder {
    return ({ origin, pathname, href }) => {
      const entry = entries.find(({ program }) => {
        const file = new URL(program, course);
        return [file.href, withEnding(file, '.md').href].includes(origin + pathname);
      });
      // The site that a packed folder belongs to is one level up.
      return (
        entry && {
          lesson: entry.id,
          link: isPacked(course) ? new URL(`../#lesson=${entry.id}`, course).href : href,
        }
      );
    };
  }

  #parse<Parsed>(
    parser: (markdown: number) => number,
    markdown: string,
    name: string,
    complaint: 'problem.lessonFile' | 'course.mistake',
  ): Parsed {
    const json = withText(this.services.viewer, markdown, parser);
    const parsed = readJson<Parsed & { error?: { line: number; message: string } }>(
      this.services.viewer,
      json,
    );
    if (parsed.error) throw new Problem(complaint, { name, ...parsed.error });
    return parsed;
  }
}
