// The dialog "Your progress". It loads on demand.

import { signal } from '@preact/signals-core';
import english from '../../../engine/teach/strings/progress.en.json';
import { button, type Child, h } from '../dom.ts';
import { nameOfBelief, nameOfKind, practise, suggestedKind } from '../practice/views.ts';
import type { CourseEntry } from '../program/lessons.ts';
import { type IconName, icon } from '../views/icons.ts';
import type { Parts } from '../views/parts.ts';
import { describeProblem, openDialog } from '../views/widgets.ts';
import { wordsOf } from '../words.ts';
import { type CourseName, exportProgress, importProgress } from './files.ts';
import type { BeliefStanding, Summary } from './rules.ts';
import type { ProgressStore } from './store.ts';

interface Shown {
  parts: Parts;
  say: ReturnType<typeof wordsOf<typeof english>>;
  entries: CourseEntry[];
  close(): void;
}

function totals({ parts, say, entries }: Shown, summary: Summary): Child {
  const { doneLessons, streak, longestStreak, hasWorkedToday, topics } = summary;
  const done = entries.filter(({ id }) => doneLessons.includes(id)).length;
  const solved = topics.reduce((sum, topic) => sum + topic.solved, 0);
  const count = parts.t('course.count', { done, total: entries.length });
  const days = [
    streak > 0 ? say('progress.streak', { count: streak }) : say('progress.streak.none'),
    streak > 0 && !hasWorkedToday && say('progress.streak.keep'),
    longestStreak > streak && say('progress.streak.longest', { count: longestStreak }),
  ];
  return [
    h('p', {}, count),
    h('progress', { value: done, max: entries.length, 'aria-label': count }),
    h('p', {}, days.filter(Boolean).join(' ')),
    solved > 0 && h('p', {}, say('progress.solved', { count: solved })),
  ];
}

/** A belief's lesson is one of the built-in course. */
function lessonOf({ parts, entries }: Shown, belief: BeliefStanding | undefined): CourseEntry | undefined {
  return parts.services.lessons.isBuiltIn ? entries.find(({ id }) => id === belief?.lesson) : undefined;
}

function openLesson({ parts, close }: Shown, { id }: CourseEntry): void {
  close();
  parts.course.openLesson(id);
}

function waysOn(shown: Shown, { doneLessons, beliefs }: Summary): Child {
  const { parts, say, entries, close } = shown;
  const isOpen = ({ id }: CourseEntry): boolean => !doneLessons.includes(id);
  // After the furthest that is done: what a learner has skipped comes last.
  const next = entries.slice(entries.findLastIndex((entry) => !isOpen(entry)) + 1)[0] ?? entries.find(isOpen);
  const review = lessonOf(
    shown,
    beliefs.find(({ questionsLeft }) => questionsLeft > 0),
  );
  const kind = suggestedKind(parts);
  const way = (name: IconName, label: string, go: () => void): HTMLElement =>
    h('li', {}, button({ class: 'entry' }, [icon(name), h('span', {}, label)], go));
  const startPractice = (): void => {
    close();
    void parts.workspace.attempt(practise(parts, kind));
  };
  return [
    h('h3', {}, say('progress.onward')),
    h('ul', {}, [
      next &&
        way('lessons', say('progress.onward.lesson', { title: next.title }), () => openLesson(shown, next)),
      review &&
        review !== next &&
        way('undo', say('progress.onward.review', { title: review.title }), () => openLesson(shown, review)),
      way('practice', say('progress.onward.practice', { name: nameOfKind(parts, kind) }), startPractice),
    ]),
  ];
}

function beliefList(shown: Shown, { beliefs }: Summary): Child {
  const { parts, say } = shown;
  const row = (belief: BeliefStanding): HTMLElement => {
    const { id, questionsLeft: count } = belief;
    const lesson = lessonOf(shown, belief);
    return h('li', { class: 'belief-standing', 'data-overcome': count === 0 }, [
      icon(count === 0 ? 'check' : 'warning'),
      h('div', {}, [
        h('strong', {}, nameOfBelief(parts, id)),
        h(
          'p',
          { class: 'hint' },
          count === 0 ? say('progress.belief.overcome') : say('progress.belief.left', { count }),
        ),
        lesson &&
          button({ class: 'link' }, say('progress.belief.lesson', { title: lesson.title }), () =>
            openLesson(shown, lesson),
          ),
      ]),
    ]);
  };
  const heldFirst = beliefs.toSorted((a, b) => Math.sign(b.questionsLeft) - Math.sign(a.questionsLeft));
  return [
    h('h3', {}, say('progress.beliefs')),
    beliefs.length > 0
      ? h('ul', {}, heldFirst.map(row))
      : h('p', { class: 'hint' }, say('progress.beliefs.none')),
  ];
}

function keeping({ parts, say }: Shown, store: ProgressStore, course: CourseName): HTMLElement {
  const [news, complaint, isAsking] = [signal(''), signal(''), signal(false)];
  const tell = (good: string, bad = ''): void => {
    [news.value, complaint.value] = [good, bad];
  };
  const picker = h('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const title = await importProgress(store, course, file);
      if (title === undefined) tell(say('progress.imported'));
      else tell('', say('progress.otherCourse', { title: title.slice(0, 80) }));
    } catch (problem) {
      tell('', describeProblem(parts, problem));
    }
    // The same file can then be picked again.
    picker.value = '';
  });

  const ask = (isOn: boolean, done = ''): void => {
    isAsking.value = isOn;
    tell(isOn ? say('progress.clear.ask') : done);
    (isOn ? keep : clear).focus();
  };
  const clearAll = (): void => {
    store.clear();
    ask(false, say('progress.cleared'));
  };
  const once = { 'data-once': true };
  const clear = button({ class: 'button danger', ...once }, say('progress.clear'), () => ask(true));
  const keep = button({ class: 'button', ...once }, say('progress.clear.no'), () => ask(false));
  const storage = (): string => {
    const fault = store.fault.value;
    return fault ? parts.t(`course.notSaved.${fault}`) : say('progress.private');
  };
  return h('div', { class: 'keeping' }, [
    h('p', { class: () => (store.fault.value ? 'complaint' : 'hint') }, storage),
    h('p', { role: 'status' }, () => news.value),
    h('p', { class: 'complaint', role: 'alert' }, () => complaint.value),
    h('div', { class: 'actions', hidden: () => isAsking.value }, [
      button({ class: 'button', ...once }, say('progress.export'), () => exportProgress(store, course)),
      button({ class: 'button', ...once }, say('progress.import'), () => picker.click()),
      clear,
    ]),
    h('div', { class: 'actions', hidden: () => !isAsking.value }, [
      button({ class: 'button danger', ...once }, say('progress.clear.yes'), clearAll),
      keep,
    ]),
    picker,
  ]);
}

export async function openProgress(parts: Parts): Promise<void> {
  const { lessons } = parts.services;
  const store = parts.course.progress.peek();
  if (!store) return;
  const [{ title }, entries] = await Promise.all([lessons.original(), lessons.entries()]);
  const say = wordsOf(english, parts.catalogue);
  store.refresh();
  openDialog(
    parts,
    () => say('progress.title'),
    (close) => {
      const shown = { parts, say, entries, close };
      const standing = (): Child =>
        [totals, waysOn, beliefList].map((part) => part(shown, store.summary.value));
      return [
        h('div', { class: 'overview' }, standing),
        keeping(shown, store, { title, address: lessons.address }),
      ];
    },
  );
}
