// Passes the pointer, fingers, the wheel and the keys on to the picture.

import type { Picture } from '../model/picture.ts';

/** So that the picture zooms as far as the fingers spread. */
const WHEEL_PIXELS_PER_ZOOM = 250;

/** Each would run the program again, on the way to the key that is meant. */
const MODIFIERS = ['Shift', 'Alt', 'AltGraph', 'CapsLock', 'Dead'];

/** Only what the picture has a use for is kept from the page around it. */
function consume(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

interface Grip {
  x: number;
  y: number;
  /** Between two fingers, or 0 for one. */
  spread: number;
}

function gripOf({ targetTouches }: TouchEvent): Grip | undefined {
  const [first, second = first] = targetTouches;
  if (!first || !second) return undefined;
  const spread = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  return { x: first.clientX, y: first.clientY, spread };
}

/** To the picture, a swipe is the wheel and a pinch is the wheel with Ctrl. */
function forwardGestures(picture: Picture, canvas: HTMLCanvasElement): void {
  let last: Grip | undefined;
  const regrip = (event: TouchEvent): void => {
    last = gripOf(event);
  };
  const move = (event: TouchEvent): void => {
    const [before, now] = [last, gripOf(event)];
    last = now;
    if (!before || !now) return;
    const isUsed =
      before.spread > 0 && now.spread > 0
        ? picture.scroll(0, WHEEL_PIXELS_PER_ZOOM * Math.log(before.spread / now.spread), true)
        : picture.scroll(before.x - now.x, before.y - now.y, false);
    if (isUsed) consume(event);
  };
  canvas.addEventListener('touchstart', regrip, { passive: true });
  canvas.addEventListener('touchend', regrip, { passive: true });
  canvas.addEventListener('touchmove', move, { passive: false });
}

export function forwardInput(picture: Picture, canvas: HTMLCanvasElement): void {
  const track = (event: PointerEvent): void => {
    if (event.isPrimary)
      picture.point(event.offsetX, event.offsetY, (event.buttons & 1) !== 0, event.pointerType === 'touch');
  };
  const leave = (event: PointerEvent): void => {
    if (event.isPrimary) picture.point(-1, -1, false, false);
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    track(event);
  });
  canvas.addEventListener('pointermove', track);
  canvas.addEventListener('pointerup', track);
  canvas.addEventListener('pointercancel', leave);
  canvas.addEventListener('pointerleave', leave);
  canvas.addEventListener(
    'wheel',
    (event) => picture.scroll(event.deltaX, event.deltaY, event.ctrlKey) && consume(event),
    { passive: false },
  );
  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || MODIFIERS.includes(event.key)) return;
    // While the simulated page has the keyboard it takes Tab too, and Escape is the way out.
    const key = event.key === 'Tab' && event.shiftKey ? 'Shift+Tab' : event.key;
    if (picture.press(key)) consume(event);
  });
  forwardGestures(picture, canvas);
}
