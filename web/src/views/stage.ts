// The canvas that the viewer draws on, and the text view that stands in for it.

import { computed, signal } from '@preact/signals-core';
import type { Needs } from './parts.ts';
import { h, onChange, onCleanup, watch } from '../dom.ts';
import { pixelRatio } from '../settings.ts';
import { withText } from '../wasm.ts';
import { textView } from './text-view.ts';

/** Draws the current step. True if it wants another frame. */
export function draw(
  { model, services }: Needs<'model' | 'services'>,
  target: HTMLCanvasElement,
  width: number,
  height: number,
  ratio: number,
): boolean {
  const [pixelWidth, pixelHeight] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (target.width !== pixelWidth || target.height !== pixelHeight) {
    [target.width, target.height] = [pixelWidth, pixelHeight];
  }
  const wantsFrame = model.module._viewer_draw(model.handle, pixelWidth, pixelHeight, ratio);
  services.graphics.copyTo(target);
  return Boolean(wantsFrame);
}

function forwardInput({ model }: Needs<'model'>, canvas: HTMLCanvasElement): void {
  const { module, handle } = model;
  const point = (x: number, y: number, isDown: boolean): void => {
    module._viewer_pointer(handle, x, y, isDown);
    model.requestFrame();
  };
  const track = (event: PointerEvent): void => point(event.offsetX, event.offsetY, (event.buttons & 1) !== 0);
  // Only what the viewer has a use for is kept from the page around it.
  const consume = (event: Event, isUsed: number): void => {
    if (!isUsed) return;
    event.preventDefault();
    event.stopPropagation();
    model.requestFrame();
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    track(event);
  });
  canvas.addEventListener('pointermove', track);
  canvas.addEventListener('pointerup', track);
  canvas.addEventListener('pointerleave', () => point(-1, -1, false));
  canvas.addEventListener(
    'wheel',
    (event) => consume(event, module._viewer_wheel(handle, event.deltaX, event.deltaY, event.ctrlKey)),
    { passive: false },
  );
  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey) return;
    consume(
      event,
      withText(module, event.key, (key) => module._viewer_key(handle, key)),
    );
  });
}

export function stage(parts: Needs<'model' | 'settings' | 'services' | 't'>): HTMLElement {
  const { model, settings, services, t } = parts;
  const showsText = computed(() => settings.wantsTextView.value || !services.graphics.isAvailable.value);
  const size = signal({ width: 0, height: 0 });
  const width = computed(() => size.value.width);
  let isInView = true;

  const canvas = h('canvas', { role: 'img', tabindex: 0, 'aria-label': () => t('canvas') });
  const picture = h('div', { class: 'picture', hidden: () => showsText.value }, canvas);
  forwardInput(parts, canvas);

  model.onFrame = () => {
    const { width, height } = size.peek();
    const canDraw = isInView && width > 0 && height > 0 && !showsText.peek();
    return canDraw && draw(parts, canvas, width, height, pixelRatio.peek());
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
    const { module, handle } = model;
    picture.style.setProperty('--least-height', `${module._viewer_least_height(handle, width.value)}px`);
    picture.style.setProperty('--wanted-height', `${module._viewer_wanted_height(handle, width.value)}px`);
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
      picture,
      h('p', { class: 'hint no-graphics', hidden: () => services.graphics.isAvailable.value }, () =>
        t('textView.noGraphics'),
      ),
      textView(parts, () => showsText.value),
      h('p', { class: 'working', 'aria-hidden': true }, () => t('working')),
    ],
  );
}
