// A reader's edits of a program that a page gave them: in an element, a frame or an exported page.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Offers } from '../offers.ts';
import type { Lessons } from '../program/lessons.ts';
import { type Opening, openingOf, withProgram } from '../program/opening.ts';
import { identityOf, isSameProgram, type Program } from '../program/program.ts';
import { isUntouched, readWork, type Work } from '../program/work.ts';
import type { Workspace } from '../workspace.ts';
import { Records, type Saved } from './records.ts';
import { digest, isSameEmbed, readSeat, type Seat } from './seats.ts';
import { currentWork, followWork, reportSaving, snapshot } from './current-work.ts';

interface Edits extends Work {
  seat: Seat;
  /** A digest of the program that the page gave. */
  base: string;
  /** False once a pasted link or a dropped file has taken that program's place, and its lesson's. */
  isOfGiven: boolean;
}

/** What the page gave, and what is kept of it. */
interface Visit {
  given: Opening;
  /** Null where nothing is kept. */
  seat: Seat | null;
  kept: Saved | null;
  /** Edits that are kept but not shown: those of an earlier program, or of another tab. */
  others: (Saved & Edits)[];
}

const records = new Records<Edits>('loopscope.edits.', 1, (fields) => ({
  ...readWork(fields),
  seat: readSeat(fields.seat),
  base: String(fields.base),
  isOfGiven: fields.isOfGiven === true,
}));

const baseOf = ({ program }: Opening): string => digest(identityOf(program));

export class EmbedEdits {
  readonly canReset = computed(() => {
    const now = { program: this.workspace.program.value, breakpoints: this.workspace.breakpoints.value };
    const given = this.#visit.value?.given;
    return given !== undefined && !isUntouched(now, given);
  });

  readonly #visit = signal<Visit | null>(null);
  /** A visit begins only once the workspace takes its opening, which a later one may overtake. */
  readonly #beginnings = new WeakMap<Opening, Visit>();

  constructor(
    private readonly workspace: Workspace,
    private readonly offers: Offers,
    private readonly lessons: Lessons,
    private readonly isReadOnly: ReadonlySignal<boolean>,
  ) {
    followWork(
      workspace,
      (opening) => this.#opened(opening),
      () => this.#save(),
    );
  }

  /** What to open for the page's program: the reader's edits of it, if there are any. */
  async resume(given: Opening, seat: Seat): Promise<Opening> {
    const found = (this.isReadOnly.peek() ? [] : records.list()).filter(
      (edits) => isSameEmbed(edits.seat, seat) !== 'no' && !isUntouched(edits, given),
    );
    const base = baseOf(given);
    const kept =
      found.find((edits) => edits.base === base && isSameEmbed(edits.seat, seat) === 'yes') ?? null;
    const opening = kept ? await this.#restore(kept, given) : given;
    const others = found.filter((edits) => edits !== kept && !isSameProgram(edits.program, given.program));
    this.#beginnings.set(opening, { given, seat, kept, others });
    return opening;
  }

  /** For a program that a script gives. It can be reset, but nothing is kept. */
  asGiven(given: Opening): Opening {
    this.#beginnings.set(given, { given, seat: null, kept: null, others: [] });
    return given;
  }

  /** A change that the page is about to make is no edit of the reader's. */
  changeGiven(change: Partial<Program>): void {
    const visit = this.#visit.peek();
    if (visit) visit.given = { ...visit.given, program: { ...visit.given.program, ...change } };
  }

  reset(): void {
    const given = this.#visit.peek()?.given;
    if (!given) return;
    const [opening, undo] = [{ ...given }, this.wayBack()];
    this.offers.addUndo('reset.done', {}, undo, opening);
    this.#open(opening);
  }

  /** The result brings back what is on screen now. */
  wayBack(): () => void {
    const before = snapshot(this.workspace);
    return () => this.#open(before);
  }

  #open(opening: Opening | Promise<Opening>): void {
    void this.workspace.attempt(this.workspace.open(opening));
  }

  async #restore(edits: Edits, given: Opening): Promise<Opening> {
    const { program, choices, taskLimit, breakpoints, lesson } = edits;
    const work = { program, choices, taskLimit, breakpoints };
    if (!edits.isOfGiven) return openingOf({ ...work, lesson }, this.lessons);
    const keepsPlace = given.step === Infinity || isSameProgram(program, given.program);
    return { ...withProgram(given, program), ...work, ...(!keepsPlace && { step: 0, moment: undefined }) };
  }

  #opened(opening: Opening): void {
    const begun = this.#beginnings.get(opening);
    if (begun) this.#visit.value = begun;
    else this.#save();
    const visit = this.#visit.peek();
    if (!visit) return;
    for (const edits of visit.others.toReversed()) this.#offer(visit, edits);
  }

  #offer(visit: Visit, edits: Saved & Edits): void {
    const settle = (): void => {
      visit.others = visit.others.filter((other) => other !== edits);
    };
    const show = async (): Promise<void> => {
      settle();
      const opening = await this.#restore(edits, visit.given);
      const left = visit.kept && records.read(visit.kept.id);
      if (left) visit.others.unshift(left);
      visit.kept = edits;
      this.#open(opening);
    };
    const discard = (): void => {
      settle();
      records.remove(edits.id);
      this.offers.addUndo('edits.discarded', {}, () => {
        reportSaving(this.workspace, 'problem.editsNotSaved', records.put(edits));
        visit.others.unshift(edits);
        this.#offer(visit, edits);
      });
    };
    this.offers.add({
      word: edits.base === baseOf(visit.given) ? 'edits.others' : 'edits.outdated',
      actions: [
        { word: 'edits.show', perform: () => void show() },
        { word: 'edits.discard', perform: discard },
      ],
    });
  }

  #save(): void {
    const visit = this.#visit.peek();
    if (!visit?.seat || this.isReadOnly.peek()) return;
    const { given, seat, kept } = visit;
    const { lesson, ...work } = currentWork(this.workspace);
    const isGiven = isUntouched(work, given);
    if (isGiven) {
      if (kept && records.isLatest(kept)) records.remove(kept.id);
      visit.kept = null;
    } else {
      const isOfGiven = this.workspace.lesson.peek() === given.lesson;
      const edits = { ...work, seat, base: baseOf(given), isOfGiven, ...(!isOfGiven && { lesson }) };
      visit.kept = records.save(edits, kept) ?? kept;
    }
    reportSaving(this.workspace, 'problem.editsNotSaved', isGiven || visit.kept !== kept);
  }
}
