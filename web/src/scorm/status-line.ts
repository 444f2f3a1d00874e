// The line above the course that says what the LMS has been told.

import type { ReadonlySignal } from '@preact/signals-core';
import english from '../../../engine/teach/strings/scorm.en.json';
import { h } from '../dom.ts';
import { type Catalogue, wordsOf } from '../words.ts';
import type { Report } from './session.ts';

export function statusLine(
  report: ReadonlySignal<Report>,
  catalogue: ReadonlySignal<Catalogue>,
): HTMLElement {
  const say = wordsOf(english, catalogue);
  const dir = (): string => (catalogue.value.language === 'fa' ? 'rtl' : 'ltr');
  return h('p', { class: 'reported', role: 'status', dir }, () => {
    const { trouble, tally } = report.value;
    return [
      tally && h('span', {}, say('scorm.done', { done: tally.done, total: tally.total })),
      tally?.score !== undefined && h('span', {}, say('scorm.score', { score: tally.score })),
      trouble ? h('strong', {}, say(`scorm.${trouble}`)) : h('span', {}, say('scorm.rule')),
    ];
  });
}
