// The pane under the editor: the console, or one of the tools that take its place.

import type { App } from '../app.ts';
import { button, h, onChange } from '../dom.ts';
import type { Pane } from '../tutor.ts';
import { consolePane } from './console.ts';
import { gradePane } from './exercise.ts';
import { icon } from './icons.ts';
import { inputsPane } from './inputs.ts';
import { ordersPane } from './orders.ts';
import { whyPane } from './why.ts';

const PANES: Record<Pane, (app: App) => HTMLElement> = {
  console: consolePane,
  inputs: inputsPane,
  why: whyPane,
  orders: ordersPane,
  grade: gradePane,
};

function ordersMark({ tutor }: App): HTMLElement {
  const isRace = (): boolean => (tutor.orders.value?.orders.length ?? 0) > 1;
  const summary = (): string => tutor.orders.value?.summary ?? '';
  return button(
    {
      class: () => (isRace() ? 'orders-mark race' : 'orders-mark'),
      title: summary,
      'data-once': true,
      hidden: () => !tutor.orders.value,
      'aria-pressed': () => tutor.pane.value === 'orders',
    },
    () => [icon(isRace() ? 'warning' : 'check'), h('span', {}, summary())],
    () => tutor.show(tutor.pane.value === 'orders' ? 'console' : 'orders'),
  );
}

export function drawer(app: App): HTMLElement {
  const { player, session, settings, tutor, t } = app;
  const tab = (pane: Exclude<Pane, 'orders'>, isShown: () => unknown): HTMLElement =>
    button(
      { class: 'tab', 'aria-pressed': () => tutor.pane.value === pane, hidden: () => !isShown() },
      () => t(`pane.${pane}`),
      () => tutor.show(pane),
    );
  const takesInput = (): boolean =>
    Boolean(player.run.value?.hasPage) || session.program.value.inputs.length > 0;
  const body = h(
    'div',
    { class: 'drawer-body', tabindex: 0, role: 'group', 'aria-label': () => t(`pane.${tutor.pane.value}`) },
    () => PANES[tutor.pane.value](app),
  );
  // The button that opened these is gone with the pane that it was in.
  onChange(tutor.pane, (pane) => {
    if (pane !== 'console') body.scrollTop = 0;
    if (pane === 'grade' || (pane === 'why' && !app.root.activeElement)) body.focus({ preventScroll: true });
  });
  onChange(session.opening, () => tutor.show('console'));

  const isHidden = (): boolean =>
    tutor.isPredicting.value || (!settings.shows('console') && tutor.pane.value === 'console');
  return h('div', { class: 'panel drawer', 'data-pane': () => tutor.pane.value, hidden: isHidden }, [
    h('div', { class: 'bar' }, [
      h('div', { class: 'tabs' }, [
        tab('console', () => true),
        tab('inputs', takesInput),
        tab('why', () => tutor.pane.value === 'why'),
        tab('grade', () => tutor.grade.value),
      ]),
      ordersMark(app),
    ]),
    body,
  ]);
}
