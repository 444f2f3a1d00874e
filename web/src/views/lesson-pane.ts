// The open lesson: its goal and prose, and its questions.

import { computed } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, type Child, h, onChange } from '../dom.ts';
import type { Lesson } from '../program/lessons.ts';
import { startPrediction } from './exercise.ts';
import { fillButton } from './fill.ts';
import { icon } from './icons.ts';
import { prose } from './prose.ts';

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
  return h('div', { class: 'question', hidden: lesson.questions.length === 0 }, () => {
    if (lessonFit.value === 'edited') return whileEdited();
    return [
      h('h3', {}, t('lesson.question')),
      prose(lesson.questions[0]?.text ?? []),
      h('div', { hidden: () => isPredicting.value }, afterQuestion),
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
