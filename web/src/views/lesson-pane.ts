// The open lesson: its goal and prose, and the way to its neighbours.

import { computed, signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, type Child, h, onChange, watch } from '../dom.ts';
import type { CourseEntry, Lesson } from '../program/lessons.ts';
import type { Site } from '../site/site.ts';
import { startPrediction } from './exercise.ts';
import { fillButton } from './fill.ts';
import { icon } from './icons.ts';
import { bringIntoView, iconButton, prose } from './widgets.ts';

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

/** The title, which shows and hides the text. It stands in the toolbar, so it never moves as the panes do. */
export function lessonHead(
  parts: Needs<'workspace' | 'panes' | 'site' | 'services' | 'root' | 't'>,
): HTMLElement {
  const { workspace, panes, site, root, t } = parts;
  const toggle = button(
    { 'aria-expanded': () => panes.showsLesson.value, title: () => t('lesson.toggle'), 'data-once': true },
    [h('span', { dir: 'auto' }, () => workspace.lesson.value?.title), icon('down')],
    () => {
      if (panes.showsLesson.peek()) return panes.hideLesson();
      panes.showLesson();
      bringIntoView(root.querySelector('.lesson'));
    },
  );
  return h('div', { class: 'lesson-head', hidden: () => !workspace.lesson.value }, [
    site && pager(parts, site),
    h('h2', {}, toggle),
  ]);
}

/** Where the text stands in another pane's place, the two are tabs. */
function lessonBar(parts: Needs<'panes' | 't'>): HTMLElement {
  const { panes, t } = parts;
  const covered = computed(() => panes.plan.value.covered);
  return h('div', { class: 'bar' }, [
    h('div', { class: 'tabs' }, [
      h('span', { class: 'tab', 'aria-current': true }, () => t('panes.lesson')),
      button(
        { class: 'tab', hidden: () => !covered.value },
        () => covered.value && t(`panes.${covered.value}`),
        () => panes.hideLesson(),
      ),
    ]),
    fillButton(parts, 'lesson'),
  ]);
}

export function lessonPane(
  parts: Needs<'model' | 'workspace' | 'panes' | 'edits' | 'site' | 'root' | 't'>,
): HTMLElement {
  const { model, workspace, t } = parts;
  const place = h('div', { class: 'contents' }, () => {
    const lesson = workspace.lesson.value;
    return (
      lesson &&
      h('div', { class: 'lesson-text', tabindex: 0, role: 'group', 'aria-label': lesson.title }, [
        h('div', { class: 'goal' }, prose(lesson.goal)),
        prose(lesson.body),
        lesson.challenge &&
          h('div', { class: 'challenge' }, [
            h('h3', {}, () => t('lesson.challenge')),
            prose(lesson.challenge),
            h('p', { class: 'hint' }, () => t('lesson.challengeHint')),
          ]),
        question(parts, lesson),
      ])
    );
  });
  // The answer is the last thing in the text, and may open below its fold.
  const showAnswer = (): void => {
    const [text, asked] = [place.firstElementChild, place.querySelector<HTMLElement>('.question')];
    if (text && asked) text.scrollTop = asked.offsetTop;
  };
  onChange(model.status.answer, (answer) => answer === 'shown' && queueMicrotask(showAnswer));
  return h('div', { class: 'panel lesson' }, [lessonBar(parts), place]);
}
