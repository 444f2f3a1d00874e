// Whether the page around an element is light or dark. Sites switch by a class, an attribute, a media query
// or a script, but each way changes the colour of their text, which the element inherits.

import type { Signal } from '@preact/signals-core';
import { h, onCleanup } from './dom.ts';

/** A canvas reads a colour in any notation. */
function isLight(color: string): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return false;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** Keeps `isDark` true to the page. The result belongs in the shadow root, outside all that sets a colour. */
export function schemeProbe(host: HTMLElement, isDark: Signal<boolean | null>): HTMLElement {
  const read = (): void => {
    const { color, colorScheme } = getComputedStyle(host);
    isDark.value = isLight(color) || /^(only )?dark( only)?$/.test(colorScheme);
  };
  // Its style has a transition, which is the only event that a change of an inherited colour gives.
  const probe = h('span', { class: 'scheme-probe' });
  probe.addEventListener('transitionend', (event) => {
    event.stopPropagation();
    read();
  });
  // Nothing has transitions while it is not displayed.
  const appearances = new ResizeObserver(read);
  appearances.observe(probe);
  onCleanup(() => appearances.disconnect());
  read();
  return probe;
}
