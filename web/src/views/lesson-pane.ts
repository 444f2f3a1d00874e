// The open lesson: its goal and prose, and the way to its neighbours.

import { computed, signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, type Child, h, watch } from '../dom.ts';
import type { CourseEntry, Lesson } from '../program/lessons.ts';
import type { Site } from '../site/site.ts';
import { startPrediction } from './exercise.ts';
import { icon } from './icons.ts';
import { iconButton, prose } from './widgets.ts';

/** It is built once, so that its buttons keep the focus from lesson to lesson. */
function pager({ workspace, services, t }: Needs<'workspace' | 'services' | 't'>, site: Site): HTMLElement {
  const entries = signal<CourseEntry[]>([]);
  watch(() => {
    if (!workspace.lesson.value?.id) return;
    void services.lessons.entries().then((all) => {
      entries.value = all;
    });
  });
  const index = computed(() => entries.value.findIndex((entry) => entry.id === workspace.lesson.value?.id));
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

/** The question comes before the run, and its answer after. Both are put away while the program is another. */
function question(parts: Needs<'model' | 'edits' | 'site' | 'root' | 't'>, lesson: Lesson): HTMLElement {
  const { model, edits, site, t } = parts;
  const { lessonFit, canPredict, isPredicting } = model.state;
  const { answer } = model.status;

  const whileEdited = (): Child => {
    const { id } = lesson;
    const restore = site && id ? () => site.openLesson(id) : edits.canReset.value && (() => edits.reset());
    return [
      h('p', { class: 'hint' }, t('lesson.edited')),
      restore && h('div', { class: 'actions' }, button({ class: 'link' }, t('lesson.restore'), restore)),
    ];
  };
  const afterQuestion = (): Child => {
    if (answer.value === 'shown') {
      const caveat = lessonFit.value === 'otherSetup' && h('p', { class: 'hint' }, t('lesson.otherSetup'));
      return [h('h3', {}, t('lesson.answer')), prose(lesson.answer), caveat];
    }
    return h('div', { class: 'actions' }, [
      canPredict.value &&
        button({ class: 'button' }, [icon('predict'), t('lesson.predict')], () => startPrediction(parts)),
      answer.value === 'offered' &&
        button({ class: 'link' }, t('lesson.showAnswer'), () => model.send('showAnswer')),
    ]);
  };
  return h('div', { class: 'question', hidden: lesson.prediction.length === 0 }, () => {
    if (lessonFit.value === 'edited') return whileEdited();
    return [
      h('h3', {}, t('lesson.question')),
      prose(lesson.prediction),
      h('div', { hidden: () => isPredicting.value }, afterQuestion),
    ];
  });
}

export function lessonPane(
  parts: Needs<'model' | 'workspace' | 'edits' | 'site' | 'services' | 'settings' | 'host' | 'root' | 't'>,
): HTMLElement {
  const { workspace, site, t } = parts;
  // Where room is short, the code comes first.
  const isOpen = signal(false);
  watch(() => {
    isOpen.value = !parts.settings.isProjector.value && parts.host.clientWidth >= 1200;
  });
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };

  const title = (): string => workspace.lesson.value?.title ?? '';
  const heading = [icon('down'), h('span', { dir: 'auto' }, title)];

  return h(
    'div',
    { class: 'panel lesson', 'data-open': () => isOpen.value, hidden: () => !workspace.lesson.value },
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
        site && pager(parts, site),
      ]),
      h('div', { class: 'contents' }, () => {
        const lesson = workspace.lesson.value;
        return (
          lesson &&
          h('div', { class: 'lesson-text', tabindex: 0, role: 'group', 'aria-label': lesson.title }, [
            h('div', { class: 'goal' }, prose(lesson.goal)),
            h('div', { hidden: () => !isOpen.value }, [prose(lesson.body), question(parts, lesson)]),
          ])
        );
      }),
    ],
  );
}
