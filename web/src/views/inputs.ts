// The simulated page without a pointer, what can be sent to Node, and the list of what has been done.

import { computed } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, h } from '../dom.ts';
import type { PageInput } from '../types.ts';
import type { PageControl } from '../model/state.ts';
import { iconButton } from './widgets.ts';

const CLICKED_INPUT_TYPES = ['button', 'submit', 'reset', 'checkbox', 'radio'];

function takesText({ tag, type }: PageControl): boolean {
  return tag === 'textarea' || (tag === 'input' && !CLICKED_INPUT_TYPES.includes(type));
}

function control({ model, t }: Needs<'model' | 't'>, target: PageControl): HTMLElement {
  const { selector } = target;
  const label = target.label || selector;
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

/** A request stays in its field, since it is often sent again. */
function sender({ model, t }: Needs<'model' | 't'>, kind: 'request' | 'line'): HTMLElement {
  const hint = t(`inputs.${kind}`);
  const field = h('input', { 'aria-label': hint, placeholder: hint, dir: 'auto', autocapitalize: 'off' });
  const endStdin = (): void => model.send('giveInput', { kind: 'endOfInput', selector: '' });
  const form = h('form', { class: 'typing' }, [
    field,
    h('button', { class: 'button' }, t('inputs.send')),
    kind === 'line' && button({ class: 'button' }, t('inputs.endStdin'), endStdin),
  ]);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    model.send('giveInput', {
      kind,
      selector: '',
      text: kind === 'request' ? field.value.trim() || 'GET /' : field.value,
    });
    if (kind === 'line') field.value = '';
  });
  return form;
}

export function inputsPane(parts: Needs<'model' | 't'>): HTMLElement {
  const { model, t } = parts;
  // Compared as text, so that a control keeps the focus from step to step.
  const controls = computed(() =>
    JSON.stringify(
      model.pageControls.value.map((found) => (takesText(found) ? { ...found, label: '' } : found)),
    ),
  );
  const recorded = ([index, input]: [number, PageInput]): HTMLElement => {
    const { kind, selector, text = '', time } = input;
    const label = t(`inputs.did.${kind}`, { target: selector, text, time: Math.round(time * 1000) / 1000 });
    const remove = (): void => model.send('removeInputs', { first: index, count: 1 });
    return h('li', {}, [
      h('span', {}, label),
      iconButton('close', () => t('inputs.remove', { input: label }), remove),
    ]);
  };
  return h('div', { class: 'inputs' }, [
    h('div', { class: 'page-controls' }, () =>
      (JSON.parse(controls.value) as PageControl[]).map((found) => control(parts, found)),
    ),
    h('div', { class: 'page-controls' }, () => [
      model.state.takesRequests.value && sender(parts, 'request'),
      model.state.readsStdin.value && sender(parts, 'line'),
    ]),
    h('div', {}, () => {
      const { inputs } = model.state.setup.value;
      const hint = model.state.host.value === 'node' ? 'inputs.noneForNode' : 'inputs.none';
      if (inputs.length === 0) return h('p', { class: 'hint' }, t(hint));
      return [
        h('ol', {}, [...inputs.entries()].sort(([, a], [, b]) => a.time - b.time).map(recorded)),
        inputs.length > 1 &&
          button({ class: 'link' }, t('inputs.removeAll'), () =>
            model.send('removeInputs', { first: 0, count: inputs.length }),
          ),
      ];
    }),
  ]);
}
