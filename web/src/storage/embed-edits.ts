// A reader's edits of a program that a page gave them: in an element, a frame or an exported page.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Offers } from '../offers.ts';
import type { Lessons } from '../program/lessons.ts';
import { type Opening, openingOf, withProgram } from '../program/opening.ts';
import { identityOf, isSameProgram, type Program } from '../program/program.ts';
import { isUntouched, readWork, type Work } from '../program/work.ts';
import type { Workspace } from '../workspace.ts';
import { Records, type Saved } from './records.ts';
import { digest, isSameEmbed, readPosition, type EmbedPosition } from './embed-position.ts';
import { currentWork, followWork, reportSaving, snapshot } from './current-work.ts';

interface Edits extends Work {
  position: EmbedPosition;
  /** A digest of the program that the page gave. */
  base: string;
  /** False once a pasted link or a dropped file has taken that program's place, and its lesson's. */
  isOfGiven: boolean;
}

/** What the page gave, and what is kept of it. */
interface GivenProgram {
  given: Opening;
  /** Null where nothing is kept. */
  position: EmbedPosition | null;
  kept: Saved | null;
  /** Edits that are kept but not shown: those of an earlier program, or of another tab. */
  others: (Saved & Edits)[];
}

const records = new Records<Edits>('loopscope.edits.', 1, (fields) => ({
  ...readWork(fields),
  position: readPosition(fields.position),
  base: String(fields.base),
  isOfGiven: fields.isOfGiven === true,
}));

const baseOf = ({ program }: Opening): string => digest(identityOf(program));

export class EmbedEdits {
  readonly canReset = computed(() => {
    const now = { program: this.workspace.program.value, breakpoints: this.workspace.breakpoints.value };
    const given = this.#source.value?.given;
    return given !== undefined && !isUntouched(now, given);
  });

  readonly #source = signal<GivenProgram | null>(null);
  /** A given program counts only once the workspace takes its opening, which a later one may overtake. */
  readonly #beginnings = new WeakMap<Opening, GivenProgram>();
  /** Those of Reset, undo and the offers, which go on from the same given program. */
  readonly #sequels = new WeakSet<Opening>();

  /** Of each program that this element has been given. A page may show several in turn, each with its edits. */
  readonly #bases = new Set<string>();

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
  async resume(given: Opening, position: EmbedPosition): Promise<Opening> {
    const found = (this.isReadOnly.peek() ? [] : records.list()).filter(
      (edits) => isSameEmbed(edits.position, position) !== 'no' && !isUntouched(edits, given),
    );
    const base = baseOf(given);
    this.#bases.add(base);
    const isOfAnother = (edits: Edits): boolean => edits.base !== base && this.#bases.has(edits.base);
    const kept =
      found.find((edits) => edits.base === base && isSameEmbed(edits.position, position) === 'yes') ?? null;
    const opening = kept ? await this.#restore(kept, given) : given;
    const others = found.filter(
      (edits) => edits !== kept && !isOfAnother(edits) && !isSameProgram(edits.program, given.program),
    );
    this.#beginnings.set(opening, { given, position, kept, others });
    return opening;
  }

  /** For a program that a script gives. It can be reset, but nothing is kept. */
  asGiven(given: Opening): Opening {
    this.#beginnings.set(given, { given, position: null, kept: null, others: [] });
    return given;
  }

  /** A change that the page makes is no edit of the reader's. */
  changeGiven(change: Partial<Program>): void {
    const source = this.#source.peek();
    if (!source) return;
    source.given = { ...source.given, program: { ...source.given.program, ...change } };
    this.workspace.setGiven(source.given.program);
  }

  reset(): void {
    const given = this.#source.peek()?.given;
    if (!given) return;
    const [opening, undo] = [{ ...given }, this.wayBack()];
    this.offers.addUndo('reset.done', {}, undo, opening);
    this.#open(opening);
  }

  /** The result brings back what is on screen now. */
  wayBack(): () => void {
    const before = snapshot(this.workspace);
    return () => {
      // What was typed since then would be gone for good.
      const isEdited = !isUntouched(snapshot(this.workspace), this.workspace.opening.peek());
      if (isEdited) this.offers.addUndo('undone', {}, this.wayBack(), before);
      this.#open(before);
    };
  }

  #open(opening: Opening): void {
    this.#sequels.add(opening);
    void this.workspace.attempt(this.workspace.open(opening));
  }

  async #restore(edits: Edits, given: Opening): Promise<Opening> {
    const { program, choices, taskLimit, workLimit, breakpoints, lesson } = edits;
    const work = { program, choices, taskLimit, workLimit, breakpoints };
    if (!edits.isOfGiven) return openingOf({ ...work, lesson }, this.lessons);
    const keepsPlace = given.step === Infinity || isSameProgram(program, given.program);
    return { ...withProgram(given, program), ...work, ...(!keepsPlace && { step: 0, moment: undefined }) };
  }

  #opened(opening: Opening): void {
    const begun = this.#beginnings.get(opening);
    if (begun) this.#source.value = begun;
    else this.#save();
    const source = this.#source.peek();
    if (!source) return;
    if (begun || opening.isUnsaved || this.#sequels.has(opening))
      this.workspace.setGiven(source.given.program);
    for (const edits of source.others.toReversed()) this.#offer(source, edits);
  }

  #offer(source: GivenProgram, edits: Saved & Edits): void {
    const settle = (): void => {
      source.others = source.others.filter((other) => other !== edits);
    };
    const show = async (): Promise<void> => {
      settle();
      const opening = await this.#restore(edits, source.given);
      const left = source.kept && records.read(source.kept.id);
      if (left) source.others.unshift(left);
      source.kept = edits;
      this.#open(opening);
    };
    const discard = (): void => {
      settle();
      records.remove(edits.id);
      this.offers.addUndo('edits.discarded', {}, () => {
        reportSaving(this.workspace, 'problem.editsNotSaved', records.put(edits));
        source.others.unshift(edits);
        this.#offer(source, edits);
      });
    };
    this.offers.add({
      word: edits.base === baseOf(source.given) ? 'edits.others' : 'edits.outdated',
      actions: [
        { word: 'edits.show', perform: () => void show() },
        { word: 'edits.discard', perform: discard },
      ],
    });
  }

  #save(): void {
    const source = this.#source.peek();
    if (!source?.position || this.isReadOnly.peek()) return;
    const { given, position, kept } = source;
    const { lesson, ...work } = currentWork(this.workspace);
    const isGiven = isUntouched(work, given);
    if (isGiven) {
      if (kept && records.isLatest(kept)) records.remove(kept.id);
      source.kept = null;
    } else {
      const isOfGiven = this.workspace.opening.peek().lesson === given.lesson;
      const edits = { ...work, position, base: baseOf(given), isOfGiven, ...(!isOfGiven && { lesson }) };
      source.kept = records.save(edits, kept) ?? kept;
    }
    reportSaving(this.workspace, 'problem.editsNotSaved', isGiven || source.kept !== kept);
  }
}
