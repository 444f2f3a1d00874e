// The latest offer, under the toolbar.

import { button, h } from '../dom.ts';
import type { Offers } from '../offers.ts';
import type { Translate } from '../words.ts';
import { iconButton } from './widgets.ts';

/** An offer whose action fails stays, and `report` is told why. */
export function offerBar(offers: Offers, t: Translate, report: (problem: unknown) => void): HTMLElement {
  const bar = h('div', { class: 'offer', role: 'status' }, () => {
    const offer = offers.latest.value;
    if (!offer) return null;
    const settle = (perform?: () => void): void => {
      try {
        perform?.();
        offers.remove(offer);
        // The button that was pressed is gone.
        (bar.querySelector('button') ?? bar.parentElement)?.focus({ preventScroll: true });
      } catch (problem) {
        report(problem);
      }
    };
    return [
      h('p', {}, t(offer.word, offer.holes)),
      h('div', { class: 'actions' }, [
        offer.actions.map(({ word, perform }) => button({ class: 'button' }, t(word), () => settle(perform))),
        iconButton(
          'close',
          () => t('dismiss'),
          () => settle(),
        ),
      ]),
    ];
  });
  return bar;
}
