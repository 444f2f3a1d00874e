// The menu's search box, and the lessons that it finds.

import { button, type Child, h, onChange } from '../dom.ts';
import type { Contents } from '../program/lessons.ts';
import type { Needs } from '../views/parts.ts';
import { describeProblem } from '../views/widgets.ts';
import { idsOf, languageOf, lessonEntry } from './lesson-list.ts';
import { menuWords } from './look.ts';
import type { Outcome, Search } from './search.ts';
import type { Hit } from './search-index.ts';

const isFound = (outcome: Outcome | null): outcome is Extract<Outcome, { hits: Hit[] }> =>
  outcome !== null && outcome !== 'awaited' && 'hits' in outcome;

export function searchBox(
  parts: Needs<'catalogue' | 'course'>,
  search: Search,
  close: () => void,
): HTMLElement {
  const say = menuWords(parts);
  const input = h('input', {
    type: 'search',
    'aria-label': say('search.label'),
    placeholder: say('search.hint'),
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: 'false',
    enterkeyhint: 'search',
  });
  const find = (isComposing = false): Promise<void> => {
    // The hint keeps the page's direction, and what is typed has its own.
    input.dir = input.value ? 'auto' : '';
    return search.find(input.value, isComposing);
  };
  input.addEventListener('input', (event) => void find((event as InputEvent).isComposing));
  input.addEventListener('compositionend', () => void find());
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.isComposing || !input.value) return;
    // The next one closes the menu.
    event.preventDefault();
    input.value = '';
    void find();
  });

  // In a form, the Enter that accepts an input method's word submits nothing.
  const form = h('form', { class: 'search', role: 'search' }, input);
  const submit = async (): Promise<void> => {
    // A touch keyboard's key is for putting it away, to see what was found.
    if (!matchMedia('(pointer: fine)').matches) return input.blur();
    await find();
    const outcome = search.outcome.peek();
    const best = isFound(outcome) ? outcome.hits[0] : undefined;
    if (!best || !form.isConnected) return;
    close();
    parts.course.openLesson(best.id);
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void submit();
  });
  onChange(search.outcome, () => form.parentElement?.scrollTo({ top: 0 }));
  return form;
}

function hitLabel(parts: Needs<'catalogue'>, { title, chapter, excerpt, isInAnswer }: Hit): Child {
  return [
    h('span', { class: 'hit-head' }, [h('b', {}, title), ' ', h('span', { class: 'hint' }, chapter)]),
    h(
      'span',
      { class: 'hit-text' },
      h(
        'bdi',
        { dir: excerpt.isRightToLeft ? 'rtl' : 'ltr', 'data-code': excerpt.isCode },
        excerpt.pieces.map(({ text, isMatch }) => (isMatch ? h('mark', {}, text) : text)),
      ),
    ),
    isInAnswer &&
      h('span', { class: 'hit-text in-answer' }, h('bdi', {}, menuWords(parts)('search.inAnswer'))),
  ];
}

export function searchResults(
  parts: Needs<'catalogue' | 'course' | 'model' | 't'>,
  search: Search,
  contents: Contents,
  close: () => void,
): HTMLElement {
  const say = menuWords(parts);
  const ids = idsOf(contents.chapters);
  const retry = (): HTMLElement =>
    button({ class: 'link' }, say('search.again'), () => {
      // The button is about to go.
      element.parentElement?.querySelector('input')?.focus();
      search.retry();
    });
  const status = (): Child => {
    const outcome = search.outcome.value;
    if (outcome === null) return null;
    if (outcome === 'awaited') return say('search.busy');
    if (!isFound(outcome)) {
      const reason = describeProblem(parts, outcome.problem);
      return [h('span', { class: 'complaint' }, say('search.failed', { reason })), retry()];
    }
    const count = outcome.hits.length;
    return [
      count > 0 ? say('search.count', { count }) : say('search.none'),
      outcome.unread > 0 && [
        h('br'),
        h('span', { class: 'complaint' }, say('search.unread', { count: outcome.unread })),
        retry(),
      ],
    ];
  };
  const entries = (): Child => {
    const outcome = search.outcome.value;
    return (isFound(outcome) ? outcome.hits : []).map((hit) =>
      lessonEntry(parts, { id: hit.id, number: ids.indexOf(hit.id) + 1, label: hitLabel(parts, hit) }, close),
    );
  };
  const element: HTMLElement = h('div', { class: 'found' }, [
    h('p', { class: 'hint', role: 'status' }, status),
    h('ol', languageOf(contents), entries),
  ]);
  return element;
}
