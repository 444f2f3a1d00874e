// The menu of lessons and drafts, which also leads to practice and progress.

import { signal } from '@preact/signals-core';
import type { Needs, Parts } from './parts.ts';
import { button, h } from '../dom.ts';
import { type Draft, drafts } from '../storage/drafts.ts';
import { openPractice } from '../practice/next.ts';
import type { Chapter, Contents, CourseEntry } from '../program/lessons.ts';
import { icon } from './icons.ts';
import { prose } from './prose.ts';
import { describeProblem, openDialog } from './widgets.ts';
import type { Site } from '../site/site.ts';

/** Opens an empty editor, ready to be typed or pasted into. */
export function startProgram({ model, panes, root }: Needs<'model' | 'panes' | 'root'>, site: Site): void {
  model.send('wantPrediction', { isWanted: false });
  model.send('showPane', { pane: 'console' });
  if (panes.filling.peek() !== 'code') panes.fill(undefined);
  root.querySelector<HTMLElement>('.editor:not([hidden]) .cm-content')?.focus();
  site.openBlank();
}

function draftList(
  parts: Needs<'model' | 'panes' | 't' | 'catalogue' | 'root'>,
  site: Site,
  close: () => void,
): HTMLElement {
  const { t, catalogue } = parts;
  const listed = drafts.list();
  // Until the menu closes, a draft that was deleted can be put back.
  const deleted = signal<string[]>([]);
  const row = (draft: Draft): HTMLElement => {
    const { id, program, savedAt } = draft;
    const title = draft.title ?? (program.code || program.html).trim().split('\n', 1)[0]?.slice(0, 60) ?? '';
    const date = new Date(savedAt).toLocaleString(catalogue.value.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const isDeleted = (): boolean => deleted.value.includes(id);
    const open = (): void => {
      close();
      site.openDraft(id);
    };
    const toggle = (): void => {
      if (!isDeleted()) {
        drafts.remove(id);
        deleted.value = [...deleted.value, id];
        site.retrySaving();
      } else if (drafts.put(draft)) {
        deleted.value = deleted.value.filter((other) => other !== id);
      }
    };
    const label = (): string => t(isDeleted() ? 'drafts.restore' : 'drafts.delete', { title });
    return h('li', { class: 'draft' }, [
      button(
        { class: 'entry', disabled: isDeleted, 'aria-current': site.draft.peek()?.id === id },
        [h('span', { dir: 'auto' }, title || t('drafts.untitled')), h('span', { class: 'hint' }, date)],
        open,
      ),
      button(
        { class: 'icon-button', 'data-once': true, 'aria-label': label, title: label },
        () => icon(isDeleted() ? 'undo' : 'close'),
        toggle,
      ),
    ]);
  };
  const startBlank = (): void => {
    close();
    startProgram(parts, site);
  };
  return h('div', { class: 'drafts' }, [
    h('div', { class: 'drafts-head' }, [
      h('h3', {}, t('drafts')),
      button({ class: 'button' }, [icon('add'), t('drafts.new')], startBlank),
    ]),
    listed.length > 0 ? h('ul', {}, listed.map(row)) : h('p', { class: 'hint' }, t('drafts.none')),
  ]);
}

function chapterList({ course, services, t }: Parts, chapters: Chapter[], close: () => void): HTMLElement {
  let number = 0;
  const entry = ({ id, title }: CourseEntry): HTMLElement => {
    const open = (): void => {
      close();
      course.openLesson(id);
    };
    const isDone = (): boolean => course.progress.value?.summary.value.doneLessons.includes(id) ?? false;
    const tick = h(
      'span',
      { class: 'tick', role: 'img', 'aria-label': t('course.done'), hidden: () => !isDone() },
      icon('check'),
    );
    const content = [h('span', { class: 'number' }, String(++number)), h('span', {}, title), tick];
    return h(
      'li',
      {},
      button({ class: 'entry', 'aria-current': course.lesson.peek()?.id === id }, content, open),
    );
  };
  const chapter = ({ title, introduction, lessons }: Chapter): HTMLElement =>
    h('div', { class: 'chapter' }, [
      h('h3', {}, title),
      prose(introduction),
      h('ol', {}, lessons.map(entry)),
    ]);
  const language = services.lessons.isBuiltIn ? { lang: 'en', dir: 'ltr' } : { lang: '', dir: 'auto' };
  return h('div', { class: 'course', ...language }, chapters.map(chapter));
}

/** The ways to practice and to progress. Each has a dialog of its own, which takes this one's place. */
function sideWays(parts: Parts, { chapters }: Contents, close: () => void): HTMLElement {
  const { course, workspace, t } = parts;
  const ids = chapters.flatMap((chapter) => chapter.lessons.map(({ id }) => id));
  const count = (): string => {
    const done = course.progress.value?.summary.value.doneLessons ?? [];
    return t('course.count', { done: ids.filter((id) => done.includes(id)).length, total: ids.length });
  };
  const way = (name: 'practice' | 'progress', open: (parts: Parts) => Promise<void>): HTMLElement =>
    button({ class: 'button tool' }, [icon(name), t(`course.${name}`)], () => {
      close();
      void workspace.attempt(open(parts));
    });
  return h('div', { class: 'side-ways' }, [
    way('practice', openPractice),
    way('progress', async () => (await import('../progress/view.ts')).openProgress(parts)),
    h('span', { class: 'hint' }, count),
  ]);
}

/** The zip is made in the browser, from the site's own files. */
function scormOffer(parts: Parts): HTMLElement {
  const { services, t } = parts;
  const status = signal('');
  const isPacking = signal(false);
  const pack = async (): Promise<void> => {
    if (isPacking.peek()) return;
    [isPacking.value, status.value] = [true, t('course.packing')];
    try {
      await (await import('../scorm/download.ts')).downloadScorm(services.assets);
      status.value = '';
    } catch (problem) {
      status.value = describeProblem(parts, problem);
    }
    isPacking.value = false;
  };
  return h('p', { class: 'scorm' }, [
    button({ class: 'link', 'aria-disabled': () => isPacking.value }, t('course.scorm'), () => void pack()),
    h('span', { class: 'hint', role: 'status' }, () => status.value),
  ]);
}

export async function openCourse(parts: Parts): Promise<void> {
  const { site, services, t } = parts;
  const { isBuiltIn } = services.lessons;
  const contents = await services.lessons.contents();
  openDialog(
    parts,
    () => (isBuiltIn ? t('lessons') : contents.title),
    (close) => [
      !isBuiltIn && prose(contents.introduction),
      sideWays(parts, contents, close),
      site && draftList(parts, site, close),
      chapterList(parts, contents.chapters, close),
      isBuiltIn && scormOffer(parts),
    ],
  );
}
