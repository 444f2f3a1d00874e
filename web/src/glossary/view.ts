// The glossary's dialog, and the bold terms that open it.

import { computed, signal } from '@preact/signals-core';
import english from '../../../engine/teach/strings/glossary.en.json';
import { button, type Child, h, onChange, styleAdder } from '../dom.ts';
import type { CourseEntry } from '../program/lessons.ts';
import { withKey } from '../views/focus.ts';
import type { Needs } from '../views/parts.ts';
import { openDialog, sentence } from '../views/widgets.ts';
import { type Language, wordsOf } from '../words.ts';
import styles from './glossary.css';
import { filterTerms, readTerms, type Term, termNamed } from './terms.ts';

export type GlossaryParts = Needs<'workspace' | 'services' | 'course' | 'catalogue' | 'root' | 't'>;

/** The click that follows a tap, or the second of a double click, may come after the dialog has opened. */
const STRAY_PRESS_MS = 300;

const TEXTS: Record<Language, () => Promise<{ default: Record<string, string> }>> = {
  en: async () => ({ default: english }),
  'zh-Hant': () => import('../../../engine/teach/strings/glossary.zh-Hant.json'),
  fa: () => import('../../../engine/teach/strings/glossary.fa.json'),
};

const addStyles = styleAdder(styles);

async function prepare({ root, catalogue }: GlossaryParts) {
  const { language } = catalogue.peek();
  const texts = (await TEXTS[language]()).default;
  addStyles(root);
  return { terms: readTerms(texts, english), say: wordsOf(english, { value: { language, texts } }) };
}

type Glossary = Awaited<ReturnType<typeof prepare>>;

const inEnglish = (text: string): HTMLElement => h('bdi', { lang: 'en' }, text);

function entry({ say }: Glossary, term: Term, isCurrent: boolean, lessonLink: () => Child): HTMLElement {
  const names = [
    ...term.otherNames.map((name) => h('bdi', {}, name)),
    ...term.otherEnglishNames.map(inEnglish),
  ];
  return h('li', { 'data-term': term.id, 'aria-current': isCurrent || null, tabindex: -1 }, [
    h('h3', {}, [h('bdi', {}, term.name), term.englishName && [' ', inEnglish(term.englishName)]]),
    h('p', {}, sentence(term.meaning)),
    h('p', { class: 'hint' }, [
      `${say('glossary.alsoCalled')} `,
      names.map((name, index) => [index > 0 && say('glossary.comma'), name]),
    ]),
    term.warning &&
      h('p', { class: 'take-care' }, [
        h('strong', {}, say('glossary.takeCare')),
        ' ',
        sentence(term.warning),
      ]),
    h('div', {}, lessonLink),
  ]);
}

/** Unless the reader has moved on from it. */
function revealCurrent(list: HTMLElement): void {
  const shown = list.querySelector<HTMLElement>('[aria-current]');
  if (shown && shown === (list.getRootNode() as ShadowRoot).activeElement) list.scrollTop = shown.offsetTop;
}

function content(
  parts: GlossaryParts,
  glossary: Glossary,
  current: Term | undefined,
  close: () => void,
): Child {
  const { course, services } = parts;
  const { terms, say } = glossary;
  // The terms do not wait for the course, and can do without it.
  const lessons = signal<CourseEntry[]>([]);
  if (course.isOffered) services.lessons.entries().then((all) => (lessons.value = all), console.warn);
  const lessonLink = (term: Term): Child => {
    const lesson = lessons.value.find(({ id }) => id === term.lesson);
    if (!lesson) return null;
    return button({ class: 'link' }, say('glossary.openLesson', { title: lesson.title }), () => {
      close();
      course.openLesson(lesson.id);
    });
  };
  const entries = new Map(
    terms.map((term) => [term, entry(glossary, term, term === current, () => lessonLink(term))]),
  );

  const query = signal('');
  const found = computed(() => filterTerms(terms, query.value));
  const label = say('glossary.filter');
  const field = h('input', {
    'aria-label': label,
    placeholder: label,
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const list = h('ul', { tabindex: 0, 'aria-label': parts.t('ui.glossary') }, () =>
    found.value.map((term) => entries.get(term)),
  );
  field.addEventListener('input', () => {
    query.value = field.value;
    list.scrollTop = 0;
  });
  // The links make the entries above it taller.
  onChange(lessons, () => queueMicrotask(() => revealCurrent(list)));
  const count = (): string =>
    found.value.length > 0 ? say('glossary.count', { count: found.value.length }) : say('glossary.none');
  return h('div', { class: 'glossary' }, [field, h('p', { class: 'hint', role: 'status' }, count), list]);
}

function ignoreStrayPresses(dialog: HTMLElement): void {
  const openedAt = performance.now();
  const screenOut = (event: MouseEvent): void => {
    if (event.detail === 0 || event.timeStamp - openedAt > STRAY_PRESS_MS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['mousedown', 'click'] as const)
    dialog.addEventListener(type, screenOut, { capture: true });
}

async function open(parts: GlossaryParts, isWanted: (term: Term) => boolean): Promise<void> {
  const { root, t } = parts;
  const glossary = await prepare(parts);
  if (root.querySelector('dialog[open]')) return;
  const opener = root.activeElement;
  openDialog(
    parts,
    () => t('ui.glossary'),
    (close) => content(parts, glossary, glossary.terms.find(isWanted), close),
  );
  const dialog = root.querySelector<HTMLElement>('dialog[open]');
  if (!dialog) return;
  ignoreStrayPresses(dialog);
  // A run that plays on rewrites the text view, and with it the button that had the focus.
  dialog.addEventListener('close', () => {
    const view = root.querySelector<HTMLElement>('.text-view');
    if (view && opener instanceof HTMLElement && !opener.isConnected && opener.dataset.key)
      (withKey(view, opener.dataset.key) ?? view).focus();
  });

  const [list, shown] = [dialog.querySelector('ul'), dialog.querySelector<HTMLElement>('[aria-current]')];
  (shown ?? dialog.querySelector('input'))?.focus({ preventScroll: true });
  if (list) revealCurrent(list);
}

export function openAtPanel(parts: GlossaryParts, panel: string): Promise<void> {
  return open(parts, ({ panels }) => panels.includes(panel));
}

/** Not a <button>, which could not break across lines, so marking a term moves no text. */
export async function markTerms(parts: GlossaryParts, region: HTMLElement): Promise<void> {
  const { terms, say } = await prepare(parts);
  for (const bold of region.querySelectorAll<HTMLElement>('.prose strong')) {
    const id = !bold.closest('a, button') && termNamed(terms, bold.textContent ?? '')?.id;
    if (!id) continue;
    Object.assign(bold, {
      role: 'button',
      tabIndex: 0,
      ariaHasPopup: 'dialog',
      title: say('glossary.explain'),
    });
    bold.onclick = () => void parts.workspace.attempt(open(parts, (term) => term.id === id));
    bold.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      event.stopPropagation();
      bold.click();
    };
  }
}
