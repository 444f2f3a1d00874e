// "Predict first". The lines are picked one by one, which works alike by mouse, touch and keyboard.

import type { Needs } from './parts.ts';
import { button, h } from '../dom.ts';
import { icon } from './icons.ts';
import { prose } from './prose.ts';
import { bringIntoView, sentence } from './widgets.ts';

/** The button that was pressed gives way to the exercise, and the focus goes with it. */
export function startPrediction({ model, root }: Needs<'model' | 'root'>): void {
  model.send('perform', { action: 'predict' });
  root.querySelector<HTMLElement>('.exercise .line')?.focus({ preventScroll: true });
  bringIntoView(root.querySelector('.exercise'));
}

export function exercise({
  model,
  workspace,
  host,
  t,
}: Needs<'model' | 'workspace' | 'host' | 't'>): HTMLElement {
  const { picked, canCheck, lessonFit } = model.state;
  const lines = model.state.posed.value?.options ?? [];

  // The pressed button moves to the other list, so the focus goes to whatever is next to press.
  const toggle = (line: number): void => {
    model.send('toggleOption', { index: line });
    (pool.querySelector('button') ?? check).focus({ preventScroll: true });
  };
  const lineButton = (index: number): HTMLElement =>
    button({ class: 'line logged', dir: 'auto' }, lines[index] || t('exercise.blank'), () => toggle(index));

  // A line that is placed leaves its room empty, so that no other slides under the pointer.
  const pool = h('ul', { class: 'pool' }, () =>
    lines.map((line, index) => {
      if (picked.value.includes(index))
        return h('li', { class: 'left', 'aria-hidden': true, 'data-text': line });
      return h('li', {}, lineButton(index));
    }),
  );
  const answer = h('ol', { class: 'answer' }, () =>
    lines.map((_line, place) => {
      const index = picked.value[place];
      if (index === undefined) return h('li', { class: 'vacant', 'aria-hidden': true });
      return h('li', {}, lineButton(index));
    }),
  );
  const check = button(
    { class: 'button primary', disabled: () => !canCheck.value },
    () => t('exercise.check'),
    () => model.send('checkPrediction'),
  );
  const skip = (): void => model.send('wantPrediction', { isWanted: false });
  const column = (title: () => string, list: HTMLElement): HTMLElement =>
    h('div', { role: 'group', 'aria-label': title }, [h('h3', {}, title), list]);

  return h('div', { class: 'panel exercise' }, [
    h('div', { class: 'exercise-body' }, [
      h('h2', {}, () => t('exercise.title')),
      h(
        'div',
        {},
        () =>
          lessonFit.value !== 'edited' &&
          workspace.lesson.value &&
          prose(workspace.lesson.value.questions[0]?.text ?? []),
      ),
      h('p', { class: 'hint' }, () => t('exercise.how')),
      h('div', { class: 'columns' }, [
        column(() => t('exercise.pool'), pool),
        column(() => t('exercise.yours'), answer),
      ]),
    ]),
    h('div', { class: 'actions' }, [
      h('span', { class: 'hint', role: 'status' }, () =>
        t('exercise.placed', { placed: picked.value.length, total: lines.length }),
      ),
      button({ class: 'button', hidden: host.hasAttribute('exercise') }, () => t('exercise.skip'), skip),
      check,
    ]),
  ]);
}

export function gradePane(parts: Needs<'model' | 'root' | 't'>): HTMLElement {
  const { model, t } = parts;
  return h('div', { class: 'grade' }, () => {
    const result = model.state.result.value;
    if (!result) return null;
    const { grade, judged } = result;
    const marked = judged.map((line, index) => {
      const isRight = index < grade.matched;
      return h('li', { class: isRight ? 'right' : 'wrong' }, [
        icon(isRight ? 'check' : 'close'),
        h('span', { class: 'logged' }, line),
      ]);
    });
    return [
      h('p', { class: grade.right ? 'verdict right' : 'verdict wrong' }, sentence(grade.verdict)),
      h('p', {}, sentence(grade.reason)),
      h('ol', { dir: 'ltr' }, marked),
      !grade.right && button({ class: 'button' }, t('exercise.again'), () => startPrediction(parts)),
    ];
  });
}
