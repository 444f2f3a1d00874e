// Hands the keys to the application, which knows what they do, unless the focused control has a use for them.

import type { Action } from '../../../engine/enums.d.ts';
import type { Model } from '../model/model.ts';
import { startPrediction } from './asking.ts';
import type { Needs } from './parts.ts';
import { isPageKey, pagesByItself, stepByPageKey } from './presenter.ts';

function actionOf(model: Model, { key, code, shiftKey }: KeyboardEvent): Action | undefined {
  // A layout with another alphabet still has the letter keys, by their place.
  const letter = /^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1];
  return model.actionOfKey(letter ?? key, shiftKey);
}

function belongsToControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  if (target.closest('.cm-editor, dialog, select, textarea, input:not([type=range])')) return true;
  if (target.matches('.table')) return event.key.startsWith('Arrow');
  return event.key === ' ' && target.closest('button, summary') !== null;
}

export function handleKey(parts: Needs<'model' | 'root'>, event: KeyboardEvent): void {
  const { model } = parts;
  if (event.defaultPrevented || event.isComposing) return;
  if (isPageKey(event)) {
    if (pagesByItself(event)) event.stopPropagation();
    else stepByPageKey(parts, event);
    return;
  }
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  const playsFromAnywhere = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
  const action = playsFromAnywhere
    ? 'toggle'
    : !hasModifier && !belongsToControl(event) && actionOf(model, event);
  // A slide deck around the element must not turn its page on a key that was typed in here.
  if (action || belongsToControl(event)) event.stopPropagation();
  if (!action) return;
  event.preventDefault();
  if (action === 'predict') startPrediction(parts);
  else model.send('perform', { action });
}
