// A lesson's note for the line that is running.

import { computed } from '@preact/signals-core';
import type { App } from '../app.ts';
import { h } from '../dom.ts';
import type { Lesson } from '../program/lessons.ts';
import { tabOfFile } from '../program/program.ts';
import { prose } from './widgets.ts';

/** None once the program is edited, since its lines may have moved. */
export function notesOf({ session }: App, tab: string): Lesson['notes'] {
  if (session.isEdited.value) return [];
  const program = session.program.value;
  return (
    session.lesson.value?.notes.filter(({ file }) => tabOfFile(program, file || program.name) === tab) ?? []
  );
}

export function lineNote(app: App): HTMLElement {
  const { player, session, tutor, t } = app;
  const note = computed(() => {
    const range = player.range.value;
    if (!range || tutor.isPredicting.value) return undefined;
    return notesOf(app, tabOfFile(session.program.value, range.file)).find(({ line }) => line === range.line);
  });
  return h('div', { class: 'line-note', role: 'status' }, () => {
    const current = note.value;
    return current && [h('strong', {}, t('line', { line: current.line })), prose(current.text)];
  });
}
