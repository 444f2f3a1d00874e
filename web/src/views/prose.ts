// A lesson's or a course's Markdown, as elements.

import { type Child, h } from '../dom.ts';
import type { Prose, TextRun } from '../program/prose-runs.ts';

/** An address that is still relative had no file to be resolved against. */
const isOnTheWeb = (address = ''): boolean => /^https?:\/\//i.test(address);

function picture({ text, image }: TextRun): Child {
  return isOnTheWeb(image) ? h('img', { src: image, alt: text, referrerpolicy: 'no-referrer' }) : text;
}

function textRun(run: TextRun): Child {
  const { text, code, strong, emphasis, link, image, lesson } = run;
  let node: Child = image ? picture(run) : text;
  if (code) node = h('code', {}, node);
  if (strong) node = h('strong', {}, node);
  if (emphasis) node = h('em', {}, node);
  // course/course.ts opens a lesson in place.
  const attributes = { href: link, target: '_blank', rel: 'noreferrer', 'data-lesson': lesson };
  return isOnTheWeb(link) ? h('a', attributes, node) : node;
}

function tableRow(runs: TextRun[], tag: 'th' | 'td'): HTMLElement {
  const cells: Child[][] = [];
  for (const run of runs) cells[run.cell ?? 0] = [...(cells[run.cell ?? 0] ?? []), textRun(run)];
  return h(
    'tr',
    {},
    Array.from(cells, (cell) => h(tag, {}, cell)),
  );
}

/** A wide one scrolls by itself, so the keys must be able to reach it. */
function table(head: TextRun[]): HTMLElement {
  const rows = [h('thead', {}, tableRow(head, 'th')), h('tbody')];
  return h('div', { class: 'table', tabindex: 0 }, h('table', {}, rows));
}

/** Persian may well start with code or a Latin name, by which a browser would take it for left to right. */
export const directionOf = (language?: string): string => (language === 'fa' ? 'rtl' : 'auto');

export function prose(blocks: Prose, language?: string): HTMLElement {
  const element = h('div', { class: 'prose', lang: language, dir: directionOf(language) });
  for (const { kind, runs } of blocks) {
    if (kind === 'tableHead') {
      element.append(table(runs));
    } else if (kind === 'tableRow') {
      element.lastElementChild?.querySelector('tbody')?.append(tableRow(runs, 'td'));
    } else if (kind === 'bullet' || kind === 'numbered') {
      const tag = kind === 'bullet' ? 'ul' : 'ol';
      if (element.lastElementChild?.localName !== tag) element.append(h(tag));
      element.lastElementChild?.append(h('li', {}, runs.map(textRun)));
    } else {
      const tag = ({ paragraph: 'p', heading: 'h3', code: 'pre' } as const)[kind];
      element.append(h(tag, {}, runs.map(textRun)));
    }
  }
  return element;
}
