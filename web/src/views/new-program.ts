// What "New program" does, wherever it is offered.

import type { Site } from '../site/site.ts';
import type { Needs } from './parts.ts';

/** Opens an empty editor, ready to be typed or pasted into. */
export function startProgram({ model, panes, root }: Needs<'model' | 'panes' | 'root'>, site: Site): void {
  model.send('wantPrediction', { isWanted: false });
  model.send('showPane', { pane: 'console' });
  if (panes.filling.peek() !== 'code') panes.fill(undefined);
  root.querySelector<HTMLElement>('.editor:not([hidden]) .cm-content')?.focus();
  site.openBlank();
}
