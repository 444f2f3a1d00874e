// The console, or one of the tools that take its place.

import { computed } from '@preact/signals-core';
import type { Pane } from '../../../engine/enums.d.ts';
import { button, h, onChange } from '../dom.ts';
import { consolePane } from './console.ts';
import { checksPane, gradePane } from './exercise.ts';
import { fillButton } from './fill.ts';
import { icon } from './icons.ts';
import { inputsPane } from './inputs.ts';
import { ordersPane } from './orders.ts';
import type { Needs, Parts } from './parts.ts';
import { whyPane } from './why.ts';
import { bringIntoView } from './widgets.ts';

const PANES: Record<Pane, (parts: Parts) => HTMLElement> = {
  console: consolePane,
  inputs: inputsPane,
  why: whyPane,
  orders: ordersPane,
  grade: gradePane,
  checks: checksPane,
};

function ordersMark({ model }: Needs<'model'>): HTMLElement {
  const { orders, pane } = model.state;
  const isRace = (): boolean => Boolean(orders.value?.columns.length);
  return button(
    {
      class: () => (isRace() ? 'orders-mark race' : 'orders-mark'),
      title: () => orders.value?.summary,
      'data-once': true,
      hidden: () => !orders.value,
      'aria-pressed': () => pane.value === 'orders',
    },
    () => [icon(isRace() ? 'warning' : 'orders'), h('span', {}, orders.value?.mark)],
    () => model.send('showPane', { pane: pane.value === 'orders' ? 'console' : 'orders' }),
  );
}

export function drawer(parts: Parts): HTMLElement {
  const { model, t } = parts;
  const { pane, tabs, why } = model.state;
  const tab = (name: Pane): HTMLElement =>
    button(
      { class: 'tab', 'aria-pressed': () => pane.value === name, hidden: () => !tabs.value.includes(name) },
      () => t(`pane.${name}`),
      () => model.send('showPane', { pane: name }),
    );
  const body = h(
    'div',
    { class: 'drawer-body', tabindex: 0, role: 'group', 'aria-label': () => t(`pane.${pane.value}`) },
    () => PANES[pane.value](parts),
  );
  const begin = (): void => {
    if (pane.value === 'console') return;
    body.scrollTop = 0;
    bringIntoView(body.parentElement);
  };
  onChange(pane, begin);
  onChange(why, begin);
  // The Check button is gone with the exercise.
  onChange(
    computed(() => model.state.result.value?.number),
    (number) => number && queueMicrotask(() => body.focus({ preventScroll: true })),
  );
  onChange(model.state.isRunningChecks, begin);

  return h('div', { class: 'panel drawer' }, [
    icon('console'),
    h('div', { class: 'bar' }, [
      h('div', { class: 'tabs' }, [tab('console'), tab('inputs'), tab('why'), tab('grade'), tab('checks')]),
      ordersMark(parts),
      fillButton(parts, 'drawer'),
    ]),
    body,
  ]);
}
