// Each output that the standards allow, side by side, with the lines that have moved and the reason.

import { h } from '../dom.ts';
import type { OrderColumn } from '../model/state.ts';
import type { Needs } from './parts.ts';
import { iconButton, sentence } from './widgets.ts';

export function ordersPane({ model, t }: Needs<'model' | 't'>): HTMLElement {
  // The output comes before the reason, whose length differs, so that the lines of a row can be read across.
  const column = ({ title, why, isShown, lines }: OrderColumn, index: number): HTMLElement =>
    h('li', { 'aria-current': isShown }, [
      h('div', { class: 'order-head' }, [
        h('strong', {}, title),
        iconButton(
          'play',
          () => t('orders.replay'),
          () => model.send('replayOrder', { index }),
        ),
      ]),
      h(
        'ol',
        { class: 'excerpt', dir: 'ltr', start: lines[0]?.number },
        lines.map(({ text, isMoved }) => h('li', { class: 'logged' }, isMoved ? h('mark', {}, text) : text)),
      ),
      h('p', {}, sentence(why)),
    ]);
  return h('div', { class: 'orders' }, () => {
    const orders = model.state.orders.value;
    if (!orders) return null;
    const summary = h('p', { class: 'subject' }, orders.summary);
    if (orders.columns.length === 0) return [summary, h('p', { class: 'hint' }, t('orders.single'))];
    return [h('ol', {}, orders.columns.map(column)), summary];
  });
}
