// The editors, one for each tab, with what the run marks in them.

import { batch, computed, type Signal, signal, untracked } from '@preact/signals-core';
import type { App } from '../app.ts';
import { h, onChange, onCleanup, scope, watch } from '../dom.ts';
import { Editor, type Syntax } from '../editor/editor.ts';
import type { Marks } from '../editor/marks.ts';
import { FileEdits } from '../file-edits.ts';
import { Intake } from '../intake.ts';
import {
  HTML_TAB,
  isScriptName,
  type Program,
  tabNames,
  tabOfFile,
  tabText,
  withTabText,
} from '../program/program.ts';
import { linesIn, withLines } from '../program/work.ts';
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

function createEditor(app: App, tab: string, current: Signal<string>, intake: Intake): Editor {
  const { session, settings, player, t } = app;
  const isOwn = (): boolean => tabText(session.program.value, tab) !== undefined;
  const text = (): string =>
    tabText(session.program.value, tab) ?? (player.run.value ? player.fileText(tab) : '');
  const editor = new Editor(app.root, text(), syntaxOf(tab), {
    onChange: (edited, lines) =>
      batch(() => {
        if (edited !== null) session.edit(withTabText(session.program.peek(), tab, edited));
        const all = session.breakpoints.peek();
        if (String(lines) !== String(linesIn(all, tab)))
          session.breakpoints.value = withLines(all, tab, lines);
      }),
    onPaste: (paste) => intake.paste(tab, paste),
  });
  watch(() => {
    const isMarkup = tab === HTML_TAB;
    editor.configure({
      label: t('editor', { name: isMarkup ? 'HTML' : tab }),
      hint: t(isMarkup ? 'editor.htmlHint' : 'editor.hint'),
      isReadOnly: settings.isReadOnly.value || !untracked(isOwn),
    });
  });
  watch(() => editor.show(text(), linesIn(session.breakpoints.value, tab)));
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
}

function acceptDroppedFile({ settings }: App, pane: HTMLElement, drop: (file: File) => void): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files') || settings.isReadOnly.value) return;
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) drop(file);
  };
  // Without the first, a file that is dropped on a tab's button would replace the whole page.
  pane.addEventListener('dragover', take, { capture: true });
  pane.addEventListener('drop', take, { capture: true });
}

export function codePane(app: App): HTMLElement {
  const { edits, offers, services, session, settings, site, player } = app;
  const current = signal(firstTab(session.program.peek()));
  const files = new FileEdits(session, offers, (tab) => {
    current.value = tab;
  });
  const intake = new Intake(
    session,
    offers,
    services.lessons,
    files,
    () => site?.wayBack() ?? edits.wayBack(),
  );
  /** The program's own tabs, then the sources that its run made: a Blob's, or eval's. */
  const tabs = computed(() => {
    const program = session.program.value;
    const ran = session.ranProgram.value ?? program;
    const made = (player.run.value?.files ?? []).filter(
      (file) => file && tabText(ran, tabOfFile(ran, file)) === undefined,
    );
    return [...tabNames(program), ...made.filter((file) => file === current.value)];
  });

  const editors = new Map<string, { element: HTMLElement; editor: Editor; stop: () => void }>();
  const place = h('div', { class: 'editors', dir: 'ltr' });
  const focusEditor = (): void => editors.get(current.peek())?.editor.focus();
  const show = (tab: string): void => {
    if (!editors.has(tab)) {
      const stop = scope(() => {
        const editor = createEditor(app, tab, current, intake);
        const element = h('div', { class: 'editor' }, editor.element);
        editors.set(tab, { element, editor, stop: () => stop() });
        place.append(element);
      });
    }
    for (const [name, { element }] of editors) element.hidden = name !== tab;
  };
  const keepOnly = (names: string[]): void => {
    for (const [name, { element, stop }] of editors) {
      if (names.includes(name)) continue;
      stop();
      element.remove();
      editors.delete(name);
    }
  };
  let shownOpening = session.opening.peek();
  watch(() => {
    const [names, opening] = [tabs.value, session.opening.value];
    const isAnother = opening !== shownOpening;
    shownOpening = opening;
    if (isAnother) current.value = firstTab(opening.program);
    if (!names.includes(current.value)) current.value = session.program.peek().name;
    untracked(() => {
      const hadFocus = place.contains(app.root.activeElement);
      // Each opening gets new editors, so that undo never reaches into the program before it.
      keepOnly(isAnother ? [] : names);
      show(current.value);
      if (hadFocus && isAnother) focusEditor();
    });
  });
  onCleanup(() => keepOnly([]));

  watch(() => {
    const linesOf = (file: string): number[] =>
      linesIn(session.breakpoints.value, tabOfFile(session.program.peek(), file));
    const ran = player.run.value?.files ?? [];
    player.configure({ breakpoints: ran.flatMap((file) => linesOf(file).map((line) => ({ file, line }))) });
  });
  followRun(app, current);

  const pane = h('div', { class: 'panel code', hidden: () => !settings.shows('code') }, [
    fileTabs(app, tabs, current, files, focusEditor),
    place,
    lineNote(app),
    outcomeBanner(app, current),
  ]);
  // In one column, a short program gets a short editor.
  watch(() =>
    pane.style.setProperty('--lines', String(session.opening.value.program.code.split('\n').length)),
  );
  acceptDroppedFile(app, pane, (file) => void session.attempt(intake.drop(current.peek(), file)));
  return pane;
}
