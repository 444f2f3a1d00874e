// The whole screen. styles/layout.css arranges it for each size.

import type { App } from '../app.ts';
import { button, h, watch } from '../dom.ts';
import { readJson } from '../wasm.ts';
import { codePane } from './code-pane.ts';
import { controls } from './controls.ts';
import { ignoreStraySecondClicks } from './double-click.ts';
import { drawer } from './drawer.ts';
import { exercise } from './exercise.ts';
import { icon } from './icons.ts';
import { handleKey } from './keys.ts';
import { lessonPane } from './lesson-pane.ts';
import { offerBar } from './offer-bar.ts';
import { stage } from './stage.ts';
import { toolbar } from './toolbar.ts';
import { describeProblem, iconButton } from './widgets.ts';

function notice(app: App): HTMLElement {
  const { session, t } = app;
  const dismiss = (): void => {
    session.problem.value = null;
  };
  return h('div', { class: 'notice', role: 'alert' }, () => {
    const problem = session.problem.value;
    if (!problem) return null;
    return [
      icon('warning'),
      h('p', {}, describeProblem(app, problem)),
      session.hasEngineFailed.value && button({ class: 'button' }, t('runAgain'), () => session.rerun(0)),
      iconButton('close', () => t('dismiss'), dismiss),
    ];
  });
}

/** The canvas and the page around it share engine/ui/kit/theme.h. */
function followColors({ services: { viewer }, settings }: App, screen: HTMLElement): void {
  watch(() => {
    const colors = readJson<Record<string, number>>(viewer, viewer._viewer_colors(settings.isDark.value));
    for (const [name, rgb] of Object.entries(colors)) {
      screen.style.setProperty(`--${name}`, `#${rgb.toString(16).padStart(6, '0')}`);
    }
  });
}

export function layout(app: App): HTMLElement {
  const { settings, catalogue, player, tutor } = app;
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
      toolbar(app),
      notice(app),
      offerBar(app.offers, app.t, (problem) => {
        app.session.problem.value = problem;
      }),
      h('div', { class: 'main' }, [
        lessonPane(app),
        h('div', { class: 'side', hidden: () => !hasSide() }, [codePane(app), drawer(app)]),
        stage(app),
        h(
          'div',
          { class: 'exercise-place' },
          () => tutor.isPredicting.value && player.run.value && exercise(app),
        ),
      ]),
      controls(app),
    ],
  );
  followColors(app, screen);
  ignoreStraySecondClicks(screen);
  screen.addEventListener('keydown', (event) => handleKey(app, event));
  return screen;
}
