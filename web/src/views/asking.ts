// Opens a question for a learner who has asked for it.

import type { Needs } from './parts.ts';
import { bringIntoView } from './widgets.ts';

/** The elements whose question takes the focus once it is worded. One that opens by itself does not. */
export const awaitingFocus = new WeakSet<ShadowRoot>();

/** That one of the lesson's questions, or else the first that is still to be answered. */
export function startPrediction({ model, root }: Needs<'model' | 'root'>, index?: number): void {
  awaitingFocus.add(root);
  if (index === undefined) model.send('perform', { action: 'predict' });
  else model.send('askQuestion', { index });
  if (!model.state.isPredicting.peek()) awaitingFocus.delete(root);
  bringIntoView(root.querySelector('.exercise-place'));
}
