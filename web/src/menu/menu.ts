// The menu of lessons and drafts, which also leads to practice and progress.

import { signal } from '@preact/signals-core';
import { button, type Child, h } from '../dom.ts';
import { openGlossary } from '../glossary/entrances.ts';
import { openPractice } from '../practice/next.ts';
import type { Contents } from '../program/lessons.ts';
import { icon } from '../views/icons.ts';
import type { Parts } from '../views/parts.ts';
import { prose } from '../views/prose.ts';
import { describeProblem, openDialog } from '../views/widgets.ts';
import type { Language } from '../words.ts';
import { draftList } from './draft-list.ts';
import { countDone, idsOf, lessonList } from './lesson-list.ts';
import { addMenuStyles, menuWords } from './look.ts';
import { Search } from './search.ts';
import { searchBox, searchResults } from './search-view.ts';

/** Only a site has static pages, and only of the course that was packed with it. */
function pagesLink(parts: Parts, translatedInto: Language | undefined): Child {
  const { lessons, assets } = parts.services;
  if (!parts.site || !assets.base || !(lessons.isBuiltIn || lessons.replacesBuiltIn)) return null;
  const href = new URL(translatedInto ? `lessons.${translatedInto}.html` : 'lessons.html', assets.base).href;
  return h('a', { class: 'pages', href }, menuWords(parts)('search.pages'));
}

/** The ways to practice, progress and the glossary. Each has a dialog of its own, which takes this one's place. */
function sideWays(parts: Parts, { chapters }: Contents, link: Child, close: () => void): HTMLElement {
  const { workspace, t } = parts;
  const count = (): string => t('course.count', countDone(parts, idsOf(chapters)));
  const way = (name: 'practice' | 'progress', open: (parts: Parts) => Promise<void>): HTMLElement =>
    button({ class: 'button tool' }, [icon(name), t(`course.${name}`)], () => {
      close();
      void workspace.attempt(open(parts));
    });
  return h('div', { class: 'side-ways' }, [
    way('practice', openPractice),
    way('progress', async () => (await import('../progress/view.ts')).openProgress(parts)),
    button({ class: 'button tool' }, [icon('lessons'), t('ui.glossary')], () => {
      close();
      openGlossary(parts);
    }),
    h('span', { class: 'hint' }, count),
    link,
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

/** Up and Down go through the search box, the chapters and the lessons that are in sight. */
function moveByArrow(event: KeyboardEvent, dialog: HTMLElement): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  const stops = [...dialog.querySelectorAll<HTMLElement>('.search input, summary, .lesson-entry')].filter(
    (stop) => !stop.closest('[hidden], details:not([open]) ol'),
  );
  const from = stops.indexOf(event.target as HTMLElement);
  if (from < 0) return;
  event.preventDefault();
  stops[from + step]?.focus();
}

export function openMenu(parts: Parts, contents: Contents, original: Contents): void {
  const { site, services, root, t } = parts;
  const { isBuiltIn } = services.lessons;
  if (root.querySelector('dialog[open]')) return;
  addMenuStyles(root);
  const translatedInto = contents.language === original.language ? undefined : contents.language;
  const search = new Search(parts);
  openDialog(
    parts,
    () => (isBuiltIn ? t('lessons') : contents.title),
    (close) => [
      searchBox(parts, search, close),
      searchResults(parts, search, contents, close),
      h('div', { class: 'browse', hidden: () => search.outcome.value !== null }, [
        !isBuiltIn && prose(contents.introduction, contents.language),
        sideWays(parts, contents, pagesLink(parts, translatedInto), close),
        site && draftList(parts, site, close),
        lessonList(parts, contents, close),
        contents.isByModel && h('p', { class: 'hint' }, t('course.byModel')),
        isBuiltIn && scormOffer(parts),
      ]),
    ],
  );
  const dialog = root.querySelector<HTMLElement>('dialog[open]');
  dialog?.addEventListener('keydown', (event) => moveByArrow(event, dialog));
  // On a touch screen, the keyboard would cover the lessons.
  if (matchMedia('(pointer: fine)').matches) dialog?.querySelector('input')?.focus();
  dialog?.querySelector('.lesson-entry[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
}
