// The player's keys. The buttons' tooltips and the list in the settings are made from the same table.

import type { App } from '../app.ts';
import { SPEEDS } from '../settings.ts';
import type { Command } from '../viewer/player.ts';

export type Action = Exclude<Command, 'play' | 'pause'> | 'faster' | 'slower';

export const KEYS: Record<Action, string> = {
  toggle: 'Space',
  forward: '→',
  back: '←',
  nextJob: 'Shift+→',
  previousJob: 'Shift+←',
  restart: 'Home',
  end: 'End',
  over: 'O',
  overBack: 'Shift+O',
  out: 'U',
  continue: 'C',
  continueBack: 'Shift+C',
  faster: '+',
  slower: '-',
};

const KEY_NAMES: Record<string, string> = { ' ': 'Space', ArrowRight: '→', ArrowLeft: '←', '=': '+' };

function actionOf({ key, code, shiftKey }: KeyboardEvent): Action | undefined {
  // A layout with another alphabet still has the letter keys, by their place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  const name = letter ?? KEY_NAMES[key] ?? key;
  const chord = shiftKey && name !== '+' ? `Shift+${name}` : name;
  return (Object.keys(KEYS) as Action[]).find((action) => KEYS[action] === chord);
}

/** Whether the focused control has a use of its own for the key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  if (target.closest('.cm-editor, dialog, select, textarea, input:not([type=range])')) return true;
  return event.key === ' ' && target.closest('button, summary') !== null;
}

export function perform({ session, settings, tutor }: App, action: Action): void {
  if (action === 'faster' || action === 'slower') {
    const index = SPEEDS.indexOf(settings.speed.value) + (action === 'faster' ? 1 : -1);
    settings.speed.value = SPEEDS[index] ?? settings.speed.value;
  } else if (!tutor.isPredicting.value) {
    session.command(action);
  }
}

export function handleKey(app: App, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  const playsFromAnywhere = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
  const action = playsFromAnywhere ? 'toggle' : !hasModifier && !belongsToControl(event) && actionOf(event);
  // A slide deck around the element must not turn its page on a key that was typed in here.
  if (action || belongsToControl(event)) event.stopPropagation();
  if (!action) return;
  event.preventDefault();
  perform(app, action);
}
