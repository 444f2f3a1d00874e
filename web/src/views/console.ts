// The console as of the current step.

import { computed } from '@preact/signals-core';
import type { App } from '../app.ts';
import { button, h, watch } from '../dom.ts';
import type { ConsoleLine } from '../viewer/run.ts';
import { icon } from './icons.ts';

const SHOWN_LINES = 200;
const SHOWN_CHARACTERS = 10_000;

function countPrinted(lines: ConsoleLine[], step: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((lines[middle]?.step ?? 0) <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

function consoleLine({ player, tutor, t }: App, { text, level, step }: ConsoleLine): HTMLElement {
  const isAlarm = ['warn', 'error', 'uncaught'].includes(level);
  const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  const explain = (): void => {
    player.command('pause');
    tutor.explainLine(step);
  };
  const why = { class: 'link', 'aria-label': t('why.ofLine', { text: text.slice(0, 60) }) };
  return h('li', { 'data-level': level }, [
    isAlarm && icon('warning'),
    h('span', { class: 'logged', dir: 'auto' }, shown),
    button(why, t('pane.why'), explain),
  ]);
}

export function consolePane(app: App): HTMLElement {
  const { player, tutor, t } = app;
  const lines = computed(() => (tutor.isPredicting.value ? [] : (player.run.value?.console ?? [])));
  const printed = computed(() => countPrinted(lines.value, player.step.value));
  const pane = h('div', { class: 'console' }, () => {
    if (printed.value === 0) return h('p', { class: 'hint' }, t('console.empty'));
    const first = Math.max(printed.value - SHOWN_LINES, 0);
    return [
      first > 0 && h('p', { class: 'hint' }, t('console.earlier', { count: first })),
      h(
        'ol',
        { dir: 'ltr' },
        lines.value.slice(first, printed.value).map((line) => consoleLine(app, line)),
      ),
    ];
  });
  watch(() => {
    if (printed.value > 0) queueMicrotask(() => pane.parentElement?.scrollTo(0, pane.scrollHeight));
  });
  return pane;
}
