// Notices that come with something to press, such as Undo. They last as long as the program stays open.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Opening } from './program/opening.ts';
import type { Holes, Word } from './words.ts';

export interface Offer {
  word: Word;
  holes?: Holes;
  actions: { word: Word; perform(): void }[];
}

export class Offers {
  /** The one before it comes back when this one is settled. */
  readonly latest = computed(
    () => this.#all.value.findLast(({ opening }) => opening === this.opening.value)?.offer,
  );

  readonly #all = signal<{ offer: Offer; opening: Opening }[]>([]);

  constructor(private readonly opening: ReadonlySignal<Opening>) {}

  /** `opening` may be one that is about to open. */
  add(offer: Offer, opening = this.opening.peek()): void {
    const current = this.#all
      .peek()
      .filter((other) => [opening, this.opening.peek()].includes(other.opening));
    this.#all.value = [...current, { offer, opening }];
  }

  addUndo(word: Word, holes: Holes, undo: () => void, opening?: Opening): void {
    this.add({ word, holes, actions: [{ word: 'undo', perform: undo }] }, opening);
  }

  remove(offer: Offer): void {
    this.#all.value = this.#all.peek().filter((other) => other.offer !== offer);
  }
}
