// The Share dialog: the link, both embeds, and the downloads.

import { computed, type Signal, signal } from '@preact/signals-core';
import { READER_OPTIONS, type ReaderOption } from '../attributes.ts';
import type { Needs } from './parts.ts';
import { button, download, h, onChange, watch } from '../dom.ts';
import { currentWork, snapshot } from '../storage/current-work.ts';
import { encodeShared } from '../program/share-link.ts';
import type { Opening } from '../program/opening.ts';
import type { Shared } from '../program/work.ts';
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
    button({ class: 'button', 'aria-live': 'polite', disabled: () => !text() }, () => t(state.value), copy),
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
  opening: Opening,
  options: ReaderOption[],
): Promise<void> {
  const packs = await Promise.all(
    model.state.libraryPacks.peek().map(async (name) => [name, await services.assets.text(`packs/${name}`)]),
  );
  const lesson = opening.lesson && (await services.lessons.withTranslations(opening.lesson));
  const json = writeExported({ ...opening, lesson }, options, Object.fromEntries(packs));
  const page = await services.assets.exportedPage(json);
  download(`${workspace.lesson.peek()?.id ?? 'loopscope'}.html`, new Blob([page], { type: 'text/html' }));
}

/** A question takes the lesson's place, and the run starts hidden, so it needs no step. */
function withQuestion(shared: Shared, markdown: string): Shared {
  return { ...shared, lesson: { markdown }, step: 0, moment: undefined };
}

export async function openShareDialog(
  parts: Needs<'model' | 'picture' | 'services' | 'workspace' | 'root' | 'catalogue' | 't'>,
): Promise<void> {
  const { model, services, workspace, t } = parts;
  const { base } = services.assets;
  const { isOutdated, shownCheck, isPredicting } = model.state;
  model.send('command', { command: 'pause' });
  // The run of an earlier text, or of a check, has no step that belongs to this program.
  const hasStep = !isOutdated.peek() && shownCheck.peek() === null;
  const moment = hasStep ? model.moment() : undefined;
  const place = { step: hasStep ? model.status.step.peek() : 0, moment };
  const plain: Shared = { ...currentWork(workspace), ...place };
  // All the rest can be shared even if the form for a question does not load.
  const [plainFragment, questions] = await Promise.all([
    encodeShared(plain),
    import('../tutor/share-question.ts').catch(console.warn),
  ]);
  const hasPicture = parts.picture.isAvailable && !isOutdated.peek() && !isPredicting.peek();
  const chosen = signal<ReaderOption[]>(model.state.wantsMemory.peek() ? ['memory'] : []);

  openDialog(
    parts,
    () => t('share'),
    (close) => {
      const question = questions?.shareQuestion(parts, moment);
      const shared = computed(() => {
        if (question?.fault.value) return null;
        return question?.markdown.value ? withQuestion(plain, question.markdown.value) : plain;
      });
      // Empty until it is that of `shared`, so that no link is copied without its question.
      const fragment = signal(plainFragment);
      onChange(shared, async (now) => {
        fragment.value = '';
        const encoded = now ? await encodeShared(now) : '';
        if (now === shared.peek()) fragment.value = encoded;
      });
      const frame = (site: URL): string => fragment.value && frameAddress(site, fragment.value, chosen.value);
      // The site takes no options, so a link that has some opens the frame's page.
      const link = (site: URL): string =>
        chosen.value.length > 0 ? frame(site) : fragment.value && new URL(`#${fragment.value}`, site).href;
      const element = (site: URL): string =>
        shared.value ? elementSnippet(site, shared.value, chosen.value) : '';
      const save = async (): Promise<void> => {
        const markdown = question?.markdown.peek();
        const lesson = markdown && services.lessons.parse(markdown, 'question.md');
        const start = lesson ? { lesson, lessonProgram: undefined } : place;
        await savePage(parts, { ...snapshot(workspace), ...start }, chosen.peek());
      };
      return [
        question?.view,
        optionBoxes(parts, chosen),
        base && [
          copyable(parts, 'share.link', () => link(base), 2),
          copyable(parts, 'share.element', () => element(base), 4),
          copyable(parts, 'share.frame', () => fragment.value && frameSnippet(frame(base)), 2),
        ],
        h('h3', {}, t('share.download')),
        h('div', { class: 'downloads' }, [
          button({ class: 'button', 'data-once': true, disabled: !hasPicture }, t('share.picture'), () =>
            savePicture(parts),
          ),
          button({ class: 'button', 'data-once': true, disabled: () => !shared.value }, t('share.page'), () =>
            workspace.attempt(save()).then(close),
          ),
        ]),
        !base && h('p', { class: 'hint' }, t('share.copyHint')),
      ];
    },
  );
}
