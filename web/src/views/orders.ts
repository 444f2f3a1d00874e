// Each output that the standards allow, with the choice that causes it.

import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import type { Order } from '../engine/protocol.ts';
import { icon } from './icons.ts';
import { sentence } from './widgets.ts';

const SHOWN_LINES = 12;

/** The part of an output around its first difference from another. */
function excerpt(output: string[], other: string[]): HTMLElement {
  const firstDifference = output.findIndex((line, index) => line !== other[index]);
  const start = output.length > SHOWN_LINES ? Math.max(firstDifference - 2, 0) : 0;
  const lines = output
    .slice(start, start + SHOWN_LINES)
    .map((line, index) =>
      h('li', { class: line === other[start + index] ? 'logged' : 'logged differs' }, line),
    );
  return h('ol', { class: 'excerpt', dir: 'ltr', start: start + 1 }, lines);
}

export function ordersPane({ player, session, tutor, t }: App): HTMLElement {
  const replay = async (order: Order): Promise<void> => {
    await session.replay(order.choices, 0);
    tutor.show('console');
    player.command('play');
  };
  return h('div', { class: 'orders' }, () => {
    const found = tutor.orders.value;
    if (!found) return h('p', { class: 'hint' }, t('orders.searching'));
    const [usual, second] = found.orders;
    const entry = (order: Order, index: number): HTMLElement => {
      const isShown = String(order.choices) === String(session.schedule.value.choices);
      return h('li', { 'aria-current': isShown }, [
        h('div', { class: 'order-head' }, [
          h('strong', {}, t(isShown ? 'orders.shown' : 'orders.number', { number: index + 1 })),
          button({ class: 'button' }, [icon('play'), t('orders.replay')], () => replay(order)),
        ]),
        h('p', {}, sentence(order.why)),
        excerpt(order.output, (order === usual ? second : usual)?.output ?? []),
      ]);
    };
    return [
      h('p', { class: 'subject' }, found.summary),
      second ? h('ol', {}, found.orders.map(entry)) : h('p', { class: 'hint' }, t('orders.single')),
    ];
  });
}
