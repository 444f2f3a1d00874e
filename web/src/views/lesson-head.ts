// The open lesson's title, and the way to its neighbours.

import { computed, signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, h, watch } from '../dom.ts';
import type { CourseEntry } from '../program/lessons.ts';
import { icon } from './icons.ts';
import { directionOf } from './prose.ts';
import { bringIntoView, iconButton } from './widgets.ts';

/** It is built once, so that its buttons keep the focus from lesson to lesson. */
function pager({ course, services, t }: Needs<'course' | 'services' | 't'>): HTMLElement {
  const entries = signal<CourseEntry[]>([]);
  watch(() => {
    if (!course.lesson.value) return;
    void services.lessons.entries().then((all) => {
      entries.value = all;
    });
  });
  const index = computed(() => entries.value.findIndex((entry) => entry.id === course.lesson.value?.id));
  const neighbour = (name: 'back' | 'forward', offset: number): HTMLElement => {
    const entry = (): CourseEntry | undefined => entries.value[index.value + offset];
    const open = (): void => {
      const id = entry()?.id;
      if (id) course.openLesson(id);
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

/** The title, which shows and hides the text. It stands in the toolbar, so it never moves as the panes do. */
export function lessonHead(
  parts: Needs<'workspace' | 'panes' | 'course' | 'services' | 'root' | 't'>,
): HTMLElement {
  const { workspace, panes, root, t } = parts;
  const language = (): string | undefined => workspace.lesson.value?.language;
  const toggle = button(
    { 'aria-expanded': () => panes.showsLesson.value, title: () => t('lesson.toggle'), 'data-once': true },
    [
      h('span', { lang: language, dir: () => directionOf(language()) }, () => workspace.lesson.value?.title),
      icon('down'),
    ],
    () => {
      if (panes.showsLesson.peek()) return panes.hideLesson();
      panes.showLesson();
      bringIntoView(root.querySelector('.lesson'));
    },
  );
  return h('div', { class: 'lesson-head', hidden: () => !workspace.lesson.value }, [
    pager(parts),
    h('h2', {}, toggle),
  ]);
}
