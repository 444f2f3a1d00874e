// "Predict first". The lines are picked one by one, which works alike by mouse, touch and keyboard.

import { signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { icon } from './icons.ts';
import { prose, sentence } from './widgets.ts';

export function exercise(app: App): HTMLElement {
  const { player, session, tutor, t } = app;
  const { lines, shortened } = player.exercise();
  const picked = signal<number[]>([]);
  const isChecking = signal(false);
  const isComplete = (): boolean => picked.value.length === lines.length;

  // The pressed button moves to the other list, so the focus goes to whatever is next to press.
  const pick = (order: number[]): void => {
    picked.value = order;
    (pool.querySelector('button') ?? check).focus({ preventScroll: true });
  };
  const lineButton = (index: number, order: () => number[]): HTMLElement =>
    button({ class: 'line logged', dir: 'auto' }, lines[index] || t('exercise.blank'), () => pick(order()));

  // A line that is placed leaves its room empty, so that no other slides under the pointer.
  const pool = h('ul', { class: 'pool' }, () =>
    lines.map((line, index) => {
      if (picked.value.includes(index))
        return h('li', { class: 'left', 'aria-hidden': true, 'data-text': line });
      return h(
        'li',
        {},
        lineButton(index, () => [...picked.value, index]),
      );
    }),
  );
  const answer = h('ol', { class: 'answer' }, () =>
    lines.map((_line, place) => {
      const index = picked.value[place];
      if (index === undefined) return h('li', { class: 'vacant', 'aria-hidden': true });
      return h(
        'li',
        {},
        lineButton(index, () => picked.value.filter((other) => other !== index)),
      );
    }),
  );
  const check = button(
    { class: 'button primary', disabled: () => !isComplete() || isChecking.value },
    () => t('exercise.check'),
    async () => {
      isChecking.value = true;
      await session.attempt(tutor.check(picked.value.map((index) => lines[index] ?? '')));
      isChecking.value = false;
    },
  );
  const skip = (): void => {
    tutor.wantsPrediction.value = false;
  };
  const column = (title: () => string, list: HTMLElement): HTMLElement =>
    h('div', { role: 'group', 'aria-label': title }, [h('h3', {}, title), list]);

  return h('div', { class: 'panel exercise' }, [
    h('div', { class: 'exercise-body' }, [
      h('h2', {}, () => t('exercise.title')),
      h(
        'div',
        {},
        () => !session.isEdited.value && session.lesson.value && prose(session.lesson.value.prediction),
      ),
      h('p', { class: 'hint' }, () => [t('exercise.how'), shortened && ` ${t('exercise.shortened')}`]),
      h('div', { class: 'columns' }, [
        column(() => t('exercise.pool'), pool),
        column(() => t('exercise.yours'), answer),
      ]),
    ]),
    h('div', { class: 'actions' }, [
      h('span', { class: 'hint', role: 'status' }, () =>
        t('exercise.placed', { placed: picked.value.length, total: lines.length }),
      ),
      button({ class: 'button', hidden: app.host.hasAttribute('exercise') }, () => t('exercise.skip'), skip),
      check,
    ]),
  ]);
}

export function gradePane({ tutor, t }: App): HTMLElement {
  return h('div', { class: 'grade' }, () => {
    const grade = tutor.grade.value;
    if (!grade) return null;
    const marked = grade.prediction.slice(0, grade.matched + 1).map((line, index) => {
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
      !grade.right && button({ class: 'button' }, t('exercise.again'), () => tutor.startPrediction()),
    ];
  });
}
