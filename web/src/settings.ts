// How an element looks and plays, as opposed to what it runs.

import { computed, signal } from '@preact/signals-core';
import { type PaneChoices, readPaneChoices } from './panes/choices.ts';
import { type Language, matchLanguage } from './words.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;

const PROJECTOR_SCALE = 1.35;

function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersDark = mediaSignal('(prefers-color-scheme: dark)');
export const prefersStillness = mediaSignal('(prefers-reduced-motion: reduce)');

/** It changes with the zoom, and when the window moves to another screen. */
export const pixelRatio = signal(1);

function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, {
    once: true,
  });
}
followPixelRatio();

export class Settings {
  readonly theme = signal<(typeof THEMES)[number]>('auto');
  readonly language = signal<Language>('en');
  readonly speed = signal(1);
  readonly isProjector = signal(false);
  readonly isReadOnly = signal(false);
  readonly wantsTextView = signal(false);
  readonly wantsMemory = signal(false);
  /** Names of panels to show, and of panels to hide with a "-" before them. */
  readonly panels = signal<string[]>([]);
  readonly paneChoices = signal<PaneChoices>({ shares: {} });
  /** What the reader did to the picture's own panels, as the viewer spells it. */
  readonly arrangement = signal('');
  readonly showsToolbar = signal(true);
  readonly hasPresenter = signal(false);
  /** The page is loopscope's own, and takes its colours from the element. */
  ownsPage = false;
  /** Null unless the element stands in someone else's page. */
  readonly isPageDark = signal<boolean | null>(null);

  readonly isDark = computed(() =>
    this.theme.value === 'auto' ? (this.isPageDark.value ?? prefersDark.value) : this.theme.value === 'dark',
  );
  readonly scale = computed(() => (this.isProjector.value ? PROJECTOR_SCALE : 1));
  readonly hiddenPanels = computed(() =>
    this.panels.value.filter((name) => name.startsWith('-')).map((name) => name.slice(1)),
  );
  /** Null for all that the run uses. */
  readonly chosenPanels = computed(() => {
    const chosen = this.panels.value.filter((name) => !name.startsWith('-'));
    return chosen.length > 0 ? chosen : null;
  });
  readonly showsPicture = computed(
    () => this.chosenPanels.value?.some((name) => name !== 'code' && name !== 'console') ?? true,
  );

  /** Not where `panels` has settled it. */
  readonly hasMemorySwitch = computed(
    () => this.showsPicture.value && !this.panels.value.some((name) => /^-?memory$/.test(name)),
  );

  shows(panel: 'code' | 'console'): boolean {
    return !this.hiddenPanels.value.includes(panel) && (this.chosenPanels.value?.includes(panel) ?? true);
  }

  /** Takes a setting as its attribute spells it. Null is a missing attribute. */
  set(name: string, value: string | null): void {
    switch (name) {
      case 'theme':
        this.theme.value = THEMES.find((theme) => theme === value) ?? 'auto';
        break;
      case 'lang':
        this.language.value = matchLanguage(value ?? 'en');
        break;
      case 'speed':
        this.speed.value = Number(value ?? 1);
        break;
      case 'projector':
        this.isProjector.value = value !== null;
        break;
      case 'textView':
        this.wantsTextView.value = value !== null;
        break;
      case 'memory':
        this.wantsMemory.value = value !== null;
        break;
      case 'readonly':
        this.isReadOnly.value = value !== null;
        break;
      case 'no-toolbar':
        this.showsToolbar.value = value === null;
        break;
      case 'presenter':
        this.hasPresenter.value = value !== null;
        break;
      case 'panes':
        this.paneChoices.value = readPaneChoices(value ?? '');
        break;
      case 'arrangement':
        this.arrangement.value = value ?? '';
        break;
      case 'panels':
        this.panels.value = value?.match(/[\w-]+/g) ?? [];
        break;
    }
  }
}
