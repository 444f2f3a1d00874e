// The open lesson: its goal and prose, and its questions.

import { computed } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, type Child, h, onChange } from '../dom.ts';
import type { Lesson } from '../program/lessons.ts';
import { startPrediction } from './asking.ts';
import { fillButton } from './fill.ts';
import { icon } from './icons.ts';
import { prose } from './prose.ts';

type LessonParts = Needs<'model' | 'edits' | 'site' | 'root' | 't'>;

function standing({ model, t }: Needs<'model' | 't'>, index: number): Child {
  const found = model.state.standings.value.find(({ question }) => question === String(index + 1));
  if (!found) return null;
  return found.isPassed ? [icon('check'), t('lesson.passed')] : t('lesson.tried', { count: found.attempts });
}

function question(parts: LessonParts, { questions, language }: Lesson, index: number): Child {
  const { model, t } = parts;
  const { kind = 'order', text = [] } = questions[index] ?? {};
  const isAboutOutput = kind === 'order' || kind === 'type' || kind === 'choose';
  const canAsk = (): boolean => {
    const { isPredicting, question: open, showsRun, shownCheck } = model.state;
    if (!showsRun.value || shownCheck.value !== null || (isPredicting.value && open.value === index))
      return false;
    return !isAboutOutput || Boolean(model.run.value?.output.length);
  };
  const title = questions.length > 1 ? t('lesson.numbered', { number: index + 1 }) : t('lesson.question');
  return h('div', { role: 'group', 'aria-label': title }, [
    h('div', { class: 'question-head' }, [
      h('h3', {}, title),
      h('span', { class: 'hint standing' }, () => standing(parts, index)),
    ]),
    prose(text, language),
    h(
      'div',
      { class: 'actions', hidden: () => !canAsk() },
      button(
        { class: 'button' },
        [icon('predict'), t(kind === 'order' ? 'lesson.predict' : 'lesson.respond')],
        () => startPrediction(parts, index),
      ),
    ),
  ]);
}

function answer({ model, t }: Needs<'model' | 't'>, lesson: Lesson): Child {
  const state = model.status.answer.value;
  if (state === 'withheld') return null;
  if (state === 'offered') {
    const show = button({ class: 'link' }, t('lesson.showAnswer'), () => model.send('showAnswer'));
    return h('div', { class: 'actions' }, show);
  }
  const isOtherSetup = model.state.lessonFit.value === 'otherSetup' && lesson.checks.length === 0;
  return [
    h('h3', {}, t('lesson.answer')),
    prose(lesson.answer, lesson.language),
    isOtherSetup && h('p', { class: 'hint' }, t('lesson.otherSetup')),
  ];
}

/** The questions come before the run, and the answer after. Both are put away while the program is another. */
function questions(parts: LessonParts, lesson: Lesson): HTMLElement {
  const { model, edits, site, t } = parts;
  const isEdited = computed(() => model.state.lessonFit.value === 'edited');
  const whileEdited = (): Child => {
    const { id } = lesson;
    const restore = site && id ? () => site.openLesson(id) : edits.canReset.value && (() => edits.reset());
    return [
      h('p', { class: 'hint' }, t('lesson.edited')),
      restore && h('div', { class: 'actions' }, button({ class: 'link' }, t('lesson.restore'), restore)),
    ];
  };
  const isEmpty = lesson.questions.length === 0 && lesson.answer.length === 0;
  return h('div', { class: 'question', hidden: isEmpty }, () => {
    // An exercise is there to be edited.
    if (isEdited.value && lesson.checks.length === 0) return whileEdited();
    return [
      !isEdited.value && lesson.questions.map((_question, index) => question(parts, lesson, index)),
      h('div', { class: 'lesson-answer' }, () => answer(parts, lesson)),
    ];
  });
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
        lesson.isUntranslated && h('p', { class: 'hint untranslated' }, () => t('course.untranslated')),
        h('div', { class: 'goal' }, prose(lesson.goal, lesson.language)),
        prose(lesson.body, lesson.language),
        lesson.challenge &&
          h('div', { class: 'challenge' }, [
            h('h3', {}, () => t('lesson.challenge')),
            prose(lesson.challenge, lesson.language),
            h('p', { class: 'hint' }, () => t('lesson.challengeHint')),
          ]),
        questions(parts, lesson),
        lesson.isByModel && h('p', { class: 'hint by-model' }, () => t('course.byModel')),
      ])
    );
  });
  // The answer is the last thing in the text, and may open below its fold.
  const showAnswer = (): void => {
    const start = workspace.lesson.peek()?.questions.length === 1 ? '.question' : '.lesson-answer';
    const [text, asked] = [place.firstElementChild, place.querySelector<HTMLElement>(start)];
    if (text && asked) text.scrollTop = asked.offsetTop;
  };
  onChange(model.status.answer, (answer) => answer === 'shown' && queueMicrotask(showAnswer));
  return h('div', { class: 'panel lesson' }, [lessonBar(parts), place]);
}
