// The narration and the player's controls.

import type { App } from '../app.ts';
import { button, h, select, watch } from '../dom.ts';
import { SPEEDS } from '../settings.ts';
import { type IconName, icon } from './icons.ts';
import { type Action, KEYS, perform } from './keys.ts';
import { iconButton, sentence } from './widgets.ts';

function isLocked({ player, tutor }: App): boolean {
  return !player.run.value || tutor.isPredicting.value;
}

export function actionButton(app: App, action: Action & IconName): HTMLButtonElement {
  const label = (): string => app.t(`action.${action}`);
  return iconButton(action, label, () => perform(app, action), {
    title: () => `${label()} (${KEYS[action]})`,
    disabled: () => isLocked(app),
  });
}

function playButton(app: App): HTMLButtonElement {
  const { player, t } = app;
  const name = (): 'play' | 'pause' => (player.isPlaying.value ? 'pause' : 'play');
  return button(
    {
      class: 'button primary play',
      title: () => `${t(name())} (${KEYS.toggle})`,
      disabled: () => isLocked(app),
    },
    () => [icon(name()), t(name())],
    () => perform(app, 'toggle'),
  );
}

function scrubber(app: App): HTMLElement[] {
  const { player, t } = app;
  const count = (): number => player.run.value?.stepCount ?? 1;
  const position = (): string => t('stepOf', { step: player.step.value + 1, total: count() });
  const slider = h('input', {
    type: 'range',
    class: 'scrubber',
    'aria-label': () => t('step'),
    'aria-valuetext': position,
    disabled: () => isLocked(app),
  });
  watch(() => {
    const last = count() - 1;
    slider.max = String(last);
    slider.valueAsNumber = player.step.value;
    slider.style.setProperty('--done', `${(100 * player.step.value) / (last || 1)}%`);
  });
  slider.addEventListener('input', () => {
    const step = slider.valueAsNumber;
    player.command('pause');
    player.seek(step);
  });
  const counter = h(
    'span',
    { class: 'counter', 'aria-hidden': true },
    () => `${player.step.value + 1} / ${count()}`,
  );
  // Wide enough for the last step, so that the slider keeps its length.
  watch(() => counter.style.setProperty('min-width', `${2 * String(count()).length + 2}ch`));
  return [slider, counter];
}

function speedMenu({ settings, t }: App): HTMLElement {
  return select(
    {
      class: 'speed',
      'aria-label': () => t('speed'),
      title: () => `${t('speed')} (${KEYS.faster} ${KEYS.slower})`,
    },
    () => SPEEDS.map((speed) => [String(speed), `${speed}×`]),
    () => String(settings.speed.value),
    (speed) => settings.set('speed', speed),
  );
}

export function controls(app: App): HTMLElement {
  const { player, tutor, t } = app;
  const narration = (): string =>
    tutor.isPredicting.value ? t('exercise.locked') : (player.state.value?.say ?? '');
  return h('div', { class: 'controls' }, [
    h('div', { class: 'narration', role: 'status' }, () => h('p', {}, sentence(narration()))),
    h('div', { class: 'transport', role: 'group', dir: 'ltr', 'aria-label': () => t('player') }, [
      h('div', { class: 'buttons' }, [
        actionButton(app, 'restart'),
        actionButton(app, 'back'),
        playButton(app),
        actionButton(app, 'forward'),
        actionButton(app, 'nextJob'),
      ]),
      scrubber(app),
      speedMenu(app),
    ]),
  ]);
}
