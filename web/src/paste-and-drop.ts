// Decides what a pasted text or a dropped file becomes. Whatever it displaces is announced, with an undo.

import { decodeText } from './assets.ts';
import type { Paste } from './editor/editor.ts';
import type { FileEdits } from './file-edits.ts';
import type { Offers } from './offers.ts';
import type { Lessons } from './program/lessons.ts';
import { isProgramLink, readLink } from './program/links.ts';
import { type Opening, openingOf } from './program/opening.ts';
import {
  asSource,
  HTML_TAB,
  isHtmlDocument,
  isMarkupName,
  isScriptName,
  type Program,
  programFromFile,
  tabNames,
} from './program/program.ts';
import type { Workspace } from './workspace.ts';
import { type Holes, Problem, type Word } from './words.ts';

/** The tab that already holds a file of this name, in whichever folder. The open one comes first. */
function ownTab(program: Program, open: string, name: string): string | undefined {
  if (open === HTML_TAB && isMarkupName(name)) return open;
  const namesakes = tabNames(program).filter((tab) => tab.split('/').at(-1) === name);
  return [open, name].find((tab) => namesakes.includes(tab)) ?? namesakes[0];
}

export class PasteAndDrop {
  constructor(
    private readonly workspace: Workspace,
    private readonly offers: Offers,
    private readonly lessons: Lessons,
    private readonly files: FileEdits,
    /** Its result brings back what is on screen now. */
    private readonly wayBack: () => () => void,
  ) {}

  /** False if the text is simply to be inserted. */
  paste(tab: string, { text, replacesAll, isInCode }: Paste): boolean {
    const isMain = tab === this.workspace.program.peek().name;
    if (isProgramLink(text) && (isInCode || (replacesAll && tab === HTML_TAB))) {
      void this.workspace.attempt(this.#openLink(text.trim()));
      return true;
    }
    if (!isMain || !replacesAll || !isHtmlDocument(text)) return false;
    const texts: [string, string][] = [
      [tab, ''],
      [HTML_TAB, asSource(text)],
    ];
    // CodeMirror takes no change while it handles the paste.
    queueMicrotask(() => this.files.replace(texts, 'pasted.page'));
    return true;
  }

  async drop(tab: string, file: File): Promise<void> {
    const { name } = file;
    const contents = decodeText(await file.arrayBuffer(), name);
    const program = this.workspace.program.peek();
    const own = ownTab(program, tab, name);
    const text = own === HTML_TAB || isScriptName(name) ? asSource(contents) : contents;

    if (own) this.files.replace([[own, text]], 'dropped.replaced', { name: own === HTML_TAB ? 'HTML' : own });
    else if (Object.hasOwn(program.files, tab)) this.files.add(name, text);
    else await this.#open({ program: programFromFile(name, contents) }, 'dropped.opened', { name });
  }

  async #openLink(address: string): Promise<void> {
    const shared = await readLink(new URL(address));
    if (!shared) throw new Problem('problem.linkDamaged');
    await this.#open(await openingOf(shared, this.lessons), 'pasted.link');
  }

  #open(found: Opening, word: Word, holes: Holes = {}): Promise<void> {
    const opening = { ...found, isUnsaved: true };
    const { code, html } = this.workspace.program.peek();
    if (code || html) this.offers.addUndo(word, holes, this.wayBack(), opening);
    return this.workspace.open(opening);
  }
}
