// The places of a question, its result and a lesson's checks. What fills them loads when first needed.

import { computed, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { button, type Child, h, onCleanup } from '../dom.ts';
import { icon } from './icons.ts';
import type { Needs, Parts } from './parts.ts';

type Views = typeof import('../tutor/tutor-views.ts');

const views = signal<Views | null>(null);

/** The watcher that calls it runs again once the views have loaded, and for nothing that `build` reads. */
function onDemand({ root, workspace }: Needs<'root' | 'workspace'>, build: (loaded: Views) => Child): Child {
  const loaded = views.value;
  if (!loaded) {
    void workspace.attempt(import('../tutor/tutor-views.ts').then((all) => (views.value = all)));
    return null;
  }
  loaded.addStyles(root);
  return untracked(() => build(loaded));
}

/** The `exercise` attribute, whose value may say how the output is asked for. */
function followDemand({ host, model }: Needs<'host' | 'model'>): ReadonlySignal<string | null> {
  const demand = signal<string | null>(null);
  const read = (): void => {
    const named = host.getAttribute('exercise')?.trim().toLowerCase() ?? null;
    demand.value = named;
    const kind = named === 'type' || named === 'choose' ? named : 'order';
    if (named !== null) model.send('chooseKind', { kind });
  };
  const changes = new MutationObserver(read);
  changes.observe(host, { attributeFilter: ['exercise'] });
  onCleanup(() => changes.disconnect());
  read();
  return demand;
}

export function exercisePlace(parts: Parts): HTMLElement {
  const demand = followDemand(parts);
  return h('div', { class: 'exercise-place' }, () => {
    if (!parts.model.state.isPredicting.value) return null;
    const view = onDemand(parts, ({ questionView }) => questionView(parts, demand));
    return view ?? h('div', { class: 'panel exercise', 'aria-busy': true });
  });
}

export function gradePane(parts: Parts): HTMLElement {
  return h('div', { class: 'grade' }, () => onDemand(parts, ({ resultView }) => resultView(parts)));
}

export function checksPane(parts: Parts): HTMLElement {
  return h('div', { class: 'checks' }, () => onDemand(parts, ({ checksView }) => checksView(parts)));
}

/** Says that the run on screen is a check's, where `isHere` allows. */
export function checkSign(
  parts: Needs<'model' | 'workspace' | 'root' | 'catalogue'>,
  isHere: () => boolean,
): HTMLElement {
  const isShown = computed(() => parts.model.state.shownCheck.value !== null && isHere());
  return h(
    'div',
    { class: 'check-sign', role: 'status' },
    () => isShown.value && onDemand(parts, ({ checkRunView }) => checkRunView(parts)),
  );
}

export function checkButton({ model, t }: Needs<'model' | 't'>): HTMLElement {
  const { tabs, isRunningChecks } = model.state;
  return button(
    {
      class: 'button primary run-checks',
      hidden: () => !tabs.value.includes('checks'),
      'data-once': true,
      // Not `disabled`, which would drop the focus.
      'aria-disabled': () => isRunningChecks.value,
    },
    () => [icon('check'), t('exercise.check')],
    () => isRunningChecks.peek() || model.send('runChecks'),
  );
}
