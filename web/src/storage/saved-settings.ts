// The reader's settings. Version 1 held the first four. Version 2 holds only those that were chosen.

import { computed } from '@preact/signals-core';
import { onChange } from '../dom.ts';
import { isRecord } from '../program/program.ts';
import type { Settings } from '../settings.ts';
import { saveQuietly } from './records.ts';

const KEY = 'loopscope.settings';
const VERSION = 2;

/** Each setting as `Settings.set` takes it. */
const SPELLINGS = {
  theme: ({ theme }) => theme.value,
  lang: ({ language }) => language.value,
  speed: ({ speed }) => String(speed.value),
  projector: ({ isProjector }) => (isProjector.value ? '' : null),
  textView: ({ wantsTextView }) => (wantsTextView.value ? '' : null),
  memory: ({ wantsMemory }) => (wantsMemory.value ? '' : null),
  panes: ({ paneChoices }) => JSON.stringify(paneChoices.value),
  arrangement: ({ arrangement }) => arrangement.value,
} satisfies Record<string, (settings: Settings) => string | null>;

/** Null if a later version wrote them: those are left as they are. */
function readSaved(): Record<string, unknown> | null {
  try {
    const saved: unknown = JSON.parse(localStorage.getItem(KEY) ?? '');
    if (!isRecord(saved)) return {};
    return Number(saved.version) > VERSION ? null : saved;
  } catch {
    return {};
  }
}

/** A change is merged into what is saved by then, so that what another tab changed stays. */
export function keepSettings(settings: Settings, names: (keyof typeof SPELLINGS)[]): void {
  const atStart = readSaved();
  for (const name of names) {
    const saved = atStart?.[name];
    if (typeof saved === 'string') settings.set(name, saved);
    onChange(
      computed(() => SPELLINGS[name](settings)),
      (value) => {
        const others = readSaved();
        if (others) saveQuietly(KEY, JSON.stringify({ ...others, version: VERSION, [name]: value }));
      },
    );
  }
}
