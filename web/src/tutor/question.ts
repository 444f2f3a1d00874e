// The open question, which stands in the stage's place until it is answered.

import { computed, type ReadonlySignal } from '@preact/signals-core';
import { button, type Child, h, watch } from '../dom.ts';
import type { Posed } from '../model/state.ts';
import { awaitingFocus } from '../views/asking.ts';
import type { Needs } from '../views/parts.ts';
import { prose } from '../views/prose.ts';
import { sentence } from '../views/widgets.ts';
import { choices, textField, tiles } from './answer-forms.ts';
import { tutorWords } from './look.ts';

type QuestionParts = Needs<'model' | 'workspace' | 'root' | 'catalogue' | 't'>;
/** The value of the `exercise` attribute. */
type Demand = ReadonlySignal<string | null>;

const WAYS = ['order', 'type', 'choose'] as const;
const SHOWN_LINES = 20;
const SHOWN_CHARACTERS = 500;

/** For the output, where neither a lesson nor the page says how to answer. */
function waySwitch(parts: QuestionParts, demand: Demand): HTMLElement {
  const { model } = parts;
  const say = tutorWords(parts);
  return h(
    'div',
    {
      class: 'switch',
      role: 'group',
      'aria-label': () => say('quiz.way'),
      hidden: () => model.state.question.value !== null || WAYS.some((way) => way === demand.value),
    },
    WAYS.map((kind) =>
      button(
        { 'aria-pressed': () => model.state.chosenKind.value === kind },
        () => say(`quiz.way.${kind}`),
        () => model.send('chooseKind', { kind }),
      ),
    ),
  );
}

/** The console's own pane would also offer Why? and the other orders. */
function printedSoFar({ model, t }: QuestionParts): Child {
  const count = model.status.printedCount.value;
  const first = Math.max(count - SHOWN_LINES, 0);
  const lines = model.run.value?.console.slice(first, count) ?? [];
  const cut = (text: string): string =>
    text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  return (
    count > 0 &&
    h('div', { class: 'so-far', role: 'group', 'aria-label': t('pane.console') }, [
      h('h3', {}, t('pane.console')),
      first > 0 && h('p', { class: 'hint' }, t('console.earlier', { count: first })),
      h(
        'ol',
        { dir: 'ltr' },
        lines.map(({ text }) => h('li', { class: 'logged' }, cut(text))),
      ),
    ])
  );
}

function actions(parts: QuestionParts, demand: Demand, check: HTMLElement): HTMLElement {
  const { model, t } = parts;
  const { posed, picked, isMarking, hasPosingFailed } = model.state;
  const say = tutorWords(parts);
  const isRefused = (): boolean => Boolean(posed.value?.refusal);
  const progress = (): string => {
    if (!posed.value) return say('quiz.preparing');
    if (isMarking.value) return say('quiz.marking');
    return posed.value.form === 'tiles' && !isRefused()
      ? say('quiz.picked', { count: picked.value.length })
      : '';
  };
  return h('div', { class: 'actions' }, [
    h('span', { class: 'hint', role: 'status' }, progress),
    button(
      { class: 'button', hidden: () => !hasPosingFailed.value },
      () => say('quiz.retry'),
      () => model.send('wantPrediction', { isWanted: true }),
    ),
    button(
      { class: 'button', hidden: () => demand.value !== null && !isRefused() },
      () => (isRefused() ? say('quiz.close') : t('exercise.skip')),
      () => model.send('wantPrediction', { isWanted: false }),
    ),
    check,
  ]);
}

function giveFocusOnceWorded({ model, root }: QuestionParts, body: HTMLElement): void {
  const give = (): void => {
    if (!awaitingFocus.delete(root) || root.activeElement?.closest('.cm-editor, dialog')) return;
    // A phone's keyboard would cover the code before it has been read.
    const controls = matchMedia('(pointer: coarse)').matches ? '.line, input' : '.line, input, textarea';
    body.scrollTop = 0;
    (body.querySelector<HTMLElement>(controls) ?? body).focus({ preventScroll: true });
  };
  watch(() => {
    if (model.state.posed.value) queueMicrotask(give);
  });
}

export function questionView(parts: QuestionParts, demand: Demand): HTMLElement {
  const { model, workspace, t } = parts;
  const { posed, question, canCheck, chosenKind } = model.state;
  const say = tutorWords(parts);
  const all = computed(() => workspace.lesson.value?.questions ?? []);
  const written = computed(() => (question.value === null ? undefined : all.value[question.value]));

  const submit = (): void => model.send('checkPrediction');
  const check = button(
    { class: 'button primary', disabled: () => !canCheck.value, hidden: () => Boolean(posed.value?.refusal) },
    () => t('exercise.check'),
    submit,
  );
  const field = textField(parts);
  const formOf = (now: Posed): Child => {
    if (now.form === 'text') return field;
    if (now.form === 'tiles') return tiles(parts, now, () => check.focus({ preventScroll: true }));
    return choices(parts, now, written.peek()?.choices ?? [], workspace.lesson.peek()?.language);
  };
  const title = (): Child => {
    if (posed.value?.prompt) return sentence(posed.value.prompt);
    return written.value ? say('quiz.question') : t('exercise.title');
  };
  const number = (): Child =>
    question.value !== null &&
    all.value.length > 1 &&
    h('span', { class: 'hint' }, say('quiz.number', { number: question.value + 1, total: all.value.length }));
  const hint = (): Child => {
    const now = posed.value;
    if (!now || now.refusal) return null;
    const isOtherWay = question.value === null && now.kind !== chosenKind.value;
    return [isOtherWay && `${say('quiz.otherWay')} `, sentence(now.hint)];
  };

  const labels = { role: 'group', 'aria-labelledby': 'question-title', 'aria-describedby': 'question-text' };
  const body = h('div', { class: 'exercise-body', tabindex: 0, ...labels }, [
    h('div', { class: 'exercise-head' }, [
      h('h2', { id: 'question-title' }, title),
      h('div', { class: 'contents' }, number),
      waySwitch(parts, demand),
    ]),
    h(
      'div',
      { id: 'question-text' },
      () => written.value && prose(written.value.text, workspace.lesson.value?.language),
    ),
    h('p', { class: 'refusal', role: 'alert' }, () => posed.value?.refusal && sentence(posed.value.refusal)),
    h('p', { class: 'hint', id: 'question-hint' }, hint),
    h('div', { class: 'answer-form' }, () => posed.value && !posed.value.refusal && formOf(posed.value)),
    h('div', {}, () => printedSoFar(parts)),
  ]);
  giveFocusOnceWorded(parts, body);

  const view = h('div', { class: 'panel exercise' }, [body, actions(parts, demand, check)]);
  view.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  });
  return view;
}
