// The ways into the glossary. All else in this folder loads on demand.

import { onChange } from '../dom.ts';
import type { GlossaryParts } from './view.ts';

export type { GlossaryParts };

const load = () => import('./view.ts');

/** At the entry of a panel, if one is named. */
export function openGlossary(parts: GlossaryParts, panel = ''): void {
  void parts.workspace.attempt(load().then((view) => view.openAtPanel(parts, panel)));
}

/** The bold terms of whatever prose `region` comes to hold lead to their entries. */
export function withTerms(parts: GlossaryParts, region: HTMLElement): HTMLElement {
  const mark = (): void => {
    if (!region.querySelector('.prose strong')) return;
    load()
      .then((view) => view.markTerms(parts, region))
      .catch(console.warn);
  };
  new MutationObserver(mark).observe(region, { childList: true, subtree: true });
  onChange(parts.catalogue, mark);
  mark();
  return region;
}
