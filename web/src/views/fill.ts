// One pane can have all the room. The others are then tabs above it.

import { button, h } from '../dom.ts';
import { PANE_NAMES, type PaneName } from '../panes/choices.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';

/** It stays when it is pressed, and then leads back. */
export function fillButton({ panes, t }: Needs<'panes' | 't'>, pane: PaneName): HTMLElement {
  const isFilling = (): boolean => panes.filling.value === pane;
  const label = (): string => t(isFilling() ? 'fill.back' : `fill.${pane}`);
  return button(
    {
      class: 'icon-button fill',
      'aria-label': label,
      title: label,
      'data-once': true,
      hidden: () => panes.offered.value.length < 2 || !panes.offered.value.includes(pane),
    },
    () => icon(isFilling() ? 'shrink' : 'enlarge'),
    () => panes.fill(isFilling() ? undefined : pane),
  );
}

export function paneTabs({ panes, t }: Needs<'panes' | 't'>): HTMLElement {
  const tab = (pane: PaneName): HTMLElement =>
    button(
      {
        'aria-pressed': () => panes.filling.value === pane,
        hidden: () => !panes.offered.value.includes(pane),
      },
      () => t(`panes.${pane}`),
      () => panes.fill(pane),
    );
  return h('div', { class: 'pane-tabs', hidden: () => !panes.filling.value }, [
    h('div', { class: 'switch', role: 'group', 'aria-label': () => t('panes') }, PANE_NAMES.map(tab)),
    button(
      { class: 'button', 'aria-label': () => t('fill.none') },
      [icon('shrink'), h('span', {}, () => t('fill.none'))],
      () => panes.fill(undefined),
    ),
  ]);
}
