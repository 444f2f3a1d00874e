// The canvas that the viewer draws on, and the text view that stands in for it.

import { computed, signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { h, onChange, onCleanup, watch } from '../dom.ts';
import { type GlossaryParts, openGlossary } from '../glossary/entrances.ts';
import { pixelRatio } from '../settings.ts';
import { checkSign } from './exercise.ts';
import { forwardInput } from './stage-input.ts';
import { textView } from './text-view.ts';

export function stage(parts: Needs<'model' | 'settings' | 'picture'> & GlossaryParts): HTMLElement {
  const { model, settings, picture, t } = parts;
  const showsText = computed(() => settings.wantsTextView.value || !picture.isAvailable);
  const size = signal({ width: 0, height: 0 });
  let isInView = true;

  const canvas = h('canvas', { role: 'img', tabindex: 0, 'aria-label': () => t('canvas') });
  const frame = h('div', { class: 'picture', hidden: () => showsText.value }, canvas);
  forwardInput(picture, canvas);

  model.onFrame = () => {
    const { width, height } = size.peek();
    const canDraw = isInView && width > 0 && height > 0 && !showsText.peek();
    return canDraw && picture.draw(canvas, width, height, pixelRatio.peek());
  };

  const resizes = new ResizeObserver(() => {
    size.value = { width: canvas.clientWidth, height: canvas.clientHeight };
    model.requestFrame();
  });
  resizes.observe(canvas);
  const sightings = new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? true;
    if (isInView) model.requestFrame();
  });
  sightings.observe(canvas);
  onCleanup(() => {
    resizes.disconnect();
    sightings.disconnect();
  });

  watch(() => model.send('arrange', { arrangement: settings.arrangement.value }));
  onChange(model.status.arrangement, (arrangement) => settings.set('arrangement', arrangement));
  onChange(model.status.lookedUp, (panel) => panel && openGlossary(parts, panel));
  onChange(pixelRatio, () => model.requestFrame());
  watch(() => canvas.style.setProperty('cursor', model.status.cursor.value));

  return h(
    'div',
    {
      class: 'stage',
      hidden: () => model.state.isPredicting.value,
      'aria-busy': () => ['awaited', 'slow'].includes(model.state.runStatus.value),
      'data-blank': () => !model.state.showsRun.value,
    },
    [
      checkSign(parts, () => true),
      frame,
      h('p', { class: 'hint no-graphics', hidden: () => picture.isAvailable }, () =>
        t('textView.noGraphics'),
      ),
      textView(parts, () => showsText.value),
      h('p', { class: 'working', 'aria-hidden': true }, () => t('working')),
    ],
  );
}
