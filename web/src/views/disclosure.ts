// The button that opens a value, in the console and in the text view, and the keys that go from one to the next.

import { button, type Child } from '../dom.ts';
import { icon } from './icons.ts';
import type { Needs } from './parts.ts';

type Attributes = Parameters<typeof button>[0];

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
