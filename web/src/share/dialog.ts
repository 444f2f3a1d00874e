// The Share dialog: the link, both embeds, and the downloads.

import { signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { button, download, h } from '../dom.ts';
import { currentWork, snapshot } from '../keeping/session-work.ts';
import { encodeShared } from '../program/share-link.ts';
import { draw } from '../views/stage.ts';
import { openDialog } from '../views/widgets.ts';
import type { Word } from '../words.ts';
import { writeExported } from './exported.ts';
import { elementSnippet, frameSnippet } from './snippets.ts';

const SLIDE_PIXEL_RATIO = 2;

function copyable({ t }: App, word: Word, text: string, rows: number): HTMLElement {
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

function savePicture(app: App): void {
  const shown = app.root.querySelector('canvas');
  const picture = h('canvas');
  draw(app, picture, shown?.clientWidth || 960, shown?.clientHeight || 600, SLIDE_PIXEL_RATIO);
  picture.toBlob((png) => png && download(`loopscope-step-${app.player.step.peek() + 1}.png`, png));
}

async function savePage({ services, session }: App, place: { step: number; moment?: string }): Promise<void> {
  const page = await services.assets.exportedPage(writeExported({ ...snapshot(session), ...place }));
  download(`${session.lesson.peek()?.id ?? 'loopscope'}.html`, new Blob([page], { type: 'text/html' }));
}

export async function openShareDialog(app: App): Promise<void> {
  const { player, services, session, t } = app;
  const { base } = services.assets;
  player.command('pause');
  const place = { step: player.step.peek(), moment: player.moment() };
  const shared = { ...currentWork(session), ...place, breakpoints: undefined };
  const fragment = await encodeShared(shared);
  const hasPicture = services.graphics.isAvailable.peek() && player.run.peek() !== null;

  openDialog(
    app,
    () => t('share'),
    (close) => [
      base && [
        copyable(app, 'share.link', new URL(`#${fragment}`, base).href, 2),
        copyable(app, 'share.element', elementSnippet(base, shared), 5),
        copyable(app, 'share.frame', frameSnippet(base, fragment), 2),
      ],
      h('h3', {}, t('share.download')),
      h('div', { class: 'downloads' }, [
        button({ class: 'button', 'data-once': true, disabled: !hasPicture }, t('share.picture'), () =>
          savePicture(app),
        ),
        button({ class: 'button', 'data-once': true }, t('share.page'), () =>
          session.attempt(savePage(app, place)).then(close),
        ),
      ]),
      !base && h('p', { class: 'hint' }, t('share.copyHint')),
    ],
  );
}
