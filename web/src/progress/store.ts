// One course's progress in localStorage. Each change is made to what is stored by then, so two tabs lose nothing.

import { batch, computed, type Signal, signal } from '@preact/signals-core';
import type { ViewerModule } from '../model/module.ts';
import { saveQuietly } from '../storage/records.ts';
import type { ProgressRecord } from '../types.ts';
import { Problem } from '../words.ts';
import { type Answer, Rules } from './rules.ts';

export const SAVING_FAULTS = ['full', 'newer', 'damaged'] as const;
type SavingFault = (typeof SAVING_FAULTS)[number];

export class ProgressStore {
  static readonly #all = new Map<string, ProgressStore>();

  /** A page's elements share one, since a page hears nothing of its own changes to storage. */
  static of(course: string | undefined, viewer: ViewerModule): ProgressStore {
    const key = `loopscope.progress${course ? `.${course}` : ''}`;
    const store = ProgressStore.#all.get(key) ?? new ProgressStore(key, new Rules(viewer));
    ProgressStore.#all.set(key, store);
    return store;
  }

  readonly summary = computed(() => this.rules.summarize(this.#record.value));
  /** Why it cannot be kept. */
  readonly fault = signal<SavingFault | undefined>(undefined);

  readonly #record: Signal<ProgressRecord>;
  /** The record holds something that storage does not. */
  #isAhead = false;

  private constructor(
    private readonly key: string,
    private readonly rules: Rules,
  ) {
    this.#record = signal(rules.merged(null, null));
    this.refresh();
    window.addEventListener('storage', (event) => {
      // Another tab may also have made room.
      if (this.#isAhead) this.#change((record) => record);
      else if (event.key === null || event.key === key) this.refresh();
    });
  }

  read(): ProgressRecord {
    return structuredClone(this.#record.peek());
  }

  /** The date may have changed, too. */
  refresh(): void {
    const stored = this.#readStored();
    batch(() => {
      const isUnreadable = typeof stored === 'string';
      if (isUnreadable || !this.#isAhead) this.fault.value = isUnreadable ? stored : undefined;
      this.#record.value = this.rules.merged(
        this.#isAhead ? this.#record.peek() : null,
        isUnreadable ? null : stored,
      );
    });
  }

  /** False if it does not count. */
  noteAnswer(answer: Answer): boolean {
    return this.#change((record) => this.rules.withAnswer(record, answer));
  }

  notePlayed(lesson: string): void {
    this.#change((record) => this.rules.withLessonPlayed(record, lesson));
  }

  /** Throws a Problem if that is no sound record. */
  check(other: unknown): asserts other is ProgressRecord {
    const fault = this.rules.faultOf(other);
    if (fault) throw new Problem(`course.refused.${fault}`);
  }

  add(other: unknown): void {
    this.check(other);
    this.#change((record) => this.rules.merged(record, other));
  }

  clear(): void {
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Storage that is blocked holds nothing.
    }
    this.#isAhead = false;
    this.refresh();
  }

  #readStored(): ProgressRecord | null | 'newer' | 'damaged' {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? 'null');
      const fault = stored === null ? undefined : this.rules.faultOf(stored);
      return fault === 'foreign' ? 'damaged' : (fault ?? stored);
    } catch (error) {
      return error instanceof SyntaxError ? 'damaged' : null;
    }
  }

  #change(rule: (record: ProgressRecord) => ProgressRecord | null): boolean {
    return batch(() => {
      this.refresh();
      const record = rule(this.#record.peek());
      if (!record) return false;
      this.#record.value = record;
      // What cannot be read is not written over.
      const isUnreadable = typeof this.#readStored() === 'string';
      this.#isAhead = isUnreadable || !saveQuietly(this.key, JSON.stringify(record));
      if (!isUnreadable) this.fault.value = this.#isAhead ? 'full' : undefined;
      return true;
    });
  }
}
