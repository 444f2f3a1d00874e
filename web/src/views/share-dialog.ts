// The Share dialog: the link, both embeds, and the downloads.

import { type Signal, signal } from '@preact/signals-core';
import { READER_OPTIONS, type ReaderOption } from '../attributes.ts';
import type { Needs } from './parts.ts';
import { button, download, h, watch } from '../dom.ts';
import { currentWork, snapshot } from '../storage/current-work.ts';
import { encodeShared } from '../program/share-link.ts';
import { openDialog } from './widgets.ts';
import type { Word } from '../words.ts';
import { writeExported } from '../share/exported.ts';
import { elementSnippet, frameAddress, frameSnippet } from '../share/snippets.ts';

const SLIDE_PIXEL_RATIO = 2;

function copyable({ t }: Needs<'t'>, word: Word, text: () => string, rows: number): HTMLElement {
  const field = h('textarea', { readonly: true, rows, dir: 'ltr', 'aria-label': t(word) }, text);
  const state = signal<Word>('share.copy');
  watch(() => {
    text();
    state.value = 'share.copy';
  });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(text());
      state.value = 'share.copied';
    } catch {
      // Not allowed in a frame or on plain http. The text is selected for the keyboard.
      state.value = 'share.copyByHand';
    }
  };
  return h('div', { class: 'copyable' }, [
    h('h3', {}, t(word)),
    button({ class: 'button', 'aria-live': 'polite' }, () => t(state.value), copy),
    field,
  ]);
}

function optionBoxes({ model, t }: Needs<'model' | 't'>, chosen: Signal<ReaderOption[]>): HTMLElement {
  const box = (name: ReaderOption): HTMLElement => {
    const input = h('input', {
      type: 'checkbox',
      checked: chosen.peek().includes(name),
      disabled: name === 'exercise' && !model.state.canPredict.peek(),
    });
    input.addEventListener('change', () => {
      chosen.value = READER_OPTIONS.filter((each) =>
        each === name ? input.checked : chosen.peek().includes(each),
      );
    });
    return h('label', {}, [input, t(`share.${name}`)]);
  };
  return h(
    'div',
    { class: 'share-options', role: 'group', 'aria-label': t('share.options') },
    READER_OPTIONS.map(box),
  );
}

function savePicture({ model, picture, root }: Needs<'model' | 'picture' | 'root'>): void {
  const shown = root.querySelector('canvas');
  const slide = h('canvas');
  picture.draw(slide, shown?.clientWidth || 960, shown?.clientHeight || 600, SLIDE_PIXEL_RATIO);
  slide.toBlob((png) => png && download(`loopscope-step-${model.status.step.peek() + 1}.png`, png));
}

async function savePage(
  { services, workspace, model }: Needs<'services' | 'workspace' | 'model'>,
  place: { step: number; moment?: string },
  options: ReaderOption[],
): Promise<void> {
  const packs = await Promise.all(
    model.state.libraryPacks.peek().map(async (name) => [name, await services.assets.text(`packs/${name}`)]),
  );
  const page = await services.assets.exportedPage(
    writeExported({ ...snapshot(workspace), ...place }, options, Object.fromEntries(packs)),
  );
  download(`${workspace.lesson.peek()?.id ?? 'loopscope'}.html`, new Blob([page], { type: 'text/html' }));
}

export async function openShareDialog(
  parts: Needs<'model' | 'picture' | 'services' | 'workspace' | 'root' | 't'>,
): Promise<void> {
  const { model, services, workspace, t } = parts;
  const { base } = services.assets;
  model.send('command', { command: 'pause' });
  // The run of an earlier text has no step or picture that belongs to this one.
  const isOutdated = model.state.isOutdated.peek();
  const place = isOutdated ? { step: 0 } : { step: model.status.step.peek(), moment: model.moment() };
  const shared = { ...currentWork(workspace), ...place };
  const fragment = await encodeShared(shared);
  const hasPicture = parts.picture.isAvailable && !isOutdated;
  const chosen = signal<ReaderOption[]>(model.state.wantsMemory.peek() ? ['memory'] : []);
  // The site takes no options, so a link that has some opens the frame's page.
  const link = (site: URL): string =>
    chosen.value.length > 0 ? frameAddress(site, fragment, chosen.value) : new URL(`#${fragment}`, site).href;

  openDialog(
    parts,
    () => t('share'),
    (close) => [
      optionBoxes(parts, chosen),
      base && [
        copyable(parts, 'share.link', () => link(base), 2),
        copyable(parts, 'share.element', () => elementSnippet(base, shared, chosen.value), 4),
        copyable(parts, 'share.frame', () => frameSnippet(frameAddress(base, fragment, chosen.value)), 2),
      ],
      h('h3', {}, t('share.download')),
      h('div', { class: 'downloads' }, [
        button({ class: 'button', 'data-once': true, disabled: !hasPicture }, t('share.picture'), () =>
          savePicture(parts),
        ),
        button({ class: 'button', 'data-once': true }, t('share.page'), () =>
          workspace.attempt(savePage(parts, place, chosen.peek())).then(close),
        ),
      ]),
      !base && h('p', { class: 'hint' }, t('share.copyHint')),
    ],
  );
}
