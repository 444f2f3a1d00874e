// The rows of an opened value, as nested lists with disclosure buttons.

import { h } from '../dom.ts';
import type { ValueRow, ValueTree } from '../model/state.ts';
import type { Translate } from '../words.ts';
import { disclosure, valueButton } from './disclosure.ts';
import type { Needs } from './parts.ts';

function content({ kind, name, text, note, justChanged }: ValueRow, t: Translate): HTMLElement {
  if (kind === 'remark' || kind === 'more') return h('bdi', { class: kind === 'remark' && 'hint' }, text);
  return h('span', {}, [
    name && [h('code', { class: kind }, name), ' '],
    h('code', {}, text),
    note && [' ', h('bdi', { class: 'hint' }, note)],
    justChanged && h('span', { class: 'unseen' }, ` ${t('value.changed')}`),
  ]);
}

function line(parts: Needs<'model' | 't'>, row: ValueRow): HTMLElement {
  const attributes = { class: row.justChanged ? 'value-row changed' : 'value-row' };
  const words = content(row, parts.t);
  if (row.kind === 'more') return valueButton(parts, row.key, { class: 'value-row more' }, words);
  return row.canOpen ? disclosure(parts, row, attributes, words) : h('div', attributes, words);
}

export function valueRows(parts: Needs<'model' | 't'>, { rows, isStale }: ValueTree): HTMLElement {
  // By their roles, so that the styles of the lists around leave them alone.
  const outermost = h('div', { role: 'list', class: 'value-rows', dir: 'ltr', 'aria-busy': isStale });
  const lists = [outermost];
  for (const row of rows) {
    const item = h('div', { role: 'listitem' }, line(parts, row));
    lists[row.depth]?.append(item);
    if (row.isOpen) lists[row.depth + 1] = item.appendChild(h('div', { role: 'list' }));
  }
  return outermost;
}
