// The address bar and the drafts. An address is "#lesson=ID", "#draft=ID", or a link that holds a program.

import { signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { onChange } from '../dom.ts';
import { readLink } from '../program/links.ts';
import { readProgram } from '../program/program.ts';
import type { Opening } from '../session.ts';
import { Problem } from '../words.ts';
import { type Draft, Drafts } from './drafts.ts';
import { saveQuietly } from './whole-page.ts';

const LAST_PLACE = 'loopscope.place';

export class Site {
  readonly drafts = new Drafts(() => localStorage);
  /** The draft that edits are saved to. The first edit of a lesson or a link starts a new one. */
  readonly draft = signal<Draft | null>(null);

  constructor(private readonly app: App) {
    const { session } = app;
    app.findProgram = () => this.#findFirst();
    addEventListener('popstate', () => this.#visit());
    onChange(session.opening, ({ draftId, isUnsaved }) => {
      this.draft.value = draftId ? this.drafts.read(draftId) : null;
      if (isUnsaved) this.#save();
    });
    onChange(session.program, (program) => {
      if (program !== session.opening.value.program && (this.draft.value || session.isEdited.value))
        this.#save();
    });
  }

  openLesson(id: string): void {
    this.#go(`#lesson=${id}`);
  }

  openDraft(id: string): void {
    this.#go(`#draft=${id}`);
  }

  openBlank(): void {
    this.#go('#new');
  }

  #go(place: string): void {
    history.pushState(null, '', location.pathname + place);
    this.#visit();
  }

  #visit(): void {
    const { session, tutor } = this.app;
    tutor.wantsPrediction.value = false;
    const found = this.#read(new URL(location.href)).then((opening) => opening ?? this.#firstLesson());
    void session.attempt(session.open(found));
  }

  /** A damaged link is reported over the work that was open last. */
  async #findFirst(): Promise<Opening> {
    try {
      return (await this.#read(new URL(location.href))) ?? (await this.#findLast());
    } catch (problem) {
      const report = (): void => {
        this.app.session.problem.value = problem;
      };
      this.app.host.addEventListener('loopscope-run', report, { once: true });
      return this.#findLast();
    }
  }

  async #findLast(): Promise<Opening> {
    const readLast = async () =>
      this.#read(new URL(location.pathname + localStorage.getItem(LAST_PLACE), origin));
    return (await readLast().catch(() => null)) ?? this.#firstLesson();
  }

  async #firstLesson(): Promise<Opening> {
    const { lessons } = this.app.services;
    const [first] = await lessons.entries();
    return first ? lessons.open(first.id) : { program: readProgram({}) };
  }

  async #read(url: URL): Promise<Opening | null> {
    const place = new URLSearchParams(url.hash.slice(1));
    const [lessonId, draftId] = [place.get('lesson'), place.get('draft')];
    if (place.has('new')) return { program: readProgram({}) };
    if (!lessonId && !draftId) return readLink(url);
    const opening = lessonId
      ? await this.app.services.lessons.open(lessonId)
      : this.#readDraft(draftId ?? '');
    saveQuietly(LAST_PLACE, url.hash);
    return opening;
  }

  #readDraft(id: string): Opening {
    const draft = this.drafts.read(id);
    if (!draft) throw new Problem('problem.noDraft');
    return { program: draft.program, draftId: id };
  }

  #save(): void {
    const { session } = this.app;
    const known = this.draft.peek();
    // If another tab has saved this draft meanwhile, both versions are kept.
    const isOurs = known && this.drafts.read(known.id)?.savedAt === known.savedAt;
    const id = isOurs ? known.id : crypto.getRandomValues(new Uint32Array(2)).join('-');
    const title = known?.title ?? session.lesson.peek()?.title;
    const draft = { id, savedAt: Date.now(), program: session.program.peek(), title };
    if (!this.drafts.save(draft)) {
      session.problem.value = new Problem('problem.draftNotSaved');
      return;
    }
    this.draft.value = draft;
    saveQuietly(LAST_PLACE, `#draft=${id}`);
    if (!isOurs) history.pushState(null, '', `${location.pathname}#draft=${id}`);
  }
}
