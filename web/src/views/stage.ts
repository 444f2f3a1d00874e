// The canvas that the viewer draws on, and the text view that stands in for it.

import { computed, signal } from '@preact/signals-core';
import type { App } from '../app.ts';
import { h, onChange, onCleanup, watch } from '../dom.ts';
import { pixelRatio } from '../settings.ts';
import { withText } from '../wasm.ts';
import { textView } from './text-view.ts';

/** Draws the current step. True if it wants another frame. */
export function draw(
  { player, services }: App,
  target: HTMLCanvasElement,
  width: number,
  height: number,
  ratio: number,
): boolean {
  const [pixelWidth, pixelHeight] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (target.width !== pixelWidth || target.height !== pixelHeight) {
    [target.width, target.height] = [pixelWidth, pixelHeight];
  }
  const wantsFrame = player.module._viewer_draw(player.handle, pixelWidth, pixelHeight, ratio);
  services.graphics.copyTo(target);
  return Boolean(wantsFrame);
}

function forwardInput({ player }: App, canvas: HTMLCanvasElement): void {
  const { module, handle } = player;
  const point = (x: number, y: number, isDown: boolean): void => {
    module._viewer_pointer(handle, x, y, isDown);
    player.requestFrame();
  };
  const track = (event: PointerEvent): void => point(event.offsetX, event.offsetY, (event.buttons & 1) !== 0);
  // Only what the viewer has a use for is kept from the page around it.
  const consume = (event: Event, isUsed: number): void => {
    if (!isUsed) return;
    event.preventDefault();
    event.stopPropagation();
    player.requestFrame();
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

export function stage(app: App): HTMLElement {
  const { player, session, settings, services, tutor, t } = app;
  const showsText = computed(() => settings.wantsTextView.value || !services.graphics.isAvailable.value);
  const size = signal({ width: 0, height: 0 });
  const width = computed(() => size.value.width);
  let isInView = true;

  const canvas = h('canvas', { role: 'img', tabindex: 0, 'aria-label': () => t('canvas') });
  const picture = h('div', { class: 'picture', hidden: () => showsText.value }, canvas);
  forwardInput(app, canvas);

  player.onFrame = () => {
    const { width, height } = size.peek();
    const canDraw = isInView && width > 0 && height > 0 && !showsText.peek();
    const wantsFrame = canDraw && draw(app, canvas, width, height, pixelRatio.peek());
    const inputs = player.takeInputs();
    if (inputs.length > 0) session.addInputs(inputs);
    return wantsFrame;
  };

  const resizes = new ResizeObserver(() => {
    size.value = { width: canvas.clientWidth, height: canvas.clientHeight };
    player.requestFrame();
  });
  resizes.observe(canvas);
  const sightings = new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? true;
    if (isInView) player.requestFrame();
  });
  sightings.observe(canvas);
  onCleanup(() => {
    resizes.disconnect();
    sightings.disconnect();
  });

  watch(() => {
    // The heights depend on these too.
    void [settings.isProjector.value, settings.panels.value];
    if (!player.run.value || width.value === 0) return;
    const { module, handle } = player;
    picture.style.setProperty('--least-height', `${module._viewer_least_height(handle, width.value)}px`);
    picture.style.setProperty('--wanted-height', `${module._viewer_wanted_height(handle, width.value)}px`);
  });
  onChange(pixelRatio, () => player.requestFrame());
  watch(() => canvas.style.setProperty('cursor', player.cursor.value));

  return h(
    'div',
    { class: 'stage', hidden: () => tutor.isPredicting.value, 'aria-busy': () => session.isRunning.value },
    [
      picture,
      h('p', { class: 'hint no-graphics', hidden: () => services.graphics.isAvailable.value }, () =>
        t('textView.noGraphics'),
      ),
      textView(app, () => showsText.value),
      h('p', { class: 'working', 'aria-hidden': true }, () => t('working')),
    ],
  );
}
