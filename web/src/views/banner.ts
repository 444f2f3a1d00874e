// Why a run is slow, was refused or was stopped, and what can be done about it.

import { button, h } from '../dom.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';
import { runProgress } from './run-progress.ts';
import { sentence } from './widgets.ts';

export function banner({ model }: Needs<'model'>): HTMLElement {
  return h('div', { class: 'outcome', role: 'status' }, () => {
    const shown = model.state.banner.value;
    if (!shown) return null;
    const remedies = shown.remedies.map(({ remedy, label }) =>
      button({ class: 'button', 'data-once': true }, label, () => model.send('accept', { remedy })),
    );
    return h('div', { class: 'banner', 'data-tone': shown.tone }, [
      shown.tone !== 'progress' && icon('warning'),
      h('p', {}, sentence(shown.text)),
      h('div', { class: 'actions' }, [
        shown.lineLabel && button({ class: 'link' }, shown.lineLabel, () => model.send('showOutcome')),
        remedies,
      ]),
      shown.tone === 'progress' && runProgress({ model }),
    ]);
  });
}
