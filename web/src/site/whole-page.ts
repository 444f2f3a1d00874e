// What an element does when the page is its own: the site, an exported file, and in part a frame.

import type { App } from '../app.ts';
import { watch } from '../dom.ts';
import { handleKey } from '../views/keys.ts';

const KEY = 'loopscope.settings';
const VERSION = 1;

export function followLook({ settings, catalogue }: App): void {
  watch(() => {
    document.documentElement.lang = catalogue.value.language;
    document.documentElement.dataset.theme = settings.isDark.value ? 'dark' : 'light';
  });
}

function keepSettings({ settings }: App): void {
  settings.set('lang', navigator.language);
  try {
    const { version, ...saved } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    if (version === VERSION) {
      for (const name of ['theme', 'lang', 'speed', 'projector']) settings.set(name, saved[name] ?? null);
    }
    watch(() => {
      const theme = settings.theme.value;
      const lang = settings.language.value;
      const speed = String(settings.speed.value);
      const projector = settings.isProjector.value ? '' : null;
      saveQuietly(KEY, JSON.stringify({ version: VERSION, theme, lang, speed, projector }));
    });
  } catch {
    // Storage is blocked or the entry is damaged: the defaults hold.
  }
}

/** For what is only a convenience, where storage that is full or blocked deserves no notice. */
export function saveQuietly(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The value holds for this visit.
  }
}

export function ownPage(app: App): void {
  keepSettings(app);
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
