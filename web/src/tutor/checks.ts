// A lesson's checks: their titles, how the learner's program did in each, and the way to a failed one's run.

import { button, type Child, h, onChange } from '../dom.ts';
import type { CheckReport } from '../model/state.ts';
import { icon } from '../views/icons.ts';
import type { Needs } from '../views/parts.ts';
import { sentence } from '../views/widgets.ts';
import { tutorWords } from './look.ts';

type CheckParts = Needs<'model' | 'workspace' | 'catalogue'>;

function summary(parts: CheckParts): Child {
  const { model } = parts;
  const say = tutorWords(parts);
  const report = model.state.report.value;
  if (model.state.isRunningChecks.value) {
    const stop = button({ class: 'link' }, say('coding.stop'), () => model.send('stopChecks'));
    return h('p', { class: 'hint' }, [say('coding.running'), ' ', stop]);
  }
  if (!report) return h('p', { class: 'hint' }, say('coding.notRun'));
  if (report.error) return h('p', { class: 'complaint' }, sentence(report.error));
  if (report.isStale) return h('p', { class: 'stale' }, say('coding.stale'));
  const hasPassed = report.checks.every(({ passed }) => passed);
  return h('p', { class: hasPassed ? 'verdict right' : 'verdict wrong' }, sentence(report.summary));
}

function resultRow(parts: CheckParts, check: CheckReport['checks'][number], index: number): HTMLElement {
  const { model } = parts;
  const { title, passed, reason } = check;
  const say = tutorWords(parts);
  const outcome = { role: 'img', 'aria-label': say(passed ? 'coding.passed' : 'coding.failed') };
  const show = button(
    { class: 'link', 'aria-label': say('coding.showOf', { title }) },
    say('coding.show'),
    () => model.send('showCheck', { index }),
  );
  const isShown = (): boolean => model.state.shownCheck.value === index;
  return h('li', { class: passed ? 'right' : 'wrong', 'aria-current': () => isShown() || null }, [
    h('span', outcome, icon(passed ? 'check' : 'close')),
    h('div', {}, [
      h('p', { class: 'check-title' }, h('bdi', {}, title)),
      h('p', {}, [
        reason && [h('bdi', {}, sentence(reason)), ' '],
        !passed && !model.state.report.peek()?.isStale && show,
      ]),
    ]),
  ]);
}

/** Scrolls the pane alone, and only if the row would be cut off. */
function showRow(list: HTMLElement): void {
  const [row, pane] = [list.querySelector('[aria-current]'), list.closest('.drawer-body')];
  if (!row || !pane) return;
  const [room, { top, bottom }] = [pane.getBoundingClientRect(), row.getBoundingClientRect()];
  pane.scrollTop += Math.min(Math.max(bottom - room.bottom, 0), top - room.top);
}

export function checksView(parts: CheckParts): Child {
  const { model, workspace } = parts;
  const { report, shownCheck } = model.state;
  const titleRow = (title: string): HTMLElement =>
    h('li', {}, [h('span', { class: 'untried' }), h('p', { class: 'check-title' }, h('bdi', {}, title))]);
  const list = h('ol', { 'data-stale': () => report.value?.isStale }, () => {
    if (!report.value || report.value.error) return workspace.lesson.value?.checks.map(titleRow);
    return report.value.checks.map((check, index) => resultRow(parts, check, index));
  });
  onChange(shownCheck, () => requestAnimationFrame(() => showRow(list)));
  return [h('div', { role: 'status' }, () => summary(parts)), list];
}

export function checkRunView(parts: CheckParts): HTMLElement {
  const { model } = parts;
  const { report, shownCheck } = model.state;
  const say = tutorWords(parts);
  const title = (): string => report.value?.checks[shownCheck.value ?? -1]?.title ?? '';
  return h('div', { class: 'check-run' }, [
    h('p', {}, () => say('coding.shown', { title: title() })),
    button(
      { class: 'link' },
      () => say('coding.leave'),
      () => model.send('leaveCheck'),
    ),
  ]);
}
