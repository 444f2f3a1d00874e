// A lesson's or a course's Markdown, as elements.

import { type Child, h } from '../dom.ts';
import type { Prose, TextRun } from '../program/lessons.ts';

function textRun({ text, code, strong, emphasis, link }: TextRun): Child {
  let node: Child = code ? h('code', {}, text) : text;
  if (strong) node = h('strong', {}, node);
  if (emphasis) node = h('em', {}, node);
  const isWebLink = link && /^https?:\/\//i.test(link);
  return isWebLink ? h('a', { href: link, target: '_blank', rel: 'noreferrer' }, node) : node;
}

export function prose(blocks: Prose): HTMLElement {
  const element = h('div', { class: 'prose', dir: 'auto' });
  for (const { kind, runs } of blocks) {
    const content = runs.map(textRun);
    if (kind === 'bullet' || kind === 'numbered') {
      const tag = kind === 'bullet' ? 'ul' : 'ol';
      if (element.lastElementChild?.localName !== tag) element.append(h(tag));
      element.lastElementChild?.append(h('li', {}, content));
    } else {
      element.append(h(({ paragraph: 'p', heading: 'h3', code: 'pre' } as const)[kind], {}, content));
    }
  }
  return element;
}
