// Small parts that several views use.

import type { Needs } from './parts.ts';
import { button, type Child, h, scope } from '../dom.ts';
import { Problem, WordedProblem } from '../words.ts';
import { type IconName, icon } from './icons.ts';

export function iconButton(
  name: IconName,
  label: () => string,
  onClick: () => void,
  attributes: Parameters<typeof button>[0] = {},
): HTMLButtonElement {
  return button(
    { class: 'icon-button', 'aria-label': label, title: label, ...attributes },
    icon(name),
    onClick,
  );
}

/** For what a press has opened: the element may be only partly in the window. */
export function bringIntoView(element: Element | null): void {
  // The panes take their new places during the next frame.
  requestAnimationFrame(() => requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' })));
}

export function describeProblem({ model, t }: Needs<'model' | 't'>, problem: unknown): string {
  if (problem instanceof WordedProblem) return problem.describe();
  if (!(problem instanceof Problem)) return String(problem);
  const holes = { ...problem.holes };
  // The engine and its worker fill these two, in English.
  for (const name of ['message', 'reason']) {
    if (name in holes) holes[name] = model.translate(String(holes[name]));
  }
  return t(problem.word, holes);
}

export function openDialog(
  parts: Needs<'root' | 't'>,
  title: () => string,
  content: (close: () => void) => Child,
): void {
  // One that takes a while to prepare can be asked for twice.
  if (parts.root.querySelector('dialog[open]')) return;
  const dialog = h('dialog');
  const close = (): void => dialog.close();
  const stop = scope(() => {
    const heading = h('h2', { id: 'dialog-title' }, title);
    dialog.append(
      h('div', { class: 'dialog-head' }, [heading, iconButton('close', () => parts.t('close'), close)]),
      h('div', { class: 'dialog-body' }, content(close)),
    );
  });
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  dialog.addEventListener('close', () => {
    stop();
    dialog.remove();
  });
  // A press on the backdrop has the dialog itself as its target.
  dialog.addEventListener('mousedown', (event) => {
    if (event.target !== dialog) return;
    // The focus stays where closing puts it.
    event.preventDefault();
    close();
  });
  parts.root.querySelector('.app')?.append(dialog);
  dialog.showModal();
}

/** In Persian, the brackets of `tick()` would turn up on the wrong side of the name. */
export function withCallsIsolated(text: string): Child {
  return text.split(/((?<![\w$.])[\w$.]+\(\))/).map((part, index) => (index % 2 ? h('bdi', {}, part) : part));
}

/** A sentence of the catalogue, in which `backticks` mark code. */
export function sentence(text: string): Child {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? h('code', {}, part) : withCallsIsolated(part)));
}
