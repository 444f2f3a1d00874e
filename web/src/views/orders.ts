// Each output that the standards allow, side by side, with the lines that have moved and the reason.

import { button, h } from '../dom.ts';
import type { OrderColumn } from '../model/state.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';
import { sentence } from './widgets.ts';

export function ordersPane({ model, t }: Needs<'model' | 't'>): HTMLElement {
  // The output comes before the reason, whose length differs, so that the lines of a row can be read across.
  const column = ({ title, why, isShown, lines }: OrderColumn, index: number): HTMLElement =>
    h('li', { 'aria-current': isShown }, [
      h('strong', {}, title),
      h(
        'ol',
        { class: 'excerpt', dir: 'ltr', start: lines[0]?.number },
        lines.map(({ text, isMoved }) => h('li', { class: 'logged' }, isMoved ? h('mark', {}, text) : text)),
      ),
      h('p', {}, sentence(why)),
      button({ class: 'button' }, [icon('play'), t('orders.replay')], () =>
        model.send('replayOrder', { index }),
      ),
    ]);
  return h('div', { class: 'orders' }, () => {
    const orders = model.state.orders.value;
    if (!orders) return null;
    return [
      h('p', { class: 'subject' }, orders.summary),
      orders.columns.length > 0
        ? h('ol', {}, orders.columns.map(column))
        : h('p', { class: 'hint' }, t('orders.single')),
    ];
  });
}
