// The row above the editor: a tab for each file, and the size of Node's thread pool.

import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, h, select, watch } from '../dom.ts';
import { HTML_TAB, tabText } from '../program/program.ts';
import { checkButton } from './exercise.ts';
import { fillButton } from './fill.ts';
import { describeProblem, iconButton, openDialog } from './widgets.ts';

/** Adds a file, or with `tab` renames or removes that one. `onDone` places the focus. */
function openFileDialog(
  parts: Needs<'model' | 'workspace' | 'files' | 'root' | 't'>,
  onDone: () => void,
  tab?: string,
): void {
  const { workspace, files, t } = parts;
  const program = workspace.program.peek();
  const suggestion = tabText(program, 'worker.js') === undefined ? 'worker.js' : '';

  openDialog(
    parts,
    () => t(tab ? 'file.change' : 'file.add'),
    (close) => {
      const apply = (change: () => void): void => {
        change();
        close();
        onDone();
      };
      const field = h('input', {
        value: tab ?? suggestion,
        dir: 'ltr',
        required: true,
        autofocus: true,
        spellcheck: 'false',
      });
      field.select();
      const complaint = h('p', { class: 'complaint', role: 'alert' });
      const isRemovable = tab !== undefined && tab !== program.name;
      const form = h('form', {}, [
        h('label', { class: 'field' }, [t('file.name'), field]),
        h('p', { class: 'hint' }, t(tab === program.name ? 'file.mainHint' : 'file.hint')),
        complaint,
        h('div', { class: 'actions' }, [
          isRemovable &&
            button({ class: 'button danger' }, t('file.remove'), () => apply(() => files.remove(tab))),
          h('button', { class: 'button primary' }, t(tab ? 'file.rename' : 'file.add')),
        ]),
      ]);
      form.addEventListener('submit', (event) => {
        event.preventDefault();
        const name = field.value.trim();
        if (name === tab) return close();
        try {
          apply(() => (tab ? files.rename(tab, name) : files.add(name)));
        } catch (problem) {
          complaint.textContent = describeProblem(parts, problem);
        }
      });
      return form;
    },
  );
}

function poolMenu({ model, settings, t }: Needs<'model' | 'settings' | 't'>): HTMLElement {
  const { pool } = model.state;
  return select(
    {
      'aria-label': () => t('pool'),
      title: () => pool.value?.isSetByProgram && t('pool.setByProgram'),
      hidden: () => !pool.value,
      disabled: () => settings.isReadOnly.value || pool.value?.isSetByProgram,
    },
    () => pool.value?.sizes.map((count) => [String(count), t('pool.size', { count })]) ?? [],
    () => String(pool.value?.size),
    (chosen) => model.send('choosePoolSize', { size: Number(chosen) }),
  );
}

/** Scrolls the tabs alone, where `scrollIntoView` would scroll the page around them too. */
function showOpenTab(bar: HTMLElement): void {
  const [row, tab] = [bar.querySelector('.tabs'), bar.querySelector('.tab[aria-pressed=true]')];
  if (!row || !tab) return;
  const [outer, inner] = [row.getBoundingClientRect(), tab.getBoundingClientRect()];
  row.scrollLeft += Math.min(inner.left - outer.left, Math.max(inner.right - outer.right, 0));
}

export function fileTabs(
  parts: Needs<'model' | 'workspace' | 'panes' | 'files' | 'settings' | 'root' | 't'>,
  tabs: ReadonlySignal<string[]>,
  focusEditor: () => void,
): HTMLElement {
  const { workspace, panes, settings, t } = parts;
  const current = workspace.tab;
  const isEditable = (tab: string): boolean =>
    !settings.isReadOnly.value && tab !== HTML_TAB && tabText(workspace.program.value, tab) !== undefined;
  const isEmptyMarkup = (tab: string): boolean => tab === HTML_TAB && !workspace.program.value.html;
  // Compared as text, so that typing rebuilds no tab.
  const names = computed(() => JSON.stringify(tabs.value));

  const focusTab = (): void => bar.querySelector<HTMLElement>('.tab[aria-pressed=true]')?.focus();
  const tabButton = (tab: string): HTMLElement[] => [
    button(
      {
        class: 'tab',
        'aria-pressed': () => current.value === tab,
        hidden: () => settings.isReadOnly.value && isEmptyMarkup(tab),
      },
      tab === HTML_TAB ? 'HTML' : tab,
      () => {
        current.value = tab;
        panes.uncoverCode();
      },
    ),
    iconButton(
      'edit',
      () => t('file.change'),
      () => openFileDialog(parts, focusTab, tab),
      {
        hidden: () => current.value !== tab || !isEditable(tab),
      },
    ),
  ];

  const bar = h('div', { class: 'bar' }, [
    h('div', { class: 'tabs', role: 'group', 'aria-label': () => t('files') }, [
      h('div', { class: 'contents' }, () => (JSON.parse(names.value) as string[]).map(tabButton)),
      iconButton(
        'add',
        () => t('file.add'),
        () => openFileDialog(parts, focusEditor),
        { hidden: () => settings.isReadOnly.value },
      ),
    ]),
    poolMenu(parts),
    checkButton(parts),
    fillButton(parts, 'code'),
  ]);
  watch(() => {
    void [current.value, names.value, panes.plan.value];
    queueMicrotask(() => showOpenTab(bar));
  });
  return bar;
}
