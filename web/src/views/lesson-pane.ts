// The open lesson: its goal and prose, and the way to its neighbours.

import { computed, signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { button, type Child, h, watch } from '../dom.ts';
import type { CourseEntry, Lesson } from '../program/lessons.ts';
import type { Site } from '../site/site.ts';
import { icon } from './icons.ts';
import { iconButton, prose } from './widgets.ts';

function pager({ t }: App, site: Site, entries: CourseEntry[], lesson: Lesson): Child {
  const index = entries.findIndex((entry) => entry.id === lesson.id);
  const neighbour = (name: 'back' | 'forward', entry: CourseEntry | undefined): HTMLElement =>
    iconButton(
      name,
      () => t(`lesson.${name}`),
      () => entry && site.openLesson(entry.id),
      { disabled: !entry },
    );
  return h('div', { class: 'pager' }, [
    neighbour('back', entries[index - 1]),
    h('span', { dir: 'ltr' }, `${index + 1} / ${entries.length}`),
    neighbour('forward', entries[index + 1]),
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
  const { session, site, services, t } = app;
  const entries = signal<CourseEntry[]>([]);
  // Where room is short, the code comes first.
  const isOpen = signal(false);
  watch(() => {
    isOpen.value = !app.settings.isProjector.value && app.host.clientWidth >= 1200;
  });
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };

  return h(
    'div',
    { class: 'panel lesson', 'data-open': () => isOpen.value, hidden: () => !session.lesson.value },
    () => {
      const lesson = session.lesson.value;
      if (!lesson) return null;
      if (site && lesson.id) {
        void services.lessons.entries().then((all) => {
          entries.value = all;
        });
      }
      const title = [icon('down'), h('span', { dir: 'auto' }, lesson.title)];
      return [
        h('div', { class: 'lesson-head' }, [
          h(
            'h2',
            {},
            button({ 'aria-expanded': () => isOpen.value, title: () => t('lesson.toggle') }, title, toggle),
          ),
          h('div', {}, () => site && entries.value.length > 0 && pager(app, site, entries.value, lesson)),
        ]),
        h('div', { class: 'lesson-text', tabindex: 0, role: 'group', 'aria-label': lesson.title }, [
          h('div', { class: 'goal' }, prose(lesson.goal)),
          h('div', { hidden: () => !isOpen.value }, [prose(lesson.body), question(app, lesson)]),
        ]),
      ];
    },
  );
}
