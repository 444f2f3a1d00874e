// The whole screen. panes/plan.ts arranges its middle, and styles/layout.css its bars.

import type { Needs, Parts } from './parts.ts';
import { h, watch } from '../dom.ts';
import { readJson } from '../wasm.ts';
import { controls } from './controls.ts';
import { ignoreStraySecondClicks } from './double-click.ts';
import { paneTabs } from './fill.ts';
import { keepFocusNearby } from './focus.ts';
import { icon } from './icons.ts';
import { handleKey } from './keys.ts';
import { offerBar } from './offer-bar.ts';
import { paneArea } from './pane-area.ts';
import { hearPresenter } from './presenter.ts';
import { toolbar } from './toolbar.ts';
import { welcome } from './welcome.ts';
import { describeProblem, iconButton } from './widgets.ts';

function notice(parts: Needs<'model' | 'workspace' | 't'>): HTMLElement {
  const { workspace, t } = parts;
  const dismiss = (): void => {
    workspace.problem.value = null;
  };
  return h('div', { class: 'notice', role: 'alert' }, () => {
    const problem = workspace.problem.value;
    if (!problem) return null;
    return [
      icon('warning'),
      h('p', {}, describeProblem(parts, problem)),
      iconButton('close', () => t('dismiss'), dismiss),
    ];
  });
}

/** The canvas and the page around it share engine/ui/kit/theme.h. */
function followColors(
  { services: { viewer }, settings }: Needs<'services' | 'settings'>,
  screen: HTMLElement,
): void {
  watch(() => {
    const colors = readJson<Record<string, number>>(viewer, viewer._viewer_colors(settings.isDark.value));
    for (const [name, rgb] of Object.entries(colors)) {
      screen.style.setProperty(`--${name}`, `#${rgb.toString(16).padStart(6, '0')}`);
    }
  });
}

export function layout(parts: Parts): HTMLElement {
  const { settings, catalogue, model, site } = parts;
  const screen = h(
    'div',
    {
      class: 'app',
      tabindex: -1,
      lang: () => catalogue.value.language,
      dir: () => (catalogue.value.language === 'fa' ? 'rtl' : 'ltr'),
      'data-theme': () => (settings.isDark.value ? 'dark' : 'light'),
      'data-projector': () => settings.isProjector.value,
      'data-predicting': () => model.state.isPredicting.value,
    },
    [
      toolbar(parts),
      notice(parts),
      offerBar(parts.offers, parts.t, (problem) => {
        parts.workspace.problem.value = problem;
      }),
      site && welcome(parts, site),
      paneTabs(parts),
      paneArea(parts),
      controls(parts),
    ],
  );
  followColors(parts, screen);
  ignoreStraySecondClicks(screen);
  keepFocusNearby(screen);
  screen.addEventListener('keydown', (event) => handleKey(parts, event));
  watch(() => {
    if (settings.hasPresenter.value) hearPresenter(parts);
  });
  return screen;
}
