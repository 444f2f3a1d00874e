// The reader's own programs, in the menu.

import { signal } from '@preact/signals-core';
import { button, h } from '../dom.ts';
import type { Site } from '../site/site.ts';
import { type Draft, drafts } from '../storage/drafts.ts';
import { icon } from '../views/icons.ts';
import { startProgram } from '../views/new-program.ts';
import type { Needs } from '../views/parts.ts';

export function draftList(
  parts: Needs<'model' | 'panes' | 't' | 'catalogue' | 'root'>,
  site: Site,
  close: () => void,
): HTMLElement {
  const { t, catalogue } = parts;
  const listed = drafts.list();
  // Until the menu closes, a draft that was deleted can be put back.
  const deleted = signal<string[]>([]);
  const row = (draft: Draft): HTMLElement => {
    const { id, program, savedAt } = draft;
    const title = draft.title ?? (program.code || program.html).trim().split('\n', 1)[0]?.slice(0, 60) ?? '';
    const date = new Date(savedAt).toLocaleString(catalogue.value.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const isDeleted = (): boolean => deleted.value.includes(id);
    const open = (): void => {
      close();
      site.openDraft(id);
    };
    const toggle = (): void => {
      if (!isDeleted()) {
        drafts.remove(id);
        deleted.value = [...deleted.value, id];
        site.retrySaving();
      } else if (drafts.put(draft)) {
        deleted.value = deleted.value.filter((other) => other !== id);
      }
    };
    const label = (): string => t(isDeleted() ? 'drafts.restore' : 'drafts.delete', { title });
    return h('li', { class: 'draft' }, [
      button(
        { class: 'entry', disabled: isDeleted, 'aria-current': site.draft.peek()?.id === id },
        [h('span', { dir: 'auto' }, title || t('drafts.untitled')), h('span', { class: 'hint' }, date)],
        open,
      ),
      button(
        { class: 'icon-button', 'data-once': true, 'aria-label': label, title: label },
        () => icon(isDeleted() ? 'undo' : 'close'),
        toggle,
      ),
    ]);
  };
  const startBlank = (): void => {
    close();
    startProgram(parts, site);
  };
  return h('div', { class: 'drafts' }, [
    h('div', { class: 'drafts-head' }, [
      h('h3', {}, t('drafts')),
      button({ class: 'button' }, [icon('add'), t('drafts.new')], startBlank),
    ]),
    listed.length > 0 ? h('ul', {}, listed.map(row)) : h('p', { class: 'hint' }, t('drafts.none')),
  ]);
}
