// The narration and the player's controls.

import type { Needs } from './parts.ts';
import { button, h, select, watch } from '../dom.ts';
import { fillButton } from './fill.ts';
import { type IconName, icon } from './icons.ts';
import type { Action } from '../../../engine/enums.d.ts';
import { iconButton, withCallsIsolated } from './widgets.ts';

export function isLocked({ model }: Needs<'model'>): boolean {
  return (
    !model.run.value ||
    model.state.isPredicting.value ||
    ['stopped', 'failed'].includes(model.state.runStatus.value)
  );
}

function actionButton(parts: Needs<'model' | 't'>, action: Action & IconName): HTMLButtonElement {
  const label = (): string => parts.t(`action.${action}`);
  return iconButton(action, label, () => parts.model.send('perform', { action }), {
    title: () => `${label()} (${parts.model.controls.keys[action]})`,
    disabled: () => isLocked(parts),
  });
}

/** Its icons are less known than a player's, so each has a word under it. */
function debuggerButtons(parts: Needs<'model' | 'workspace' | 't'>): HTMLElement {
  const { workspace, t } = parts;
  const buttons = (['continueBack', 'over', 'out', 'continue'] as const).map((action) => {
    const element = actionButton(parts, action);
    element.append(h('span', {}, () => t(`debugger.${action}`)));
    return element;
  });
  const isInUse = (): boolean =>
    Object.keys(workspace.breakpoints.value).length > 0 || /\bdebugger\b/.test(workspace.program.value.code);
  return h(
    'div',
    { class: 'debugger', role: 'group', 'aria-label': () => t('debugger'), 'data-in-use': isInUse },
    buttons,
  );
}

function playButton(parts: Needs<'model' | 't'>): HTMLButtonElement {
  const { model, t } = parts;
  const name = (): 'play' | 'pause' => (model.status.isPlaying.value ? 'pause' : 'play');
  return button(
    {
      class: 'button primary play',
      title: () => `${t(name())} (${model.controls.keys.toggle})`,
      disabled: () => isLocked(parts),
    },
    () => [icon(name()), t(name())],
    () => model.send('perform', { action: 'toggle' }),
  );
}

function scrubber(parts: Needs<'model' | 't'>): HTMLElement[] {
  const { model, t } = parts;
  // The length of the run, and the place of a question's step in it, are hints too.
  const isHidden = model.state.isPredicting;
  const count = (): number => (isHidden.value ? 1 : (model.run.value?.stepCount ?? 1));
  const step = (): number => (isHidden.value ? 0 : model.status.step.value);
  const position = (): string =>
    isHidden.value ? t('exercise.locked') : t('stepOf', { step: step() + 1, total: count() });
  const slider = h('input', {
    type: 'range',
    class: 'scrubber',
    'aria-label': () => t('step'),
    'aria-valuetext': position,
    disabled: () => isLocked(parts) || !model.state.showsRun.value,
  });
  watch(() => {
    const last = count() - 1;
    slider.max = String(last);
    slider.valueAsNumber = step();
    slider.style.setProperty('--done', `${(100 * step()) / (last || 1)}%`);
  });
  slider.addEventListener('input', () => {
    model.seek(slider.valueAsNumber);
  });
  const counter = h(
    'span',
    { class: 'counter', 'aria-hidden': true },
    () => model.state.showsRun.value && !isHidden.value && `${step() + 1} / ${count()}`,
  );
  // Wide enough for the last step, so that the slider keeps its length.
  watch(() => counter.style.setProperty('--longest', `${2 * String(count()).length + 2}ch`));
  return [slider, counter];
}

function speedMenu({ model, t }: Needs<'model' | 't'>): HTMLElement {
  return select(
    {
      class: 'speed',
      'aria-label': () => t('speed'),
      title: () => `${t('speed')} (${model.controls.keys.faster} ${model.controls.keys.slower})`,
    },
    () => model.controls.speeds.map((speed) => [String(speed), `${speed}×`]),
    () => String(model.state.speed.value),
    (speed) => model.send('setSpeed', { speed: Number(speed) }),
  );
}

export function controls(parts: Needs<'model' | 'workspace' | 'panes' | 't'>): HTMLElement {
  const { model, t } = parts;
  const narration = (): string => {
    if (model.state.isPredicting.value) return t('exercise.locked');
    return (model.state.showsRun.value && model.stepState.value?.say) || '';
  };
  return h('div', { class: 'controls' }, [
    h('div', { class: 'narration', role: 'status' }, () => h('p', {}, withCallsIsolated(narration()))),
    h('div', { class: 'transport', role: 'group', dir: 'ltr', 'aria-label': () => t('player') }, [
      h('div', { class: 'buttons' }, [
        actionButton(parts, 'restart'),
        actionButton(parts, 'back'),
        playButton(parts),
        actionButton(parts, 'forward'),
        actionButton(parts, 'nextJob'),
      ]),
      scrubber(parts),
      debuggerButtons(parts),
      speedMenu(parts),
      fillButton(parts, 'stage'),
    ]),
  ]);
}
