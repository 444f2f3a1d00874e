// The editors, one for each tab, with what the run marks in them.

import { computed, type Signal, signal, untracked } from '@preact/signals-core';
import type { App } from '../app.ts';
import { decodeText } from '../assets.ts';
import { h, onChange, onCleanup, scope, watch } from '../dom.ts';
import { Editor, type Syntax } from '../editor/editor.ts';
import type { Marks } from '../editor/marks.ts';
import { isProgramLink, readLink } from '../program/links.ts';
import {
  HTML_TAB,
  isHtmlDocument,
  isScriptName,
  type Program,
  programFromFile,
  readProgram,
  tabNames,
  tabOfFile,
  tabText,
  withTabText,
} from '../program/program.ts';
import { Problem } from '../words.ts';
import { fileTabs } from './file-tabs.ts';
import { lineNote, notesOf } from './line-note.ts';
import { outcomeBanner } from './outcome.ts';

function firstTab(program: Program): string {
  return program.html.includes('<script') && !program.code ? HTML_TAB : program.name;
}

function syntaxOf(tab: string): Syntax {
  if (tab === HTML_TAB) return 'markup';
  return isScriptName(tab) || tab.endsWith('.json') || !tab.includes('.') ? 'script' : 'plain';
}

/** A pasted link opens, and a pasted document goes to the HTML tab. */
function takePaste({ session }: App, current: Signal<string>, text: string): boolean {
  const program = session.program.peek();
  if (isProgramLink(text)) {
    const found = readLink(new URL(text.trim())).then(
      (link) => link ?? Promise.reject(new Problem('problem.linkDamaged')),
    );
    void session.attempt(session.open(found));
    return true;
  }
  if (current.peek() !== program.name || !isHtmlDocument(text)) return false;
  void session.attempt(
    session.open({ program: readProgram({ html: text, files: program.files }), isUnsaved: true }),
  );
  return true;
}

function marksOf(app: App, tab: string): Marks {
  const { player, session, tutor } = app;
  const program = session.program.value;
  const ran = session.ranProgram.value;
  const outcome = player.run.value?.outcome;
  if (!ran || !outcome || tabText(ran, tab) !== tabText(program, tab) || tutor.isPredicting.value) return {};
  const range = player.range.value;
  const hasError = outcome.status !== 0 && outcome.file && tabOfFile(ran, outcome.file) === tab;
  return {
    running: range && tabOfFile(ran, range.file) === tab ? [range.begin, range.end] : undefined,
    error: hasError && outcome.range ? { span: outcome.range, message: outcome.say } : undefined,
    notedLines: notesOf(app, tab).map((note) => note.line),
  };
}

function createEditor(
  app: App,
  tab: string,
  current: Signal<string>,
  setBreakpoints: (lines: number[]) => void,
): Editor {
  const { session, settings, player, t } = app;
  const isOwn = (): boolean => tabText(session.program.value, tab) !== undefined;
  const text = (): string =>
    tabText(session.program.value, tab) ?? (player.run.value ? player.fileText(tab) : '');
  const editor = new Editor(app.root, text(), syntaxOf(tab), {
    // CodeMirror is in the middle of an update here, and takes no other until that is over.
    onEdit: (edited) => queueMicrotask(() => session.edit(withTabText(session.program.peek(), tab, edited))),
    onBreakpoints: setBreakpoints,
    onPaste: (pasted) => takePaste(app, current, pasted),
  });
  watch(() => {
    const isMarkup = tab === HTML_TAB;
    editor.configure({
      label: t('editor', { name: isMarkup ? 'HTML' : tab }),
      hint: t(isMarkup ? 'editor.htmlHint' : 'editor.hint'),
      isReadOnly: settings.isReadOnly.value || !untracked(isOwn),
    });
  });
  watch(() => editor.setText(text()));
  watch(() => {
    const marks = marksOf(app, tab);
    editor.mark(marks);
    const isTyping = editor.element.matches(':focus-within') && player.step.peek() === 0;
    if (marks.running && current.value === tab && !isTyping) editor.reveal(marks.running[0]);
  });
  onCleanup(() => editor.destroy());
  return editor;
}

/** Turns to the running thread's file when the player moves, but not when an edit brings a new run. */
function followRun({ player, session }: App, current: Signal<string>): void {
  let lastRun = player.run.peek();
  let lastOpening = session.opening.peek();
  onChange(player.range, (range) => {
    const isEdit = player.run.value !== lastRun && session.opening.value === lastOpening;
    [lastRun, lastOpening] = [player.run.value, session.opening.value];
    if (range && !isEdit) current.value = tabOfFile(session.program.value, range.file);
  });
  onChange(session.opening, ({ program }) => {
    current.value = firstTab(program);
  });
}

function acceptDroppedFile({ session, settings }: App, pane: HTMLElement): void {
  const open = async (file: File): Promise<void> => {
    const program = programFromFile(file.name, decodeText(await file.arrayBuffer(), file.name));
    await session.open({ program, isUnsaved: true });
  };
  const take = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || settings.isReadOnly.value) return;
    event.preventDefault();
    event.stopPropagation();
    void session.attempt(open(file));
  };
  pane.addEventListener('drop', take, { capture: true });
}

export function codePane(app: App): HTMLElement {
  const { session, settings, player } = app;
  const current = signal(firstTab(session.program.peek()));
  const breakpoints = signal(new Map<string, number[]>());
  /** The program's own tabs, then the sources that its run made: a Blob's, or eval's. */
  const tabs = computed(() => {
    const program = session.program.value;
    const ran = session.ranProgram.value ?? program;
    const made = (player.run.value?.files ?? []).filter(
      (file) => file && tabText(ran, tabOfFile(ran, file)) === undefined,
    );
    return [...tabNames(program), ...made.filter((file) => file === current.value)];
  });

  const editors = new Map<string, { element: HTMLElement; stop: () => void }>();
  const place = h('div', { class: 'editors', dir: 'ltr' });
  const show = (tab: string): void => {
    const setBreakpoints = (lines: number[]): void => {
      breakpoints.value = new Map(breakpoints.peek()).set(tab, lines);
    };
    if (!editors.has(tab)) {
      const element = h('div', { class: 'editor' });
      const stop = scope(() => element.append(createEditor(app, tab, current, setBreakpoints).element));
      editors.set(tab, { element, stop });
      place.append(element);
    }
    for (const [name, { element }] of editors) element.hidden = name !== tab;
  };
  const keepOnly = (names: string[]): void => {
    for (const [name, { element, stop }] of editors) {
      if (names.includes(name)) continue;
      stop();
      element.remove();
      editors.delete(name);
      breakpoints.value = new Map(breakpoints.peek()).set(name, []);
    }
  };
  watch(() => {
    const names = tabs.value;
    if (!names.includes(current.value)) current.value = session.program.peek().name;
    untracked(() => {
      keepOnly(names);
      show(current.value);
    });
  });
  onCleanup(() => keepOnly([]));

  watch(() => {
    const linesOf = (file: string): number[] =>
      breakpoints.value.get(tabOfFile(session.program.peek(), file)) ?? [];
    const files = player.run.value?.files ?? [];
    player.configure({ breakpoints: files.flatMap((file) => linesOf(file).map((line) => ({ file, line }))) });
  });
  followRun(app, current);

  const pane = h('div', { class: 'panel code', hidden: () => !settings.shows('code') }, [
    fileTabs(app, tabs, current),
    place,
    lineNote(app),
    outcomeBanner(app, current),
  ]);
  // In one column, a short program gets a short editor.
  watch(() =>
    pane.style.setProperty('--lines', String(session.opening.value.program.code.split('\n').length)),
  );
  acceptDroppedFile(app, pane);
  return pane;
}
