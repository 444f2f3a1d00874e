// Why a run was refused or stopped, and what can be done about it.

import type { Signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { tabOfFile } from '../program/program.ts';
import { EXIT_LIMIT, EXIT_REFUSED } from '../viewer/run.ts';
import { icon } from './icons.ts';
import { switchHost } from './toolbar.ts';
import { sentence } from './widgets.ts';

export function outcomeBanner(app: App, currentTab: Signal<string>): HTMLElement {
  const { player, session, settings, t } = app;
  return h('div', { class: 'outcome', role: 'status' }, () => {
    const outcome = player.run.value?.outcome;
    if (!outcome) return null;
    const isRefused = outcome.status === EXIT_REFUSED;
    const hasStopped = isRefused || outcome.status === EXIT_LIMIT;
    const offersNode = outcome.wantsNode && !settings.isReadOnly.value;
    if (!hasStopped && !offersNode) return null;

    const showPlace = (): void => {
      player.seek(Infinity);
      currentTab.value = tabOfFile(session.program.peek(), outcome.file ?? '');
    };
    return h('div', { class: isRefused ? 'banner refused' : 'banner' }, [
      icon('warning'),
      h('p', {}, hasStopped ? sentence(outcome.say) : t('host.wantsNode')),
      h('div', { class: 'actions' }, [
        outcome.line ? button({ class: 'link' }, t('line', { line: outcome.line }), showPlace) : null,
        outcome.ending === 'paused' &&
          button({ class: 'button', 'data-once': true }, t('runFurther'), () => session.runFurther()),
        offersNode &&
          button({ class: 'button primary' }, t('host.switchToNode'), () => switchHost(app, 'node')),
      ]),
    ]);
  });
}
