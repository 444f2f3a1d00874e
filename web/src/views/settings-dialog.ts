// The settings, and the list of keys.

import type { Signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, h, select } from '../dom.ts';
import { type GlossaryParts, openGlossary } from '../glossary/entrances.ts';
import { THEMES } from '../settings.ts';
import { LANGUAGES, type Word } from '../words.ts';
import type { Action } from '../../../engine/enums.d.ts';
import { openDialog } from './widgets.ts';

function checkbox(state: Signal<boolean>): HTMLElement {
  const input = h('input', { type: 'checkbox', checked: state.peek() });
  input.addEventListener('change', () => {
    state.value = input.checked;
  });
  return input;
}

function keyList({ model, t }: Needs<'model' | 't'>): HTMLElement {
  const keys: [Word, string][] = [
    ...Object.entries(model.controls.keys).map(([action, key]): [Word, string] => [
      `action.${action as Action}`,
      key,
    ]),
    ['keys.playFromEditor', 'Ctrl+Enter'],
    ['keys.breakpoint', 'F9'],
    ['keys.timeline', 'Z, X, T, J, K'],
  ];
  return h('dl', { class: 'keys' }, () =>
    keys.map(([word, key]) =>
      h('div', {}, [h('dt', {}, t(word)), h('dd', {}, h('kbd', { dir: 'ltr' }, key))]),
    ),
  );
}

export function openSettings(parts: Needs<'model' | 'settings'> & GlossaryParts): void {
  const { settings, t } = parts;
  const { base } = parts.services.assets;
  const row = (word: Word, control: HTMLElement): HTMLElement =>
    h('label', { class: 'setting' }, [h('span', {}, () => t(word)), control]);
  const menu = (name: string, choices: () => [string, string][], current: Signal<string>): HTMLElement =>
    select(
      {},
      choices,
      () => current.value,
      (value) => settings.set(name, value),
    );

  openDialog(
    parts,
    () => t('settings'),
    (close) => [
      row(
        'language',
        menu('lang', () => Object.entries(LANGUAGES), settings.language),
      ),
      h('p', { class: 'hint' }, () => t('language.credit')),
      row(
        'theme',
        menu('theme', () => THEMES.map((theme) => [theme, t(`theme.${theme}`)]), settings.theme),
      ),
      row('projector', checkbox(settings.isProjector)),
      row('textView.setting', checkbox(settings.wantsTextView)),
      button(
        { class: 'button' },
        () => t('ui.glossary'),
        () => {
          close();
          openGlossary(parts);
        },
      ),
      h('h3', {}, () => t('keys')),
      keyList(parts),
      base &&
        h('a', { href: new URL('THIRD-PARTY-NOTICES.txt', base).href, target: '_blank' }, () => t('notices')),
    ],
  );
}
