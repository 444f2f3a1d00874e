// The places of practice on the screen. What fills them loads on demand, from views.ts.

import { computed, signal } from '@preact/signals-core';
import { type Child, h } from '../dom.ts';
import type { Needs } from '../views/parts.ts';

type PracticeParts = Needs<'course' | 'model' | 'workspace' | 'catalogue' | 'root' | 't'>;

const views = signal<typeof import('./views.ts') | undefined>(undefined);

async function loadViews(): Promise<typeof import('./views.ts')> {
  views.value = await import('./views.ts');
  return views.value;
}

function place(parts: PracticeParts, view: 'wayOn' | 'head'): HTMLElement {
  const { workspace } = parts;
  const isOpen = computed(() => workspace.opening.value.puzzle !== undefined);
  return h('div', { class: 'contents' }, () => {
    if (!isOpen.value) return null;
    if (!views.value) void workspace.attempt(loadViews());
    return views.value?.[view](parts);
  });
}

/** The way on from a puzzle. Null unless one is open. */
export function nextPuzzle(parts: PracticeParts): Child {
  return parts.workspace.opening.value.puzzle ? place(parts, 'wayOn') : null;
}

/** An open puzzle's topic and level, for the toolbar. */
export function puzzleHead(parts: PracticeParts): HTMLElement {
  return place(parts, 'head');
}

export async function openPractice(parts: PracticeParts): Promise<void> {
  (await loadViews()).openChoice(parts);
}
