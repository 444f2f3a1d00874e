// Changes to whole files. Their breakpoints go with them, and what is destroyed can be brought back.

import { batch } from '@preact/signals-core';
import type { Offers } from './offers.ts';
import {
  checkFileName,
  type Program,
  tabText,
  withFileAt,
  withoutFile,
  withTabRenamed,
  withTabText,
} from './program/program.ts';
import { type Breakpoints, linesIn, withLines } from './program/work.ts';
import type { Workspace } from './workspace.ts';
import type { Holes, Word } from './words.ts';

export class FileEdits {
  constructor(
    private readonly workspace: Workspace,
    private readonly offers: Offers,
  ) {}

  /** Throws a Problem if the name will not do. */
  add(name: string, text = ''): void {
    checkFileName(this.#program, name);
    this.#apply(withTabText(this.#program, name, text), { [name]: [] }, name);
  }

  /** Throws a Problem if the name will not do. */
  rename(tab: string, name: string): void {
    checkFileName(this.#program, name);
    this.#apply(withTabRenamed(this.#program, tab, name), { [tab]: [], [name]: this.#linesOf(tab) }, name);
  }

  remove(name: string): void {
    const before = this.#program;
    const [place, lines] = [Object.keys(before.files).indexOf(name), this.#linesOf(name)];
    this.#apply(withoutFile(before, name), { [name]: [] }, before.name);
    this.offers.addUndo('file.removed', { name }, () => {
      checkFileName(this.#program, name);
      this.#apply(
        withFileAt(this.#program, place, name, tabText(before, name) ?? ''),
        { [name]: lines },
        name,
      );
    });
  }

  /** Gives tabs new texts, shows the last of them, and says so in `word`. */
  replace(texts: [tab: string, text: string][], word: Word, holes: Holes = {}): void {
    const write = (tabs: [string, string][], lines: Breakpoints): void => {
      const program = tabs.reduce((written, [tab, text]) => withTabText(written, tab, text), this.#program);
      this.#apply(program, lines, tabs.at(-1)?.[0] ?? program.name);
    };
    const oldTexts = texts.map(([tab]): [string, string] => [tab, tabText(this.#program, tab) ?? '']);
    const oldLines = Object.fromEntries(texts.map(([tab]) => [tab, this.#linesOf(tab)]));
    write(texts, Object.fromEntries(texts.map(([tab]) => [tab, []])));
    this.offers.addUndo(word, holes, () => write(oldTexts.toReversed(), oldLines));
  }

  get #program(): Program {
    return this.workspace.program.peek();
  }

  #linesOf(tab: string): number[] {
    return linesIn(this.workspace.breakpoints.peek(), tab);
  }

  #apply(program: Program, changedLines: Breakpoints, shown: string): void {
    const { breakpoints } = this.workspace;
    batch(() => {
      this.workspace.edit(program);
      for (const [tab, lines] of Object.entries(changedLines)) {
        breakpoints.value = withLines(breakpoints.peek(), tab, lines);
      }
      this.workspace.tab.value = shown;
    });
  }
}
