// The canvas that the viewer draws on, and the text view that stands in for it.

import { computed, signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { h, onChange, onCleanup, watch } from '../dom.ts';
import { pixelRatio } from '../settings.ts';
import type { Picture } from '../model/picture.ts';
import { textView } from './text-view.ts';

function forwardInput(picture: Picture, canvas: HTMLCanvasElement): void {
  const track = (event: PointerEvent): void =>
    picture.point(event.offsetX, event.offsetY, (event.buttons & 1) !== 0);
  // Only what the viewer has a use for is kept from the page around it.
  const consume = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    track(event);
  });
  canvas.addEventListener('pointermove', track);
  canvas.addEventListener('pointerup', track);
  canvas.addEventListener('pointerleave', () => picture.point(-1, -1, false));
  canvas.addEventListener('wheel', (event) => picture.scroll(event) && consume(event), { passive: false });
  canvas.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && picture.press(event.key)) consume(event);
  });
}

export function stage(parts: Needs<'model' | 'settings' | 'picture' | 't'>): HTMLElement {
  const { model, settings, picture, t } = parts;
  const showsText = computed(() => settings.wantsTextView.value || !picture.isAvailable);
  const size = signal({ width: 0, height: 0 });
  const width = computed(() => size.value.width);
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

  watch(() => {
    // The heights depend on these too.
    void [settings.isProjector.value, settings.panels.value];
    if (!model.run.value || width.value === 0) return;
    const { least, wanted } = picture.heightsAt(width.value);
    frame.style.setProperty('--least-height', `${least}px`);
    frame.style.setProperty('--wanted-height', `${wanted}px`);
  });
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
      frame,
      h('p', { class: 'hint no-graphics', hidden: () => picture.isAvailable }, () =>
        t('textView.noGraphics'),
      ),
      textView(parts, () => showsText.value),
      h('p', { class: 'working', 'aria-hidden': true }, () => t('working')),
    ],
  );
}
