// An element's way through its course and its puzzles. The site keeps its place in the address bar. An element
// with `course` leaves that to its page, and keeps its place in storage.

import { computed, type ReadonlySignal } from '@preact/signals-core';
import { onChange, onCleanup } from '../dom.ts';
import type { Model } from '../model/model.ts';
import type { Lessons } from '../program/lessons.ts';
import type { Opening } from '../program/opening.ts';
import { ProgressStore } from '../progress/store.ts';
import { trackProgress } from '../progress/tracker.ts';
import type { Services } from '../services.ts';
import type { Site } from '../site/site.ts';
import type { EmbedEdits } from '../storage/embed-edits.ts';
import type { LessonDetail } from '../types.ts';
import type { Catalogue } from '../words.ts';
import type { Workspace } from '../workspace.ts';
import { readPlace, savePlace } from './place.ts';

interface Owner {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly services: Services;
  readonly catalogue: ReadonlySignal<Catalogue>;
  readonly model: Model;
  readonly workspace: Workspace;
  readonly edits: EmbedEdits;
  readonly site: Site | undefined;
  emit(name: 'loopscope-lesson' | 'loopscope-done', detail: LessonDetail): void;
}

export class Course {
  /** Null in an embed without a course, which keeps none. */
  readonly progress = computed(() =>
    this.isOffered ? ProgressStore.of(this.#lessons.storageKey, this.owner.services.viewer) : null,
  );
  /** The open one, if it is this course's. It is the original, so a change of language is no change to it. */
  readonly lesson = computed(() => {
    const { lesson } = this.owner.workspace.opening.value;
    return lesson?.id && lesson.course === this.#lessons.address && this.isOffered ? lesson : undefined;
  });

  #usesPlace = true;

  constructor(private readonly owner: Owner) {}

  get isOffered(): boolean {
    return !this.#lessons.isBuiltIn || this.owner.site !== undefined;
  }

  /** Lasts as long as the enclosing watcher. */
  follow(): void {
    const { owner } = this;
    onChange(this.lesson, (lesson) => {
      if (!lesson?.id) return;
      if (!owner.site && lesson.course) savePlace(owner.host, this.#storageKey, lesson.id);
      this.#usesPlace = true;
      owner.emit('loopscope-lesson', { lesson: lesson.id });
    });
    trackProgress(owner, this, (lesson) => owner.emit('loopscope-done', { lesson }));
    const followLink = (event: Event): void => this.#followLink(event as MouseEvent);
    owner.root.addEventListener('click', followLink);
    onCleanup(() => owner.root.removeEventListener('click', followLink));
  }

  /** The page has named a lesson, which wins over the reader's last. */
  forgetPlace(): void {
    this.#usesPlace = false;
  }

  /** Where the reader left off, or the lesson that the page names, or the first. */
  async findFirst(): Promise<Opening> {
    // A script may set `course` and `lesson` one after the other.
    await Promise.resolve();
    const { host } = this.owner;
    const ids = (await this.#lessons.entries()).map(({ id }) => id);
    const last = this.#usesPlace ? readPlace(host, this.#storageKey) : undefined;
    return this.#findLesson(ids.find((id) => id === last) || host.getAttribute('lesson') || (ids[0] ?? ''));
  }

  async findPuzzle(id: string): Promise<Opening> {
    return (await import('../practice/puzzles.ts')).findPuzzle(this.owner, id);
  }

  openLesson(id: string): void {
    if (this.owner.site) this.owner.site.openLesson(id);
    else this.#open(this.#findLesson(id));
  }

  openPuzzle(id: string): void {
    if (this.owner.site) this.owner.site.openPuzzle(id);
    else this.#open(this.findPuzzle(id).then((puzzle) => this.owner.edits.asGiven(puzzle)));
  }

  /** Adds a record that the page gives. Null clears the reader's. */
  restore(record: unknown): void {
    const store = this.progress.peek();
    if (record === null) store?.clear();
    else store?.add(record);
  }

  get #lessons(): Lessons {
    return this.owner.services.lessons;
  }

  get #storageKey(): string {
    return this.#lessons.storageKey ?? '';
  }

  /** Edits belong to the lesson, on whichever page the course stands. */
  async #findLesson(address: string): Promise<Opening> {
    const given = await this.#lessons.open(address);
    const labels = [`#${given.lesson.id}`];
    return this.owner.edits.resume(given, { page: this.#storageKey, route: '', labels, index: 0 });
  }

  #open(opening: Promise<Opening>): void {
    void this.owner.workspace.attempt(this.owner.workspace.open(opening));
  }

  #followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>('a[data-lesson]');
    const dialog = link?.closest('dialog');
    const wantsTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link?.dataset.lesson || wantsTab || !(dialog || this.lesson.peek())) return;
    event.preventDefault();
    dialog?.close();
    this.openLesson(link.dataset.lesson);
  }
}
