// What a learner has earned in a course. docs/courses.md states the rules.

import type { ProgressRecord, ScoreDetail } from '../types.ts';

/** scorm.json, which engine/tutor/course/scorm.h writes. */
export interface Outline {
  lessons: { id: string; questions: string[] }[];
}

/** By the number of wrong answers before the right one. */
const WORTH = [1, 0.5, 0.25, 0];
export const MOST_MISSES = WORTH.length - 1;

export interface Standing {
  misses: number;
  isPassed: boolean;
}

export interface LessonMarks {
  isDone: boolean;
  /** By the score event's `question`. */
  standings: Map<string, Standing>;
}

/** Trying again is how these are done, so a miss costs nothing. */
export const isPractical = (question: string): boolean => question === 'checks' || question === 'challenge';

export class Marks {
  /** `lessons` has an entry for each lesson of the outline. */
  constructor(
    private readonly outline: Outline,
    readonly lessons: ReadonlyMap<string, LessonMarks>,
  ) {}

  /** An exercise is there to be edited. Any other answer is then about another program. */
  static counts({ edited, question }: ScoreDetail): boolean {
    return !edited || question === 'checks';
  }

  noteAnswer(answer: ScoreDetail): void {
    const { lesson, question, right } = answer;
    const questions = this.#questionsOf(lesson);
    const marks = this.lessons.get(lesson ?? '');
    if (!marks || !questions.includes(question) || !Marks.counts(answer)) return;
    const { misses = 0, isPassed = false } = marks.standings.get(question) ?? {};
    if (isPassed) return;
    marks.standings.set(question, {
      misses: Math.min(misses + (right ? 0 : 1), MOST_MISSES),
      isPassed: right,
    });
    marks.isDone ||= questions.every((each) => marks.standings.get(each)?.isPassed);
  }

  /** Only for a lesson without questions: the element's own ticks can be imported from a file. */
  noteDone(lesson: string): void {
    const marks = this.lessons.get(lesson);
    if (marks && this.#questionsOf(lesson).length === 0) marks.isDone = true;
  }

  /** The ids of those that are not done, in the course's order. */
  get lessonsLeft(): string[] {
    return [...this.lessons].filter(([, { isDone }]) => !isDone).map(([id]) => id);
  }

  /** Of 100. Undefined until something has been answered. */
  get score(): number | undefined {
    const all = this.outline.lessons.flatMap(({ id, questions }) =>
      questions.map((question) => ({ question, standing: this.lessons.get(id)?.standings.get(question) })),
    );
    if (!all.some(({ standing }) => standing)) return undefined;
    let points = 0;
    for (const { question, standing } of all) {
      if (standing?.isPassed) points += WORTH[isPractical(question) ? 0 : standing.misses] ?? 0;
    }
    // Not to whole numbers, so that nobody is rounded up to a pass.
    return Math.floor((points * 10_000) / all.length) / 100;
  }

  /** As the element's `progress` holds them. */
  get ticks(): NonNullable<ProgressRecord['lessons']> {
    const tickOf = ({ isDone, standings }: LessonMarks) => ({
      done: isDone,
      passed: [...standings].filter(([, { isPassed }]) => isPassed).map(([question]) => question),
    });
    const begun = [...this.lessons].filter(([, { isDone, standings }]) => isDone || standings.size > 0);
    return Object.fromEntries(begun.map(([id, marks]) => [id, tickOf(marks)]));
  }

  #questionsOf(lesson: string | null): string[] {
    return this.outline.lessons.find(({ id }) => id === lesson)?.questions ?? [];
  }
}
