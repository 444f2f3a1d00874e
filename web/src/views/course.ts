// The menu of lessons and drafts.

import { signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, h } from '../dom.ts';
import { type Draft, drafts } from '../storage/drafts.ts';
import type { Chapter } from '../program/lessons.ts';
import { icon } from './icons.ts';
import { prose } from './prose.ts';
import { openDialog } from './widgets.ts';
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

function chapterList(
  { workspace }: Needs<'workspace'>,
  site: Site,
  chapters: Chapter[],
  close: () => void,
): HTMLElement {
  let number = 0;
  const chapter = ({ title, introduction, lessons }: Chapter): HTMLElement => {
    const entries = lessons.map(({ id, title }) => {
      const open = (): void => {
        close();
        site.openLesson(id);
      };
      const content = [h('span', { class: 'number' }, String(++number)), h('span', {}, title)];
      return h(
        'li',
        {},
        button({ class: 'entry', 'aria-current': workspace.lesson.peek()?.id === id }, content, open),
      );
    });
    return h('div', { class: 'chapter' }, [h('h3', {}, title), prose(introduction), h('ol', {}, entries)]);
  };
  return h('div', { class: 'course', lang: 'en', dir: 'ltr' }, chapters.map(chapter));
}

export async function openCourse(
  parts: Needs<'model' | 'panes' | 'services' | 'workspace' | 'catalogue' | 'root' | 't'>,
  site: Site,
): Promise<void> {
  const chapters = await parts.services.lessons.chapters();
  openDialog(
    parts,
    () => parts.t('lessons'),
    (close) => [draftList(parts, site, close), chapterList(parts, site, chapters, close)],
  );
}
