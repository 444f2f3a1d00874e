// Every panel as a list: for screen readers, and for all where there is no WebGL2. engine/ui/text_view words them.

import { signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, type Child, h, watch } from '../dom.ts';
import { type GlossaryParts, openGlossary } from '../glossary/entrances.ts';
import type { TextItem, TextSection } from '../model/state.ts';
import { disclosure } from './disclosure.ts';
import { keepingFocus } from './focus.ts';
import { inside, rowsModule } from './inside.ts';

const ITEMS_PER_OPENING = 200;
const REST_MS = 150;

const DOT = ' · ';

/** Each is isolated, so that code keeps its order among right-to-left words. */
const facts = (text: string): HTMLElement =>
  h(
    'span',
    { class: 'hint' },
    text.split(DOT).map((fact, index) => [index > 0 && DOT, h('bdi', {}, fact)]),
  );

/** `isVisible` adds the buttons, which must not take the focus while only a screen reader sees them. */
export function textView(
  parts: Needs<'model' | 'settings'> & GlossaryParts,
  isVisible: () => boolean,
): HTMLElement {
  const { model, settings, t } = parts;
  /** How many items each opened section may have. */
  const folds = signal<Record<string, number>>({});

  const action = (key: string, label: string, name: string | null, act: () => void): HTMLElement =>
    button({ class: 'link', 'data-key': key, 'aria-label': name }, label, act);

  const actions = ({ name, text, job, step, thread }: TextItem, sectionId: string): Child => [
    job > 0 &&
      action(`${sectionId}:${job}`, t('pane.why'), t('why.ofLine', { text: name }), () =>
        model.send('selectJob', { job }),
      ),
    step !== undefined &&
      action(`${sectionId}@${step}`, t('textView.go'), `${t('textView.go')}: ${name} ${text}`, () =>
        model.seek(step),
      ),
    thread !== undefined &&
      action(`${sectionId}>${thread}`, t('textView.goNext'), `${t('textView.goNext')}: ${name}`, () =>
        model.send('chooseThread', { thread }),
      ),
  ];

  const list = (items: TextItem[], sectionId: string): Child =>
    items.length > 0 &&
    h(
      'ol',
      {},
      items.map((item) =>
        h('li', { 'aria-current': item.isCurrent || null }, [
          item.value &&
            disclosure(parts, item.value, { 'aria-label': t('value.inside', { text: item.name }) }),
          item.name && [h('code', {}, item.name), ' '],
          item.name ? facts(item.text) : h('bdi', {}, item.text),
          isVisible() && actions(item, sectionId),
          inside(parts, item.value),
          list(item.parts, sectionId),
        ]),
      ),
    );

  const fold = ({ id, more, items }: TextSection): Child => {
    const { [id]: opened, ...others } = folds.value;
    if (!more && opened === undefined) return null;
    return action(id, more || t('textView.fewer'), null, () => {
      folds.value = more ? { ...others, [id]: (opened ?? items.length) + ITEMS_PER_OPENING } : others;
    });
  };

  const panel = (section: TextSection): HTMLElement =>
    h('div', { class: 'panel', 'data-section': section.id }, [
      h('div', { class: 'section-head' }, [
        h('h2', {}, [
          section.title,
          section.englishTitle && [' ', h('bdi', { lang: 'en' }, section.englishTitle)],
        ]),
        isVisible() &&
          action(`${section.id}?`, '?', `${t('ui.glossary')}: ${section.title}`, () =>
            openGlossary(parts, section.panel),
          ),
      ]),
      section.note && h('p', {}, facts(section.note)),
      list(section.items, section.id),
      fold(section),
    ]);

  const view = h('div', {
    class: () => (isVisible() ? 'text-view' : 'unseen'),
    role: 'group',
    tabindex: () => isVisible() && 0,
    'aria-label': () => t('textView'),
  });

  const write = (): void => {
    keepingFocus(view, () => view.replaceChildren(...model.textSections(folds.value).map(panel)));
    if (!isVisible()) for (const each of view.querySelectorAll('button')) each.tabIndex = -1;
  };

  // While nobody sees the lists, they wait for the player to rest, so that they cost playback nothing.
  let pending: ReturnType<typeof setTimeout> | undefined;
  watch(() => {
    void [model.run.value, model.status.step.value, settings.panels.value, folds.value];
    void [model.state.valuesVersion.value, rowsModule.value];
    void [model.state.showsMemory.value, model.state.memoryVersion.value];
    clearTimeout(pending);
    if (isVisible()) write();
    else if (!model.status.isPlaying.value) pending = setTimeout(write, REST_MS);
  });
  return view;
}
