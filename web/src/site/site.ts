// The address bar and the drafts. An address is "#lesson=ID", "#draft=ID", "#new", "#welcome", or a link that holds a program.

import { signal } from '@preact/signals-core';
import { type Draft, drafts } from '../storage/drafts.ts';
import { saveQuietly } from '../storage/records.ts';
import { currentWork, followWork, reportSaving } from '../storage/current-work.ts';
import type { Lessons } from '../program/lessons.ts';
import { readLink } from '../program/links.ts';
import { type Opening, openingOf } from '../program/opening.ts';
import { readProgram } from '../program/program.ts';
import { withoutClosingPunctuation } from '../program/punctuation.ts';
import { isUntouched } from '../program/work.ts';
import type { Workspace } from '../workspace.ts';
import { Problem } from '../words.ts';

const LAST_PLACE = 'loopscope.place';

function placeOf({ draftId, lesson }: Opening): string {
  if (draftId) return `#draft=${draftId}`;
  return lesson ? `#lesson=${lesson.id}` : '#welcome';
}

export class Site {
  /** The draft that changes are saved to. The first change to a lesson or a link starts a new one. */
  readonly draft = signal<Draft | null>(null);
  #isBehind = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly lessons: Lessons,
  ) {
    addEventListener('popstate', () => this.#visit());
    // Another tab may have made room.
    addEventListener('storage', () => this.retrySaving());
    followWork(
      workspace,
      ({ draftId, isUnsaved }) => {
        this.draft.value = draftId ? drafts.read(draftId) : null;
        this.#isBehind = false;
        if (isUnsaved) this.#save();
      },
      () => {
        const opening = workspace.opening.value;
        if (this.draft.value || opening.isUnsaved || !isUntouched(currentWork(workspace), opening))
          this.#save();
        else this.#report(true);
      },
    );
  }

  /** A damaged link is reported, through `report`, over the work that was open last. */
  async findFirst(report: (problem: unknown) => void): Promise<Opening> {
    try {
      return await this.#readAddress();
    } catch (problem) {
      report(problem);
      return this.#findLast();
    }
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

  openWelcome(): void {
    this.#go('#welcome');
  }

  /** The result opens the present address again. Null if that would not bring back what is on screen. */
  wayBack(): (() => void) | null {
    const draft = this.draft.peek();
    const place = draft ? `#draft=${draft.id}` : (history.state?.place ?? location.search + location.hash);
    return this.#isBehind ? null : () => this.#go(place);
  }

  retrySaving(): void {
    if (this.#isBehind) this.#save();
  }

  #go(place: string): void {
    if (place !== location.search + location.hash) history.pushState(null, '', location.pathname + place);
    this.#visit();
  }

  #visit(): void {
    void this.workspace.attempt(this.workspace.open(this.#readAddress()));
  }

  async #readAddress(): Promise<Opening> {
    return (await this.#read(new URL(location.href))) ?? this.#findLast();
  }

  /** For the bare address. Its entry in the history remembers what it showed, so that Back finds that again. */
  async #findLast(): Promise<Opening> {
    const entry = location.href;
    const readLast = async (): Promise<Opening | null> => {
      const place = history.state?.place ?? localStorage.getItem(LAST_PLACE) ?? '';
      return this.#read(new URL(location.pathname + place, origin));
    };
    const opening = (await readLast().catch(() => null)) ?? (await this.#welcome());
    if (location.href === entry) history.replaceState({ place: placeOf(opening) }, '');
    return opening;
  }

  async #welcome(): Promise<Opening> {
    return { program: await this.lessons.welcome(), isWelcome: true };
  }

  async #read(url: URL): Promise<Opening | null> {
    const place = new URLSearchParams(url.hash.slice(1));
    if (place.has('new')) return { program: readProgram({}) };
    if (place.has('welcome')) return this.#welcome();
    const [lessonId, draftId] = ['lesson', 'draft'].map((key) =>
      withoutClosingPunctuation(place.get(key) ?? ''),
    );
    if (!lessonId && !draftId) {
      const shared = await readLink(url);
      return shared && openingOf(shared, this.lessons);
    }
    const opening = await (lessonId ? this.lessons.open(lessonId) : this.#readDraft(draftId ?? ''));
    saveQuietly(LAST_PLACE, url.hash);
    return opening;
  }

  async #readDraft(id: string): Promise<Opening> {
    const draft = drafts.read(id);
    if (!draft) throw new Problem('problem.noDraft');
    return { ...(await openingOf(draft, this.lessons)), draftId: id };
  }

  #save(): void {
    const known = this.draft.peek();
    const work = currentWork(this.workspace);
    const title = known?.title ?? this.workspace.lesson.peek()?.title;
    // A draft stays with its lesson even if that could not be loaded this time.
    const draft = drafts.save({ ...work, lesson: work.lesson ?? known?.lesson, title }, known);
    this.#report(draft !== null);
    if (!draft) return;
    this.draft.value = draft;
    saveQuietly(LAST_PLACE, `#draft=${draft.id}`);
    if (draft.id !== known?.id) history.pushState(null, '', `${location.pathname}#draft=${draft.id}`);
  }

  #report(isSaved: boolean): void {
    this.#isBehind = !isSaved;
    reportSaving(this.workspace, 'problem.draftNotSaved', isSaved);
  }
}
