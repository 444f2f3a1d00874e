// The whole screen. styles/layout.css arranges it for each size.

import type { Needs, Parts } from './parts.ts';
import { h, watch } from '../dom.ts';
import { readJson } from '../wasm.ts';
import { codePane } from './code-pane.ts';
import { controls } from './controls.ts';
import { ignoreStraySecondClicks } from './double-click.ts';
import { drawer } from './drawer.ts';
import { exercise } from './exercise.ts';
import { keepFocusNearby } from './focus.ts';
import { icon } from './icons.ts';
import { handleKey } from './keys.ts';
import { lessonPane } from './lesson-pane.ts';
import { offerBar } from './offer-bar.ts';
import { stage } from './stage.ts';
import { toolbar } from './toolbar.ts';
import { describeProblem, iconButton } from './widgets.ts';

function notice(parts: Needs<'workspace' | 't'>): HTMLElement {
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
  const { settings, catalogue, model } = parts;
  const hasSide = (): boolean => settings.shows('code') || settings.shows('console');
  const screen = h(
    'div',
    {
      class: 'app',
      tabindex: -1,
      lang: () => catalogue.value.language,
      dir: () => (catalogue.value.language === 'fa' ? 'rtl' : 'ltr'),
      'data-theme': () => (settings.isDark.value ? 'dark' : 'light'),
      'data-projector': () => settings.isProjector.value,
    },
    [
      toolbar(parts),
      notice(parts),
      offerBar(parts.offers, parts.t, (problem) => {
        parts.workspace.problem.value = problem;
      }),
      h('div', { class: 'main' }, [
        lessonPane(parts),
        h('div', { class: 'side', hidden: () => !hasSide() }, [codePane(parts), drawer(parts)]),
        stage(parts),
        h('div', { class: 'exercise-place' }, () => model.state.isPredicting.value && exercise(parts)),
      ]),
      controls(parts),
    ],
  );
  followColors(parts, screen);
  ignoreStraySecondClicks(screen);
  keepFocusNearby(screen);
  screen.addEventListener('keydown', (event) => handleKey(parts, event));
  return screen;
}
