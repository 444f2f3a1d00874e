// The texts in the editors, and what they were opened with. It tells the application of each change.

import { batch, computed, signal } from '@preact/signals-core';
import { onChange } from './dom.ts';
import { LAST_STEP, type Model } from './model/model.ts';
import type { Breakpoint } from './model/state.ts';
import type { Lesson, Lessons } from './program/lessons.ts';
import type { Opening } from './program/opening.ts';
import { fileOfTab, firstTab, type Program, readProgram } from './program/program.ts';
import type { Breakpoints, Schedule } from './program/work.ts';
import { isOnlyQuestion } from './share/question-lesson.ts';

function listOf(breakpoints: Breakpoints): Breakpoint[] {
  return Object.entries(breakpoints).flatMap(([tab, lines]) =>
    lines.map((line) => ({ file: fileOfTab(tab), line })),
  );
}

export class Workspace {
  readonly opening = signal<Opening>({ program: readProgram({}) });
  /** The opening's, in the reader's language. */
  readonly lesson = computed(() => this.#translated.value);
  /** The one whose editor shows. */
  readonly tab = signal(this.opening.peek().program.name);
  readonly breakpoints = signal<Breakpoints>({});
  /** The latest failure, until it is dismissed. */
  readonly problem = signal<unknown>(null);

  /** The texts, with the host, the pool and the inputs that the application holds. */
  readonly program = computed<Program>(() => {
    const { host, poolSize, inputs } = this.model.state.setup.value;
    return { ...this.#texts.value, host, poolSize, inputs };
  });
  readonly schedule = computed<Schedule>(() => {
    const { choices, taskLimit, workLimit } = this.model.state.setup.value;
    return { choices, taskLimit, workLimit };
  });

  readonly #texts = signal(this.opening.peek().program);
  readonly #translated = signal<Lesson | undefined>(undefined);
  #latestOpening = 0;

  constructor(
    private readonly model: Model,
    private readonly lessons: Lessons,
    /** Whether a program that opens now asks for a prediction first. */
    private readonly predictsFirst: () => boolean,
  ) {
    onChange(this.breakpoints, (lines) => model.send('setBreakpoints', { breakpoints: listOf(lines) }));
    let shownFailure: unknown = null;
    onChange(model.failure, (failure) => {
      if (failure || this.problem.value === shownFailure) this.problem.value = failure;
      shownFailure = failure;
    });
  }

  /** Of several openings, the one that was asked for last wins, whichever arrives first. */
  async open(source: Opening | Promise<Opening>): Promise<void> {
    const ticket = ++this.#latestOpening;
    const opening = await source;
    const translated = opening.lesson && (await this.lessons.translate(opening.lesson));
    if (ticket !== this.#latestOpening) return;
    const {
      program,
      choices,
      taskLimit,
      workLimit,
      breakpoints = {},
      step = 0,
      moment,
      lesson,
      lessonProgram,
      puzzle,
    } = opening;
    const isQuestion = puzzle !== undefined || (isOnlyQuestion(lesson) && !lessonProgram);
    batch(() => {
      this.opening.value = opening;
      this.#texts.value = program;
      this.tab.value = firstTab(program);
      this.breakpoints.value = breakpoints;
      this.problem.value = null;
      this.model.send('open', {
        program: { ...program, choices, taskLimit, workLimit, breakpoints: listOf(breakpoints) },
        step: Math.min(Math.trunc(step), LAST_STEP),
        moment,
        lesson: lesson?.markdown,
        lessonProgram,
        predictsFirst: isQuestion || this.predictsFirst(),
        puzzle,
      });
      this.#show(translated);
    });
    await this.model.arrival();
  }

  /** Swaps the lesson's words and nothing else. A watcher that calls it follows the language. */
  async followLanguage(): Promise<void> {
    const [language, { lesson }] = [this.lessons.language.value, this.opening.peek()];
    if (!lesson || (language === this.lesson.peek()?.language && !this.lesson.peek()?.isUntranslated)) return;
    const translated = await this.lessons.translate(lesson);
    if (lesson === this.opening.peek().lesson) batch(() => this.#show(translated));
  }

  /** Takes the name and the texts of `program`. */
  edit(program: Program): void {
    batch(() => {
      this.#texts.value = program;
      this.model.send('edit', { program });
    });
  }

  /** What the page gave its reader. A score says whether the program is still that. */
  setGiven(program: Program): void {
    this.model.send('setGiven', { program });
  }

  /** Shows a failure in the notice bar. */
  async attempt(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.problem.value = error;
    }
  }

  #show(lesson: Lesson | undefined): void {
    this.#translated.value = lesson;
    this.model.send('translate', { translation: lesson?.translation });
  }
}
