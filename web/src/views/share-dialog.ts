// The Share dialog: the link, both embeds, and the downloads.

import { signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { button, download, h } from '../dom.ts';
import { currentWork, snapshot } from '../storage/current-work.ts';
import { encodeShared } from '../program/share-link.ts';
import { openDialog } from './widgets.ts';
import type { Word } from '../words.ts';
import { writeExported } from '../share/exported.ts';
import { elementSnippet, frameSnippet } from '../share/snippets.ts';

const SLIDE_PIXEL_RATIO = 2;

function copyable({ t }: Needs<'t'>, word: Word, text: string, rows: number): HTMLElement {
  const field = h('textarea', { readonly: true, rows, dir: 'ltr', 'aria-label': t(word) }, text);
  const state = signal<Word>('share.copy');
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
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

function savePicture({ model, picture, root }: Needs<'model' | 'picture' | 'root'>): void {
  const shown = root.querySelector('canvas');
  const slide = h('canvas');
  picture.draw(slide, shown?.clientWidth || 960, shown?.clientHeight || 600, SLIDE_PIXEL_RATIO);
  slide.toBlob((png) => png && download(`loopscope-step-${model.status.step.peek() + 1}.png`, png));
}

async function savePage(
  { services, workspace }: Needs<'services' | 'workspace'>,
  place: { step: number; moment?: string },
): Promise<void> {
  const page = await services.assets.exportedPage(writeExported({ ...snapshot(workspace), ...place }));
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

  openDialog(
    parts,
    () => t('share'),
    (close) => [
      base && [
        copyable(parts, 'share.link', new URL(`#${fragment}`, base).href, 2),
        copyable(parts, 'share.element', elementSnippet(base, shared), 5),
        copyable(parts, 'share.frame', frameSnippet(base, fragment), 2),
      ],
      h('h3', {}, t('share.download')),
      h('div', { class: 'downloads' }, [
        button({ class: 'button', 'data-once': true, disabled: !hasPicture }, t('share.picture'), () =>
          savePicture(parts),
        ),
        button({ class: 'button', 'data-once': true }, t('share.page'), () =>
          workspace.attempt(savePage(parts, place)).then(close),
        ),
      ]),
      !base && h('p', { class: 'hint' }, t('share.copyHint')),
    ],
  );
}
