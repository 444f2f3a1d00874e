// The stack and the queues as lists: for screen readers, and for all where there is no WebGL2.

import type { Needs } from './parts.ts';
import { button, type Child, h } from '../dom.ts';
import type { QueuedJob, StackFrame, StepState, ThreadState } from '../types.ts';
import type { Word } from '../words.ts';

const SHOWN_ITEMS = 20;

/** `isVisible` adds the buttons, which must not take the focus while only a screen reader sees them. */
export function textView(parts: Needs<'model' | 't'>, isVisible: () => boolean): HTMLElement {
  const { model, t } = parts;

  const group = <Item>(
    title: string,
    items: Item[],
    total: number,
    describe: (item: Item) => Child,
  ): HTMLElement =>
    h('div', { class: 'panel' }, [
      h('h2', {}, title),
      total === 0
        ? h('p', { class: 'hint' }, t('ui.queue.empty'))
        : h(
            'ol',
            {},
            items.slice(0, SHOWN_ITEMS).map((item) => h('li', {}, describe(item))),
          ),
      total > SHOWN_ITEMS && h('p', { class: 'hint' }, t('textView.more', { count: total - SHOWN_ITEMS })),
    ]);
  const place = (line: number | undefined): Child =>
    line ? h('span', { class: 'hint' }, ` ${t('line', { line })}`) : null;
  const frame = ({ name, line }: StackFrame): Child => [h('code', {}, name), place(line)];
  const job = ({ id, label, line }: QueuedJob): Child => [
    h('code', {}, label),
    place(line),
    isVisible() &&
      button({ class: 'link', 'aria-label': t('why.ofLine', { text: label }) }, t('pane.why'), () =>
        model.send('selectJob', { job: id }),
      ),
  ];

  const describe = (state: ThreadState, time: number): Child => {
    const queues = Object.entries(state.queues).filter(
      ([name, jobs]) => jobs.length > 0 || name === 'microtask',
    );
    const { counts = {} } = state;
    return [
      h('p', { class: 'hint' }, t('textView.thread', { thread: state.thread, time })),
      group(t('ui.stack.title'), state.stack.toReversed(), counts.stack ?? state.stack.length, frame),
      group(t('textView.waiting'), state.waiting, counts.waiting ?? state.waiting.length, job),
      queues.map(([name, jobs]) =>
        group(
          t(name === 'frame' ? 'ui.frame.this' : (`ui.queue.${name}` as Word)),
          jobs,
          counts[name] ?? jobs.length,
          job,
        ),
      ),
    ];
  };

  const describeAll = (state: StepState): Child =>
    [state, ...(state.threads ?? [])].map((thread) => describe(thread, state.time));

  return h(
    'div',
    {
      class: () => (isVisible() ? 'text-view' : 'unseen'),
      role: 'group',
      tabindex: () => isVisible() && 0,
      'aria-label': () => t('textView'),
    },
    () => model.stepState.value && describeAll(model.stepState.value),
  );
}
