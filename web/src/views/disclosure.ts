// The button that opens a value, in the console and in the text view, and the keys that go from one to the next.

import { signal } from '@preact/signals-core';
import { button, type Child } from '../dom.ts';
import type { ValueTree } from '../model/state.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';

type Attributes = Parameters<typeof button>[0];

export const rowsModule = signal<typeof import('./value-rows.ts') | null>(null);

/** Up and down only: left and right go on stepping, so that an open variable can be watched. */
function moveFocus(from: HTMLElement, event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const all = [
    ...(from.closest('.console, .panel')?.querySelectorAll<HTMLElement>('.opens, button.value-row') ?? []),
  ];
  const next = by && all[all.indexOf(from) + by];
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
}

export function valueButton(
  { model }: Needs<'model'>,
  key: string,
  attributes: Attributes,
  content: Child,
): HTMLElement {
  const element = button({ ...attributes, 'data-key': key }, content, () => model.send('useValue', { key }));
  element.addEventListener('keydown', (event) => moveFocus(element, event));
  return element;
}

export function disclosure(
  parts: Needs<'model'>,
  { key, isOpen }: { key: string; isOpen: boolean | (() => boolean) },
  attributes: Attributes,
  content: Child = null,
): HTMLElement {
  const all = { class: 'opens', ...attributes, 'aria-expanded': isOpen };
  return valueButton(parts, key, all, [icon('forward'), content]);
}

/** The watcher that calls it runs again once the rows' code has loaded. */
export function inside(parts: Needs<'model' | 't'>, tree: ValueTree | undefined): HTMLElement | undefined {
  if (!tree?.isOpen) return undefined;
  if (!rowsModule.value)
    import('./value-rows.ts').then((loaded) => (rowsModule.value = loaded), console.warn);
  return rowsModule.value?.valueRows(parts, tree);
}
