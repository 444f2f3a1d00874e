// The rules of progress are C++: engine/teach/progress/rules.h describes these fields.

import type { RecordFault, Topic } from '../../../engine/enums.d.ts';
import type { ViewerModule } from '../model/module.ts';
import type { ProgressRecord, ScoreDetail } from '../types.ts';
import { readJson, withJson, withText } from '../wasm.ts';

/** engine/app/wasm_viewer/exports.h explains each. */
interface RulesModule extends ViewerModule {
  _viewer_progress_fault(record: number): number;
  _viewer_progress_answer(record: number, answer: number): number;
  _viewer_progress_played(record: number, play: number): number;
  _viewer_progress_merge(record: number, other: number): number;
  _viewer_progress_summary(record: number, today: number): number;
}

export interface Answer extends ScoreDetail {
  subject: string;
  needs: string[];
  topic?: Topic;
  level?: number;
}

export interface BeliefStanding {
  id: string;
  /** Its address in the built-in course. */
  lesson: string;
  timesShown: number;
  questionsLeft: number;
}

export interface TopicStanding {
  topic: Topic;
  level: number;
  run: number;
  solved: number;
  /** One higher after a run of right answers. */
  nextLevel: number;
}

export interface Summary {
  doneLessons: string[];
  streak: number;
  longestStreak: number;
  hasWorkedToday: boolean;
  beliefs: BeliefStanding[];
  topics: TopicStanding[];
}

/** The learner's own date. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Rules {
  readonly #module: RulesModule;

  constructor(viewer: ViewerModule) {
    this.#module = viewer as RulesModule;
  }

  faultOf(value: unknown): RecordFault | undefined {
    if (typeof value !== 'object') return 'foreign';
    try {
      const fault = this.#module.UTF8ToString(
        withJson(this.#module, value, this.#module._viewer_progress_fault),
      );
      return (fault || undefined) as RecordFault | undefined;
    } catch {
      // It cannot be written as JSON.
      return 'damaged';
    }
  }

  /** Null if the answer does not count. */
  withAnswer(record: ProgressRecord, answer: Answer): ProgressRecord | null {
    return this.#call(this.#module._viewer_progress_answer, record, {
      ...answer,
      day: today(),
      time: Date.now(),
    });
  }

  withLessonPlayed(record: ProgressRecord, lesson: string): ProgressRecord {
    return this.#call(this.#module._viewer_progress_played, record, { lesson, day: today() });
  }

  /** Null stands for an empty one. */
  merged(record: ProgressRecord | null, other: ProgressRecord | null): ProgressRecord {
    return this.#call(this.#module._viewer_progress_merge, record, other);
  }

  summarize(record: ProgressRecord): Summary {
    const module = this.#module;
    const json = withJson(module, record, (kept) =>
      withText(module, today(), (day) => module._viewer_progress_summary(kept, day)),
    );
    return readJson(module, json);
  }

  #call<Result>(rule: (a: number, b: number) => number, first: object | null, second: object | null): Result {
    const module = this.#module;
    return readJson(
      module,
      withJson(module, first, (a) => withJson(module, second, (b) => rule(a, b))),
    );
  }
}
