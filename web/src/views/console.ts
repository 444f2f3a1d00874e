// The console as of the current step.

import { computed } from '@preact/signals-core';
import { button, h, watch } from '../dom.ts';
import type { ConsoleLine } from '../model/state.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';

const SHOWN_LINES = 200;
const SHOWN_CHARACTERS = 10_000;

function consoleLine({ model, t }: Needs<'model' | 't'>, { text, level, step }: ConsoleLine): HTMLElement {
  const isAlarm = level === 'warn' || level === 'error' || level === 'uncaught';
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  // Wrapping would tear its rows apart, so it scrolls.
  const isTable = /^ *┌─/.test(text);
  const why = { class: 'link', 'aria-label': t('why.ofLine', { text: text.slice(0, 60) }) };
  return h('li', { 'data-level': level }, [
    isAlarm && icon('warning'),
    h('span', isTable ? { class: 'logged table', tabindex: 0 } : { class: 'logged', dir: 'auto' }, shown),
    button(why, t('pane.why'), () => model.send('explainStep', { step })),
  ]);
}

/** To the start of the latest line, since an error's message stands above its frames. */
function showLatest(pane: HTMLElement): void {
  const [scroller, latest] = [pane.parentElement, pane.querySelector('li:last-child')];
  if (scroller && latest)
    scroller.scrollTop += latest.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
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
  watch(() => {
    if (height.value && model.run.value && printedCount.value > 0) queueMicrotask(() => showLatest(pane));
  });
  return pane;
}
