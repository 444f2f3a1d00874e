// One menu's search. It asks for one query at a time, and skips those that were typed over meanwhile.

import { signal } from '@preact/signals-core';
import type { Needs } from '../views/parts.ts';
import { type CourseIndex, findLessons, type Hit, loadIndex } from './search-index.ts';

export type Outcome = { hits: Hit[]; unread: number } | { problem: unknown } | 'awaited';

export class Search {
  /** Null while nothing is looked for. */
  readonly outcome = signal<Outcome | null>(null);

  #wanted = { query: '', isComposing: false };
  #index: CourseIndex | undefined;
  #underWay: Promise<void> | undefined;

  constructor(private readonly parts: Needs<'services' | 'catalogue'>) {}

  /** Resolves once the outcome is that of the latest query. */
  async find(query: string, isComposing = false): Promise<void> {
    this.#wanted = { query: query.trim(), isComposing };
    if (this.#wanted.query === '') {
      this.outcome.value = null;
      return;
    }
    if (!this.#index && !isComposing) this.outcome.value = 'awaited';
    this.#underWay ??= this.#catchUp();
    await this.#underWay;
  }

  /** Loads the index anew. */
  retry(): void {
    this.#index = undefined;
    void this.find(this.#wanted.query);
  }

  async #catchUp(): Promise<void> {
    for (let asked = this.#wanted; asked.query !== ''; asked = this.#wanted) {
      const outcome = await this.#ask(asked.query);
      if (asked !== this.#wanted) continue;
      // What an input method is still composing, such as Zhuyin, is not yet a word that could be missing.
      // But a phone's keyboard composes every word, so what it does find is shown.
      const isTooSoon = asked.isComposing && 'hits' in outcome && outcome.hits.length === 0;
      if (!isTooSoon) this.outcome.value = outcome;
      break;
    }
    this.#underWay = undefined;
  }

  async #ask(query: string): Promise<Exclude<Outcome, 'awaited'>> {
    try {
      const index = this.#index ?? (await loadIndex(this.parts));
      this.#index = index;
      return { hits: await findLessons(this.parts, index, query), unread: index.unread };
    } catch (problem) {
      return { problem };
    }
  }
}
