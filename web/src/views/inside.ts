// What is inside an opened value. The code that draws it loads when one is first opened.

import { signal } from '@preact/signals-core';
import type { ValueTree } from '../model/state.ts';
import type { Needs } from './parts.ts';

export const rowsModule = signal<typeof import('./value-rows.ts') | null>(null);

/** The watcher that calls it runs again once the rows' code has loaded. */
export function inside(parts: Needs<'model' | 't'>, tree: ValueTree | undefined): HTMLElement | undefined {
  if (!tree?.isOpen) return undefined;
  if (!rowsModule.value)
    import('./value-rows.ts').then((loaded) => (rowsModule.value = loaded), console.warn);
  return rowsModule.value?.valueRows(parts, tree);
}
