// The console as of the current step.

import { computed } from '@preact/signals-core';
import { button, h, onChange, watch } from '../dom.ts';
import type { ConsoleLine } from '../model/state.ts';
import { disclosure } from './disclosure.ts';
import { keepingFocus, withKey } from './focus.ts';
import { icon } from './icons.ts';
import { inside, rowsModule } from './inside.ts';
import type { Needs } from './parts.ts';

const SHOWN_LINES = 200;
const SHOWN_CHARACTERS = 10_000;

/** The button before a line that holds objects, and the place under it for what is inside them. */
function opening(parts: Needs<'model' | 't'>, { key, text }: ConsoleLine): [HTMLElement, HTMLElement] {
  const { model, t } = parts;
  const tree = computed(() => model.state.openLines.value.find((open) => open.key === key));
  const labels = {
    'aria-label': t('value.inside', { text: text.slice(0, 60) }),
    title: t('value.asPrinted'),
  };
  const rows = h('div', { class: 'inside' });
  watch(() => {
    const content = inside(parts, tree.value) ?? '';
    keepingFocus(rows, () => rows.replaceChildren(content));
  });
  return [disclosure(parts, { key, isOpen: () => tree.value !== undefined }, labels), rows];
}

function consoleLine(parts: Needs<'model' | 't'>, line: ConsoleLine): HTMLElement {
  const { model, t } = parts;
  const { text, level, step } = line;
  const [opener, rows] = line.key ? opening(parts, line) : [];
  const isAlarm = level === 'warn' || level === 'error' || level === 'uncaught';
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  // Wrapping would tear its rows apart, so it scrolls.
  const isTable = /^ *┌─/.test(text);
  const why = { class: 'link', 'aria-label': t('why.ofLine', { text: text.slice(0, 60) }) };
  return h('li', { 'data-level': level }, [
    isAlarm && icon('warning'),
    opener,
    h('span', isTable ? { class: 'logged table', tabindex: 0 } : { class: 'logged', dir: 'auto' }, shown),
    button(why, t('pane.why'), () => model.send('explainStep', { step })),
    rows,
  ]);
}

/** To the start of the latest line, since an error's message stands above its frames. */
function showLatest(pane: HTMLElement): void {
  const [scroller, latest] = [pane.parentElement, pane.querySelector('li:last-child')];
  if (scroller && latest)
    scroller.scrollTop += latest.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
}

/** As far as it takes to see all that is inside a line or a row, but never past its start. */
function showRows({ parentElement: scroller }: HTMLElement, item: Element | null | undefined): void {
  if (!scroller || !item) return;
  const [room, { top, bottom }] = [scroller.getBoundingClientRect(), item.getBoundingClientRect()];
  scroller.scrollTop += Math.min(Math.max(bottom - room.bottom, 0), top - room.top);
}

export function consolePane(parts: Needs<'model' | 'panes' | 't'>): HTMLElement {
  const { model, panes, t } = parts;
  const { printedCount } = model.status;
  const pane = h('div', { class: 'console' }, () => {
    if (printedCount.value === 0) return h('p', { class: 'hint' }, t('console.empty'));
    const first = Math.max(printedCount.value - SHOWN_LINES, 0);
    const lines = model.run.value?.console.slice(first, printedCount.value) ?? [];
    const count = printedCount.value - 1;
    return [
      count > 0 &&
        button(
          { class: 'link earlier', 'aria-label': t('console.earlier', { count }) },
          h('bdi', {}, `+${count}`),
          () => panes.fill('drawer'),
        ),
      first > 0 && h('p', { class: 'hint' }, t('console.earlier', { count: first })),
      h(
        'ol',
        { dir: 'ltr' },
        lines.map((line) => consoleLine(parts, line)),
      ),
    ];
  });
  const height = computed(() => panes.plan.value.boxes.drawer?.height);
  /** The key of what was opened last. Its rows come later, and the console may grow for them. */
  let opened: string | undefined;
  const noteOpening = ({ target }: Event): void => {
    opened = (target as Element).closest<HTMLElement>('[aria-expanded="false"]')?.dataset.key;
  };
  pane.addEventListener('click', noteOpening, { capture: true });
  onChange(printedCount, () => (opened = undefined));
  const showOpened = (): void => showRows(pane, withKey(pane, opened)?.parentElement);
  watch(() => {
    if (model.state.openLines.value.length > 0 && rowsModule.value) queueMicrotask(showOpened);
  });
  const show = (): void => (opened ? showOpened() : showLatest(pane));
  watch(() => {
    if (height.value && model.run.value && printedCount.value > 0) queueMicrotask(show);
  });
  return pane;
}
