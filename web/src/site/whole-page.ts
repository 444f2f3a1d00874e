// What an element does when the page is its own: the site, an exported file, and in part a frame.

import type { App } from '../app.ts';
import { watch } from '../dom.ts';
import { keepSettings } from '../keeping/saved-settings.ts';
import { handleKey } from '../views/keys.ts';

export function followLook({ settings, catalogue }: App): void {
  watch(() => {
    document.documentElement.lang = catalogue.value.language;
    document.documentElement.dataset.theme = settings.isDark.value ? 'dark' : 'light';
  });
}

export function ownPage(app: App): void {
  app.settings.set('lang', navigator.language);
  keepSettings(app.settings, ['theme', 'lang', 'speed', 'projector']);
  followLook(app);
  watch(() => {
    const lesson = app.session.lesson.value;
    document.title = lesson ? `${lesson.title} · loopscope` : 'loopscope';
  });
  // The element hears only the keys that are pressed inside it.
  document.addEventListener('keydown', (event) => {
    if (event.target === document.body) handleKey(app, event);
  });
}
