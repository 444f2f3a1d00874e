// The course's parts, chapters and lessons, in the menu.

import { button, type Child, h } from '../dom.ts';
import type { Chapter, Contents } from '../program/lessons.ts';
import { icon } from '../views/icons.ts';
import type { Needs } from '../views/parts.ts';
import { directionOf, prose } from '../views/prose.ts';
import { menuWords } from './look.ts';

/** In a longer course, the chapters after the first part start closed. */
const MOST_LESSONS_UNFOLDED = 24;

export const idsOf = (chapters: Chapter[]): string[] =>
  chapters.flatMap(({ lessons }) => lessons.map(({ id }) => id));

export function countDone({ course }: Needs<'course'>, ids: string[]): { done: number; total: number } {
  const doneLessons = course.progress.value?.summary.value.doneLessons ?? [];
  return { done: ids.filter((id) => doneLessons.includes(id)).length, total: ids.length };
}

export const languageOf = ({ language }: Contents) => ({ lang: language, dir: directionOf(language) });

export function lessonEntry(
  parts: Needs<'course' | 't'>,
  { id, number, label }: { id: string; number: number; label: Child },
  close: () => void,
): HTMLElement {
  const { course, t } = parts;
  const open = (): void => {
    close();
    course.openLesson(id);
  };
  const isUndone = (): boolean => countDone(parts, [id]).done === 0;
  const content = [
    h('span', { class: 'number' }, String(number)),
    h('span', {}, label),
    h(
      'span',
      { class: 'tick', role: 'img', 'aria-label': t('course.done'), hidden: isUndone },
      icon('check'),
    ),
  ];
  const attributes = { class: 'entry lesson-entry', 'aria-current': course.lesson.peek()?.id === id };
  return h('li', {}, button(attributes, content, open));
}

export function lessonList(
  parts: Needs<'course' | 't' | 'catalogue'>,
  contents: Contents,
  close: () => void,
): HTMLElement {
  const { chapters, language } = contents;
  const ids = idsOf(chapters);

  const tally = (counted: Chapter[]): HTMLElement =>
    h('span', { class: 'hint tally', dir: 'auto' }, () =>
      menuWords(parts)('search.done', countDone(parts, idsOf(counted))),
    );
  const body = ({ introduction, lessons }: Chapter): Child => [
    prose(introduction, language),
    h(
      'ol',
      {},
      lessons.map(({ id, title }) =>
        lessonEntry(parts, { id, number: ids.indexOf(id) + 1, label: title }, close),
      ),
    ),
  ];
  const plain = (chapter: Chapter, heading: 'h3' | 'h4'): HTMLElement =>
    h('div', { class: 'chapter' }, [h(heading, {}, chapter.title), body(chapter)]);
  const folded = (chapter: Chapter): HTMLElement =>
    h(
      'details',
      { class: 'chapter', open: chapter.lessons.some(({ id }) => id === parts.course.lesson.peek()?.id) },
      [h('summary', {}, [icon('down'), h('h4', {}, chapter.title), tally([chapter])]), body(chapter)],
    );

  const sections = contents.parts.map(({ title, introduction, firstChapter }, index) => {
    const own = chapters.slice(firstChapter, contents.parts[index + 1]?.firstChapter);
    const isFolded = firstChapter > 0 && ids.length > MOST_LESSONS_UNFOLDED;
    return h('section', { class: 'part', 'data-first': firstChapter === 0 }, [
      h('div', { class: 'part-head' }, [h('h3', {}, title), prose(introduction, language), tally(own)]),
      h(
        'div',
        { class: 'part-chapters' },
        own.map((chapter) => (isFolded ? folded(chapter) : plain(chapter, 'h4'))),
      ),
    ]);
  });
  const beforeParts = chapters.slice(0, contents.parts[0]?.firstChapter);
  return h('div', { class: 'course', ...languageOf(contents) }, [
    h(
      'div',
      { class: 'chapters' },
      beforeParts.map((chapter) => plain(chapter, 'h3')),
    ),
    sections,
  ]);
}
