// Builds DOM that follows signals. Text only ever becomes text nodes: nothing here parses markup.

import { effect, type ReadonlySignal, untracked } from '@preact/signals-core';

type Live<T> = T | (() => T);
type Attribute = string | number | boolean | null | undefined;
export type Child = Node | string | false | null | undefined | Child[];

let nestedWatchers: (() => void)[] | undefined;

/** Runs now, and whenever a signal that it read changes. Watchers made inside it end with that run. */
export function watch(update: () => void): () => void {
  const stop = effect(() => {
    const outer = nestedWatchers;
    const own: (() => void)[] = [];
    nestedWatchers = own;
    try {
      update();
    } finally {
      nestedWatchers = outer;
    }
    return () => {
      for (const stopNested of own) stopNested();
    };
  });
  nestedWatchers?.push(stop);
  return stop;
}

/** Runs when the enclosing watcher ends. */
export function onCleanup(cleanup: () => void): void {
  nestedWatchers?.push(cleanup);
}

/** Builds something once. The watchers that it made last until the result is called, and no less. */
export function scope(build: () => void): () => void {
  const outer = nestedWatchers;
  nestedWatchers = undefined;
  const stop = watch(() => untracked(build));
  nestedWatchers = outer;
  return stop;
}

/** Reacts to one signal's changes, whatever others the reaction reads. */
export function onChange<T>(source: ReadonlySignal<T>, react: (value: T) => void): void {
  let isFirst = true;
  watch(() => {
    const value = source.value;
    if (!isFirst) untracked(() => react(value));
    isFirst = false;
  });
}

function follow<T extends Attribute | Child>(value: Live<T>, apply: (value: T) => void): void {
  if (typeof value === 'function') watch(() => apply(value()));
  else apply(value);
}

function setAttribute(element: Element, name: string, value: Attribute): void {
  if (name.startsWith('aria-') && typeof value === 'boolean') element.setAttribute(name, String(value));
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child] : [];
}

/** An attribute or the content may be a function, which is called again when its signals change. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Live<Attribute>> = {},
  content: Live<Child> = null,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    follow(value, (current) => setAttribute(element, name, current));
  }
  follow(content, (current) => element.replaceChildren(...flatten(current)));
  return element;
}

export function button(
  attributes: Record<string, Live<Attribute>>,
  content: Live<Child>,
  onClick: () => void,
): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, content);
  element.addEventListener('click', onClick);
  return element;
}

/** A drop-down list of [value, label]. */
export function select(
  attributes: Record<string, Live<Attribute>>,
  choices: () => [string, string][],
  current: () => string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const element = h('select', attributes, () =>
    choices().map(([value, label]) => h('option', { value }, label)),
  );
  watch(() => {
    choices();
    element.value = current();
  });
  element.addEventListener('change', () => choose(element.value));
  return element;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a view that loads on demand. Gives the function that adds its styles to an element's root, once. */
export function styleAdder(styles: string): (root: ShadowRoot) => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  return (root) => {
    if (!root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  };
}
