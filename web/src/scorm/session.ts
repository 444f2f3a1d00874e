// One visit to a course in an LMS: what is resumed from it, and what is reported to it.

import { signal } from '@preact/signals-core';
import type { ScoreDetail } from '../types.ts';
import { interactionOf, LONGEST_VALUE } from './interactions.ts';
import { findApi, Lms } from './lms.ts';
import type { Marks, Outline } from './marks.ts';
import { readMarks, writeMarks } from './suspend-data.ts';

/** Why the LMS does not have all that the learner has done. */
type Trouble = 'absent' | 'refused' | 'looking' | 'unsaved' | 'overflow';

export interface Report {
  trouble?: Trouble;
  /** Missing without a session. */
  tally?: { done: number; total: number; score: number | undefined };
}

/** As "0001:02:03.45". */
function timespanOf(milliseconds: number): string {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(4, '0');
  return hours + new Date(milliseconds).toISOString().slice(-':MM:SS.mmmZ'.length, -'mZ'.length);
}

export class Session {
  static start(outline: Outline): Session | 'absent' | 'refused' {
    const api = findApi();
    if (!api) return 'absent';
    const lms = Lms.start(api);
    return lms ? new Session(lms, outline) : 'refused';
  }

  readonly report = signal<Report>({});
  readonly learner: string;
  readonly marks: Marks;
  /** The lesson that was open last, if the course still has it, or else the first that is not done. */
  place: string;

  readonly #startedAt = performance.now();
  readonly #earlier: { data: string; status: string };
  readonly #mastery: number;
  #isReporting: boolean;
  #isFinished = false;

  private constructor(
    private readonly lms: Lms,
    outline: Outline,
  ) {
    this.learner = lms.get('core.student_id');
    this.#isReporting = !['review', 'browse'].includes(lms.get('core.lesson_mode'));
    this.#earlier = { data: lms.get('suspend_data'), status: lms.get('core.lesson_status') };
    this.#mastery = Number.parseFloat(lms.get('student_data.mastery_score'));
    this.marks = readMarks(outline, this.#earlier.data);
    const [ids, location] = [[...this.marks.lessons.keys()], lms.get('core.lesson_location')];
    this.place =
      ids.find((id) => id.slice(0, LONGEST_VALUE) === location) ?? this.marks.lessonsLeft[0] ?? ids[0] ?? '';
    this.save();
    if (!this.#isReporting) this.#show('looking');
  }

  noteLesson(lesson: string): void {
    if (lesson === this.place) return;
    this.place = lesson;
    this.save();
  }

  /** Puzzles and the learner's own programs are no part of the course. */
  noteAnswer(answer: ScoreDetail): void {
    if (!this.#isReporting || answer.lesson === null || !this.marks.lessons.has(answer.lesson)) return;
    this.marks.noteAnswer(answer);
    // An LMS need not keep interactions, and then has no count of them.
    const index = this.lms.get('interactions._count');
    if (/^\d+$/.test(index)) {
      const fields = Object.entries(interactionOf(answer.lesson, answer, new Date()));
      this.lms.set(
        Object.fromEntries(fields.map(([name, value]) => [`interactions.${index}.${name}`, value])),
      );
    }
    this.save();
  }

  noteDone(lesson: string): void {
    if (!this.#isReporting || this.marks.lessons.get(lesson)?.isDone) return;
    this.marks.noteDone(lesson);
    this.save();
  }

  /** All of it each time, since a page can be closed without notice, and a commit can fail. */
  save(): void {
    if (!this.#isReporting) return;
    const { score } = this.marks;
    const { data, isWhole } = writeMarks(this.marks, this.#earlier.data);
    const isTaken = this.lms.set({
      suspend_data: data,
      'core.lesson_location': this.place.slice(0, LONGEST_VALUE),
      'core.exit': 'suspend',
      'core.session_time': timespanOf(performance.now() - this.#startedAt),
      ...(score !== undefined && { 'core.score.raw': String(score) }),
      'core.lesson_status': this.#status(score),
    });
    // These two are optional for an LMS.
    if (score !== undefined) this.lms.set({ 'core.score.min': '0', 'core.score.max': '100' });
    if (!this.lms.commit() || !isTaken) this.#show('unsaved');
    else this.#show(isWhole ? undefined : 'overflow');
  }

  finish(): void {
    if (this.#isFinished) return;
    this.save();
    [this.#isFinished, this.#isReporting] = [true, false];
    this.lms.finish();
  }

  #status(score: number | undefined): string {
    const { status } = this.#earlier;
    // Lessons that were added later do not take a completion back.
    if (this.marks.lessonsLeft.length > 0)
      return ['completed', 'passed'].includes(status) ? status : 'incomplete';
    if (score === undefined || Number.isNaN(this.#mastery)) return 'completed';
    return score >= this.#mastery ? 'passed' : 'failed';
  }

  #show(trouble: Trouble | undefined): void {
    const { lessons, lessonsLeft, score } = this.marks;
    this.report.value = {
      trouble,
      tally: { done: lessons.size - lessonsLeft.length, total: lessons.size, score },
    };
  }
}
