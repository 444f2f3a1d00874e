// A lesson's note for the line that is running, or the news that its challenge is met.

import { h } from '../dom.ts';
import type { Needs } from './parts.ts';
import { prose } from './prose.ts';

export function lineNote({ model, workspace, t }: Needs<'model' | 'workspace' | 't'>): HTMLElement {
  return h('div', { class: 'line-note', role: 'status' }, () => {
    if (model.status.isChallengeWon.value) return h('strong', { class: 'won' }, t('lesson.challengeWon'));
    const lesson = workspace.lesson.value;
    const note = lesson?.notes[model.status.note.value];
    return note && [h('strong', {}, t('line', { line: note.line })), prose(note.text, lesson?.language)];
  });
}
