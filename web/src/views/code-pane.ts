// The editors, one for each tab, with what the run marks in them.

import { batch, computed, untracked } from '@preact/signals-core';
import type { Needs, Parts } from './parts.ts';
import { h, onChange, onCleanup, scope, watch } from '../dom.ts';
import { Editor, type Syntax } from '../editor/editor.ts';
import type { Marks, Span } from '../editor/marks.ts';
import { HTML_TAB, isScriptName, tabNames, tabOfFile, tabText, withTabText } from '../program/program.ts';
import { linesIn, withLines } from '../program/work.ts';
import { checkSign } from './exercise.ts';
import { fileTabs } from './file-tabs.ts';
import type { SourceRange } from '../model/state.ts';
import { withTerms } from '../glossary/entrances.ts';
import { lineNote } from './line-note.ts';
import { banner } from './banner.ts';

function syntaxOf(tab: string): Syntax {
  if (tab === HTML_TAB) return 'markup';
  return isScriptName(tab) || tab.endsWith('.json') || !tab.includes('.') ? 'script' : 'plain';
}

function marksOf({ model, workspace, t }: Needs<'model' | 'workspace' | 't'>, tab: string): Marks {
  const { state, status } = model;
  const program = workspace.program.value;
  const isHere = ({ file }: { file: string }): boolean => tabOfFile(program, file || program.name) === tab;
  const spanOf = (range: SourceRange | null): Span | undefined =>
    range && isHere(range) ? [range.begin, range.end] : undefined;
  const linesOf = (places: { file: string; line: number }[] = []): number[] =>
    places.filter(isHere).map(({ line }) => line);
  // The application lights a line only if the question is about it.
  if (state.isPredicting.value) return { running: spanOf(status.running.value) };
  const fault = spanOf(state.fault.value);
  return {
    running: spanOf(status.running.value),
    pointed: spanOf(status.pointed.value),
    error: fault && { span: fault, message: model.run.value?.outcome.say ?? '' },
    threads: status.threadMarks.value
      .filter(({ range }) => isHere(range))
      .map(({ range, label }) => ({ at: range.begin, label })),
    notedLines: state.showsNotes.value ? linesOf(workspace.lesson.value?.notes) : [],
    unreached: { lines: linesOf(state.unreachedBreakpoints.value), message: t('breakpoint.unreached') },
  };
}

function createEditor(
  parts: Needs<'model' | 'workspace' | 'pasteAndDrop' | 'settings' | 'root' | 't'>,
  tab: string,
): Editor {
  const { workspace, settings, model, t } = parts;
  const isOwn = (): boolean => tabText(workspace.program.value, tab) !== undefined;
  const text = (): string =>
    tabText(workspace.program.value, tab) ?? (model.run.value ? model.fileText(tab) : '');
  const editor = new Editor(parts.root, text(), syntaxOf(tab), {
    onChange: (edited, lines) =>
      batch(() => {
        if (edited !== null) workspace.edit(withTabText(workspace.program.peek(), tab, edited));
        const all = workspace.breakpoints.peek();
        if (String(lines) !== String(linesIn(all, tab)))
          workspace.breakpoints.value = withLines(all, tab, lines);
      }),
    onPaste: (paste) => parts.pasteAndDrop.paste(tab, paste),
  });
  watch(() => {
    const isMarkup = tab === HTML_TAB;
    editor.configure({
      label: t('editor', { name: isMarkup ? 'HTML' : tab }),
      hint: t(isMarkup ? 'editor.htmlHint' : 'editor.hint'),
      isReadOnly: settings.isReadOnly.value || !untracked(isOwn),
    });
  });
  watch(() => editor.show(text(), linesIn(workspace.breakpoints.value, tab)));
  let hasTypeColours = false;
  watch(() => {
    const isTyped =
      /\.([cm]?ts|[jt]sx)$/.test(tab) ||
      ((isScriptName(tab) || tab === HTML_TAB) && model.state.hasTypesOrJsx.value);
    if (!isTyped || hasTypeColours) return;
    hasTypeColours = true;
    editor.colourTypes(!/\.[cm]?ts$/.test(tab));
  });
  watch(() => editor.mark(marksOf(parts, tab)));
  onCleanup(() => editor.destroy());
  return editor;
}

function acceptDroppedFile(
  { settings }: Needs<'settings'>,
  pane: HTMLElement,
  drop: (file: File) => void,
): void {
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

export function codePane(parts: Parts): HTMLElement {
  const { model, workspace, pasteAndDrop, panes } = parts;
  const current = workspace.tab;
  /** The program's own tabs, then the sources that its run made: a Blob's, or eval's. */
  const tabs = computed(() => {
    const program = workspace.program.value;
    const made = (model.run.value?.files ?? []).filter(
      (file) => file && tabText(program, tabOfFile(program, file)) === undefined,
    );
    return [...tabNames(program), ...made.filter((file) => file === current.value)];
  });

  const editors = new Map<string, { element: HTMLElement; editor: Editor; stop: () => void }>();
  const place = h('div', { class: 'editors', dir: 'ltr' });
  const focusEditor = (): void => editors.get(current.peek())?.editor.focus();
  const show = (tab: string): void => {
    if (!editors.has(tab)) {
      const stop = scope(() => {
        const editor = createEditor(parts, tab);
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
  let shownOpening = workspace.opening.peek();
  watch(() => {
    const [names, opening] = [tabs.value, workspace.opening.value];
    const isAnother = opening !== shownOpening;
    shownOpening = opening;
    if (!names.includes(current.value)) current.value = workspace.program.peek().name;
    untracked(() => {
      const hadFocus = place.contains(parts.root.activeElement);
      // Each opening gets new editors, so that undo never reaches into the program before it.
      keepOnly(isAnother ? [] : names);
      show(current.value);
      if (hadFocus) focusEditor();
    });
  });
  onCleanup(() => keepOnly([]));

  const showSpotlight = (): void => {
    const range = model.status.spotlight.peek();
    if (!range) return;
    const tab = tabOfFile(workspace.program.peek(), range.file);
    // A check's own code is not for the learner to read.
    const isCheck = model.state.shownCheck.peek() !== null;
    if (isCheck && tabText(workspace.program.peek(), tab) === undefined) return;
    current.value = tab;
    // By then the tab has its editor.
    queueMicrotask(() => editors.get(tab)?.editor.reveal(range.begin));
  };
  onChange(model.status.moves, showSpotlight);
  showSpotlight();

  const outcome = banner(parts);
  const resizes = new ResizeObserver(() =>
    // Not at once, since that may resize the banner again.
    requestAnimationFrame(() => {
      panes.bannerHeight.value = outcome.scrollHeight;
    }),
  );
  resizes.observe(outcome);
  onCleanup(() => resizes.disconnect());

  const pane = h('div', { class: 'panel code' }, [
    fileTabs(parts, tabs, focusEditor),
    checkSign(parts, () => !panes.plan.value.boxes.stage),
    place,
    withTerms(parts, lineNote(parts)),
    outcome,
  ]);
  acceptDroppedFile(parts, pane, (file) => void workspace.attempt(pasteAndDrop.drop(current.peek(), file)));
  return pane;
}
