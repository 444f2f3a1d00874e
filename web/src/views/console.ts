// The console as of the current step.

import { computed } from '@preact/signals-core';
import { button, h, watch } from '../dom.ts';
import type { ConsoleLine } from '../model/state.ts';
import { disclosure, inside, rowsModule } from './disclosure.ts';
import { keepingFocus } from './focus.ts';
import { icon } from './icons.ts';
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

/** To the start of a line, since an error's message stands above its frames. */
function showLine(pane: HTMLElement, line: Element | null | undefined): void {
  const scroller = pane.parentElement;
  if (scroller && line)
    scroller.scrollTop += line.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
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
  // A line that is opened goes to the top, once it has rows to fill the room under it.
  let opened: Element | null | undefined;
  const noteOpening = ({ target }: Event): void => {
    opened = (target as Element).closest('.opens[aria-expanded="false"]')?.parentElement;
  };
  pane.addEventListener('click', noteOpening, { capture: true });
  const showOpened = (): void => showLine(pane, opened?.isConnected ? opened : null);
  watch(() => {
    if (model.state.openLines.value.length > 0 && rowsModule.value) queueMicrotask(showOpened);
  });
  const show = (): void => showLine(pane, opened?.isConnected ? opened : pane.querySelector('li:last-child'));
  watch(() => {
    if (height.value && model.run.value && printedCount.value > 0) queueMicrotask(show);
  });
  return pane;
}
