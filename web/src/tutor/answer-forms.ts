// The ways to give an answer. Each works alike by mouse, touch and keyboard.

import { button, type Child, h, watch } from '../dom.ts';
import type { Posed } from '../model/state.ts';
import type { Prose } from '../program/lessons.ts';
import type { Needs } from '../views/parts.ts';
import { prose } from '../views/prose.ts';
import { tutorWords } from './look.ts';

type FormParts = Needs<'model' | 'catalogue' | 't'>;

/** `onLast` places the focus once nothing is left to pick. */
export function tiles(parts: FormParts, { options, kind }: Posed, onLast: () => void): HTMLElement {
  const { model, t } = parts;
  const { picked } = model.state;
  const say = tutorWords(parts);

  // The pressed button moves to the other list, so the focus goes to whatever is next to press.
  const toggle = (index: number): void => {
    model.send('toggleOption', { index });
    const next = pool.querySelector('button');
    next ? next.focus({ preventScroll: true }) : onLast();
  };
  const tile = (index: number): HTMLElement =>
    button({ class: 'line logged', dir: 'auto' }, options[index] || t('exercise.blank'), () => toggle(index));

  // A line that is placed leaves its room empty, so that no other slides under the pointer.
  const pool = h('ul', { class: 'pool' }, () =>
    options.map((line, index) => {
      if (picked.value.includes(index))
        return h('li', { class: 'left', 'aria-hidden': true, 'data-text': line });
      return h('li', {}, tile(index));
    }),
  );
  // One free place at a time, since their number would tell how many of the tiles belong.
  const answer = h('ol', { class: 'answer' }, () => [
    picked.value.map((index) => h('li', {}, tile(index))),
    picked.value.length < options.length && h('li', { class: 'vacant', 'aria-hidden': true }),
  ]);
  const column = (title: () => string, list: HTMLElement): HTMLElement =>
    h('div', { role: 'group', 'aria-label': title }, [h('h3', {}, title), list]);
  return h('div', { class: 'columns' }, [
    column(() => (kind === 'order' ? t('exercise.pool') : say('quiz.options')), pool),
    column(() => t('exercise.yours'), answer),
  ]);
}

export function textField(parts: FormParts): HTMLElement {
  const { model } = parts;
  const field = h('textarea', {
    class: 'typed logged',
    rows: 6,
    dir: 'ltr',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    'aria-label': () => tutorWords(parts)('quiz.yours'),
    'aria-describedby': 'question-hint',
  });
  let isTyping = false;
  field.addEventListener('input', () => {
    isTyping = true;
    model.send('typeAnswer', { text: field.value });
    isTyping = false;
  });
  watch(() => {
    const text = model.state.typed.value;
    // Setting it would end a composition, and the field's own undo.
    if (!isTyping && field.value !== text) field.value = text;
  });
  return field;
}

/** `written` are a teacher's own options, with their emphasis and code. */
export function choices(
  parts: FormParts,
  { options, form }: Posed,
  written: Prose[],
  language?: string,
): HTMLElement {
  const { model, t } = parts;
  const { picked, isMarking } = model.state;
  const labelOf = (text: string, index: number): Child =>
    written[index]
      ? prose(written[index], language)
      : h('span', { class: 'logged', dir: 'auto' }, text || t('exercise.blank'));

  const choice = (text: string, index: number): HTMLElement => {
    const input = h('input', { type: form === 'oneOf' ? 'radio' : 'checkbox', name: 'choice' });
    input.addEventListener('click', (event) => isMarking.peek() && event.preventDefault());
    input.addEventListener('change', () => model.send('toggleOption', { index }));
    watch(() => {
      input.checked = picked.value.includes(index);
    });
    return h('label', { class: 'choice' }, [input, labelOf(text, index)]);
  };
  return h(
    'div',
    {
      class: 'choices',
      role: form === 'oneOf' ? 'radiogroup' : 'group',
      'aria-label': () => tutorWords(parts)('quiz.options'),
      'data-across': options.some((text) => text.includes('\n')),
    },
    options.map(choice),
  );
}
