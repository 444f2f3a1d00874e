// How an answer was marked, and the wrong beliefs that would explain it.

import { button, type Child, h } from '../dom.ts';
import type { Diagnosis, Result } from '../model/state.ts';
import { nextPuzzle } from '../practice/next.ts';
import { startPrediction } from '../views/asking.ts';
import { icon } from '../views/icons.ts';
import type { Needs, Parts } from '../views/parts.ts';
import { prose } from '../views/prose.ts';
import { sentence } from '../views/widgets.ts';
import { tutorWords } from './look.ts';

/** A belief's lesson is in the built-in course, which a teacher's site and an exported page do not have. */
function lessonLink(parts: Needs<'site' | 'services' | 'workspace' | 'catalogue'>, id: string): Child {
  const { site, services, workspace } = parts;
  const { base } = services.assets;
  const { lessons } = services;
  const isOpen = lessons.isBuiltIn && id === workspace.lesson.value?.id;
  if (!id || !base || lessons.replacesBuiltIn || isOpen) return null;
  const label = tutorWords(parts)('quiz.lesson');
  if (site && lessons.isBuiltIn) return button({ class: 'link' }, label, () => site.openLesson(id));
  const href = new URL(`#lesson=${id}`, base).href;
  return h('a', { class: 'link', href, target: '_blank', rel: 'noreferrer' }, label);
}

function diagnosis(parts: Parts, { belief, statement, truth, step, lesson }: Diagnosis): HTMLElement {
  const { model } = parts;
  const showStep = (): void => {
    model.send('command', { command: 'pause' });
    model.seek(step);
  };
  return h('div', { class: 'belief', 'data-belief': belief }, [
    h('p', { class: 'subject' }, sentence(statement)),
    h('p', {}, sentence(truth)),
    h('div', { class: 'actions' }, [
      button(
        { class: 'link', 'aria-current': () => model.status.step.value === step && 'step' },
        tutorWords(parts)('quiz.showStep'),
        showStep,
      ),
      lessonLink(parts, lesson),
    ]),
  ]);
}

function judgedLines(parts: Needs<'catalogue'>, { kind, judged, grade }: Result): Child {
  // Choices have no order, so none of them is the first that is wrong.
  if (kind === 'own' || kind === 'next' || judged.length === 0) return null;
  const say = tutorWords(parts);
  const mark = (line: string, index: number): HTMLElement => {
    const isRight = index < grade.matched;
    return h('li', { class: isRight ? 'right' : 'wrong' }, [
      h(
        'span',
        { role: 'img', 'aria-label': say(isRight ? 'quiz.right' : 'quiz.wrong') },
        icon(isRight ? 'check' : 'close'),
      ),
      h('span', { class: 'logged' }, line),
    ]);
  };
  return h('ol', { dir: 'ltr', 'aria-label': say('quiz.yours') }, judged.map(mark));
}

function waysOn(parts: Parts, { grade, question, next }: Result): HTMLElement {
  const again = (): void => startPrediction(parts, question ?? undefined);
  return h('div', { class: 'actions' }, [
    !grade.right && button({ class: 'button' }, parts.t('exercise.again'), again),
    next !== null &&
      button({ class: grade.right ? 'button primary' : 'button' }, tutorWords(parts)('quiz.next'), () =>
        startPrediction(parts, next),
      ),
    nextPuzzle(parts),
  ]);
}

export function resultView(parts: Parts): HTMLElement {
  const { model, workspace } = parts;
  return h('div', { class: 'result' }, () => {
    const result = model.state.result.value;
    if (!result) return null;
    const { grade, question, beliefs } = result;
    const lesson = workspace.lesson.value;
    const asked = question === null ? undefined : lesson?.questions[question];
    return [
      h('div', { class: 'result-head' }, [
        h('p', { class: grade.right ? 'verdict right' : 'verdict wrong' }, sentence(grade.verdict)),
        waysOn(parts, result),
      ]),
      beliefs.map((each) => diagnosis(parts, each)),
      grade.reason && h('p', {}, sentence(grade.reason)),
      grade.right && asked && asked.explanation.length > 0 && prose(asked.explanation, lesson?.language),
      judgedLines(parts, result),
    ];
  });
}
