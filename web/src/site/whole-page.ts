// What an element does when the page is its own: the site, an exported file, and in part a frame.

import type { Needs } from '../views/parts.ts';
import { watch } from '../dom.ts';
import { keepSettings } from '../storage/saved-settings.ts';
import { handleKey } from '../views/keys.ts';

export function followLook({ settings, catalogue }: Needs<'settings' | 'catalogue'>): void {
  settings.ownsPage = true;
  watch(() => {
    document.documentElement.lang = catalogue.value.language;
    document.documentElement.dataset.theme = settings.isDark.value ? 'dark' : 'light';
  });
}

/** A translated plain page opens its lesson with "?lang=". That counts as a choice, which a reload must not repeat. */
function takeLanguageFromAddress({ settings }: Needs<'settings'>): void {
  const address = new URL(location.href);
  const language = address.searchParams.get('lang');
  if (!language) return;
  settings.set('lang', language);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}

export function ownPage(parts: Needs<'settings' | 'catalogue' | 'workspace' | 'model' | 'root'>): void {
  parts.settings.set('lang', navigator.language);
  keepSettings(parts.settings, ['theme', 'lang', 'speed', 'projector', 'memory', 'panes', 'arrangement']);
  takeLanguageFromAddress(parts);
  followLook(parts);
  watch(() => {
    const lesson = parts.workspace.lesson.value;
    document.title = lesson ? `${lesson.title} · loopscope` : 'loopscope';
  });
  // The element hears only the keys that are pressed inside it.
  document.addEventListener('keydown', (event) => {
    if (event.target === document.body) handleKey(parts, event);
  });
}
