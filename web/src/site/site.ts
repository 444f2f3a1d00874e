// The address bar and the drafts. An address is "#lesson=ID", "#puzzle=ID", "#draft=ID", "#new", "#welcome", or a
// link that holds a program.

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

const placeOfLesson = (id: string): string => `#lesson=${encodeURIComponent(id).replaceAll('%2F', '/')}`;

function placeOf({ draftId, lesson, puzzle }: Opening): string {
  if (draftId) return `#draft=${draftId}`;
  if (puzzle) return `#puzzle=${puzzle}`;
  return lesson?.id ? placeOfLesson(lesson.id) : '#welcome';
}

export class Site {
  /** The draft that changes are saved to. The first change to a lesson or a link starts a new one. */
  readonly draft = signal<Draft | null>(null);
  #isBehind = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly lessons: Lessons,
    private readonly findPuzzle: (id: string) => Promise<Opening>,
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
    this.#go(placeOfLesson(id));
  }

  openPuzzle(id: string): void {
    this.#go(`#puzzle=${id}`);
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

  /** The sites of several courses can share an origin. */
  get #lastPlaceKey(): string {
    return this.lessons.isBuiltIn ? 'loopscope.place' : `loopscope.place.${this.lessons.address}`;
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
      const place = history.state?.place ?? localStorage.getItem(this.#lastPlaceKey) ?? '';
      return this.#read(new URL(location.pathname + place, origin));
    };
    const opening = (await readLast().catch(() => null)) ?? (await this.#firstVisit());
    if (location.href === entry) history.replaceState({ place: placeOf(opening) }, '');
    return opening;
  }

  /** A teacher's site starts with the teacher's first lesson. */
  async #firstVisit(): Promise<Opening> {
    const [first] = this.lessons.isBuiltIn ? [] : await this.lessons.entries();
    return first ? this.lessons.open(first.id) : this.#welcome();
  }

  async #welcome(): Promise<Opening> {
    return { program: await this.lessons.welcome(), isWelcome: true };
  }

  async #read(url: URL): Promise<Opening | null> {
    const place = new URLSearchParams(url.hash.slice(1));
    if (place.has('new')) return { program: readProgram({}) };
    if (place.has('welcome')) return this.#welcome();
    const named = await this.#readNamed(place);
    if (named) saveQuietly(this.#lastPlaceKey, url.hash);
    const shared = named ? null : await readLink(url);
    return shared ? openingOf(shared, this.lessons) : named;
  }

  #readNamed(place: URLSearchParams): Promise<Opening> | null {
    const [lesson, draft, puzzle = ''] = ['lesson', 'draft', 'puzzle'].map((key) =>
      withoutClosingPunctuation(place.get(key) ?? ''),
    );
    if (lesson) return this.lessons.open(lesson);
    if (draft) return this.#readDraft(draft);
    return place.has('puzzle') ? this.findPuzzle(puzzle) : null;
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
    saveQuietly(this.#lastPlaceKey, `#draft=${draft.id}`);
    if (draft.id !== known?.id) history.pushState(null, '', `${location.pathname}#draft=${draft.id}`);
  }

  #report(isSaved: boolean): void {
    this.#isBehind = !isSaved;
    reportSaving(this.workspace, 'problem.draftNotSaved', isSaved);
  }
}
