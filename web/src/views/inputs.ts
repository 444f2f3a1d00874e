// The simulated page without a pointer, what else can be sent to a program, and the list of its inputs.

import { computed } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, h } from '../dom.ts';
import type { ListedInput, PageControl } from '../model/state.ts';
import { iconButton } from './widgets.ts';

const CLICKED_INPUT_TYPES = ['button', 'submit', 'reset', 'checkbox', 'radio'];

/** A click on the root is as one on the body, and a list's options have buttons of their own. */
const UNLISTED_TAGS = ['html', 'select'];

function takesText({ tag, type }: PageControl): boolean {
  return tag === 'textarea' || (tag === 'input' && !CLICKED_INPUT_TYPES.includes(type));
}

function slider({ model, t }: Needs<'model' | 't'>, selector: string): HTMLElement {
  const nudge = (word: 'inputs.lower' | 'inputs.raise', key: string): HTMLElement =>
    button({ class: 'button', 'data-repeats': key + selector }, t(word, { target: selector }), () =>
      model.send('giveInput', { kind: 'key', selector, text: key }),
    );
  return h('div', { class: 'page-controls' }, [
    nudge('inputs.lower', 'ArrowDown'),
    nudge('inputs.raise', 'ArrowUp'),
  ]);
}

function control({ model, t }: Needs<'model' | 't'>, target: PageControl): HTMLElement {
  const { selector } = target;
  const label = target.label || selector;
  if (target.type === 'range') return slider({ model, t }, selector);
  if (!takesText(target)) {
    const click = (): void => model.send('giveInput', { kind: 'click', selector });
    return button(
      { class: 'button', title: selector, 'data-repeats': selector },
      t('inputs.click', { target: label }),
      click,
    );
  }
  const field = h('input', {
    'aria-label': t('inputs.typeInto', { target: selector }),
    placeholder: selector,
  });
  const form = h('form', { class: 'typing' }, [
    field,
    h('button', { class: 'button' }, t('inputs.type')),
    button({ class: 'button' }, t('inputs.enter'), () =>
      model.send('giveInput', { kind: 'key', selector, text: 'Enter' }),
    ),
  ]);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (field.value) model.send('giveInput', { kind: 'type', selector, text: field.value });
    field.value = '';
  });
  return form;
}

/** A field whose text is sent. It stays there, since it is often sent again, unless `send` clears it. */
function sender(
  { t }: Needs<'t'>,
  hint: string,
  send: (field: HTMLInputElement) => void,
  extra?: HTMLElement,
): HTMLElement {
  const field = h('input', { 'aria-label': hint, placeholder: hint, dir: 'auto', autocapitalize: 'off' });
  const form = h('form', { class: 'typing' }, [
    field,
    h('button', { class: 'button' }, t('inputs.send')),
    extra,
  ]);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    send(field);
  });
  return form;
}

function nodeSenders(parts: Needs<'model' | 't'>): (HTMLElement | false)[] {
  const { model, t } = parts;
  const request = ({ value }: HTMLInputElement): void =>
    model.send('giveInput', { kind: 'request', selector: '', text: value.trim() || 'GET /' });
  const line = (field: HTMLInputElement): void => {
    model.send('giveInput', { kind: 'line', selector: '', text: field.value });
    field.value = '';
  };
  const endStdin = (): void => model.send('giveInput', { kind: 'endOfInput', selector: '' });
  return [
    model.state.takesRequests.value && sender(parts, t('inputs.request'), request),
    model.state.readsStdin.value &&
      sender(parts, t('inputs.line'), line, button({ class: 'button' }, t('inputs.endStdin'), endStdin)),
  ];
}

function pageSenders(parts: Needs<'model' | 't'>): HTMLElement[] {
  const { model, t } = parts;
  if (!model.state.hasPage.value && !model.state.takesMessages.value) return [];
  const isHidden = (): boolean => model.stepState.value?.page?.hidden ?? false;
  const tab = button(
    { class: 'button' },
    () => t(isHidden() ? 'inputs.showTab' : 'inputs.hideTab'),
    () => model.send('giveInput', { kind: isHidden() ? 'show' : 'hide', selector: '' }),
  );
  const key = ({ value }: HTMLInputElement): void => {
    if (value) model.send('giveInput', { kind: 'key', selector: '', text: value.trim() || value });
  };
  return [
    sender(parts, t('inputs.key'), key, tab),
    sender(parts, t('inputs.written'), ({ value }) => model.send('giveWrittenInput', { text: value })),
    h(
      'p',
      { class: 'input-fault', role: 'alert' },
      () => model.state.isWrittenInputWrong.value && t('inputs.wrong'),
    ),
  ];
}

function listed({ model, t }: Needs<'model' | 't'>, row: ListedInput): HTMLElement {
  const { label, first, count } = row;
  const remove = (): void => model.send('removeInputs', { first, count });
  return h('li', {}, [
    h('span', {}, label),
    row.isScripted
      ? h('small', {}, t('inputs.scripted'))
      : iconButton('close', () => t('inputs.remove', { input: label }), remove),
  ]);
}

export function inputsPane(parts: Needs<'model' | 't'>): HTMLElement {
  const { model, t } = parts;
  // Compared as text, so that a control keeps the focus from step to step.
  const controls = computed(() =>
    JSON.stringify(
      model.pageControls.value
        .filter(({ tag }) => !UNLISTED_TAGS.includes(tag))
        .map((found) => (takesText(found) ? { ...found, label: '' } : found)),
    ),
  );
  return h('div', { class: 'inputs' }, [
    h('div', { class: 'page-controls' }, () =>
      (JSON.parse(controls.value) as PageControl[]).map((found) => control(parts, found)),
    ),
    h('div', { class: 'page-controls' }, () => [...nodeSenders(parts), ...pageSenders(parts)]),
    h('div', {}, () => {
      const rows = model.state.listedInputs.value;
      const given = model.state.setup.value.inputs.length;
      const hint = model.state.host.value === 'node' ? 'inputs.noneForNode' : 'inputs.none';
      if (rows.length === 0) return h('p', { class: 'hint' }, t(hint));
      return [
        h(
          'ol',
          {},
          rows.map((row) => listed(parts, row)),
        ),
        given > 1 &&
          button({ class: 'link' }, t('inputs.removeAll'), () =>
            model.send('removeInputs', { first: 0, count: given }),
          ),
      ];
    }),
  ]);
}
