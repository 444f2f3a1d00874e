// How far a slow run has come.

import { h } from '../dom.ts';
import type { Needs } from './parts.ts';

/** It changes many times a second, so a screen reader is not told of each change. */
export function runProgress({ model }: Needs<'model'>): HTMLElement {
  const { progress } = model.state;
  return h('label', { class: 'run-progress', 'aria-live': 'off' }, [
    h('progress', { value: () => progress.value?.share }),
    h('span', {}, () => progress.value?.text),
  ]);
}
