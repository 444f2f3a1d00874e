// The open lesson: its goal and prose, and the way to its neighbours.

import { computed, signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { button, h, watch } from '../dom.ts';
import type { CourseEntry, Lesson } from '../program/lessons.ts';
import type { Site } from '../site/site.ts';
import { icon } from './icons.ts';
import { iconButton, prose } from './widgets.ts';

/** It is built once, so that its buttons keep the focus from lesson to lesson. */
function pager({ session, services, t }: App, site: Site): HTMLElement {
  const entries = signal<CourseEntry[]>([]);
  watch(() => {
    if (!session.lesson.value?.id) return;
    void services.lessons.entries().then((all) => {
      entries.value = all;
    });
  });
  const index = computed(() => entries.value.findIndex((entry) => entry.id === session.lesson.value?.id));
  const neighbour = (name: 'back' | 'forward', offset: number): HTMLElement => {
    const entry = (): CourseEntry | undefined => entries.value[index.value + offset];
    const open = (): void => {
      const id = entry()?.id;
      if (id) site.openLesson(id);
    };
    // Not `disabled`, which would drop the focus at the course's ends.
    return iconButton(name, () => t(`lesson.${name}`), open, { 'aria-disabled': () => !entry() });
  };
  return h('div', { class: 'pager', hidden: () => index.value < 0 }, [
    neighbour('back', -1),
    h('span', { dir: 'ltr' }, () => index.value >= 0 && `${index.value + 1} / ${entries.value.length}`),
    neighbour('forward', 1),
  ]);
}

/** The question comes before the run, and its answer after. */
function question({ player, tutor, t }: App, lesson: Lesson): HTMLElement {
  const wantsAnswer = signal(false);
  const showsAnswer = computed(() => {
    const isAtEnd = player.step.value > 0 && player.step.value + 1 === player.run.value?.stepCount;
    return lesson.answer.length > 0 && (isAtEnd || tutor.grade.value !== null || wantsAnswer.value);
  });
  const reveal = (): void => {
    wantsAnswer.value = true;
  };
  return h('div', { class: 'question', hidden: lesson.prediction.length === 0 }, [
    h('h3', {}, () => t('lesson.question')),
    prose(lesson.prediction),
    h('div', { hidden: () => tutor.isPredicting.value }, () => {
      if (showsAnswer.value) return [h('h3', {}, t('lesson.answer')), prose(lesson.answer)];
      return h('div', { class: 'actions' }, [
        tutor.canPredict.value &&
          button({ class: 'button' }, [icon('predict'), t('lesson.predict')], () => tutor.startPrediction()),
        lesson.answer.length > 0 && button({ class: 'link' }, t('lesson.showAnswer'), reveal),
      ]);
    }),
  ]);
}

export function lessonPane(app: App): HTMLElement {
  const { session, site, t } = app;
  // Where room is short, the code comes first.
  const isOpen = signal(false);
  watch(() => {
    isOpen.value = !app.settings.isProjector.value && app.host.clientWidth >= 1200;
  });
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };

  const title = (): string => session.lesson.value?.title ?? '';
  const heading = [icon('down'), h('span', { dir: 'auto' }, title)];

  return h(
    'div',
    { class: 'panel lesson', 'data-open': () => isOpen.value, hidden: () => !session.lesson.value },
    [
      h('div', { class: 'lesson-head' }, [
        h(
          'h2',
          {},
          button(
            { 'aria-expanded': () => isOpen.value, title: () => t('lesson.toggle'), 'data-once': true },
            heading,
            toggle,
          ),
        ),
        site && pager(app, site),
      ]),
      h('div', { class: 'contents' }, () => {
        const lesson = session.lesson.value;
        return (
          lesson &&
          h('div', { class: 'lesson-text', tabindex: 0, role: 'group', 'aria-label': lesson.title }, [
            h('div', { class: 'goal' }, prose(lesson.goal)),
            h('div', { hidden: () => !isOpen.value }, [prose(lesson.body), question(app, lesson)]),
          ])
        );
      }),
    ],
  );
}
