// The first press of a double click often moves or removes its button. The second must not land on
// whatever has come under the pointer: the next line of a list, a dialog's backdrop, the simulated page.
//
// A button that stays takes both presses, unless it has `data-once`. One that is rebuilt counts as the same
// if its `data-repeats` is. Presses at another spot, and keys, are never held back.

// A finger does not come down on the same pixel twice.
const SAME_SPOT_PX = 12;
const DOUBLE_CLICK_MS = 500;

function controlOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest('button') : null;
}

export function ignoreStraySecondClicks(screen: HTMLElement): void {
  let first: { control: HTMLElement; event: MouseEvent } | null = null;

  const isStray = (event: MouseEvent): boolean => {
    if (!first) return false;
    const { clientX, clientY, timeStamp } = first.event;
    // A pointer event does not say which press it is.
    const isSecond =
      event.type === 'pointerdown' ? event.timeStamp - timeStamp < DOUBLE_CLICK_MS : event.detail === 2;
    if (!isSecond || Math.hypot(event.clientX - clientX, event.clientY - clientY) > SAME_SPOT_PX)
      return false;
    const control = controlOf(event);
    const { once, repeats } = first.control.dataset;
    if (repeats !== undefined) return control?.dataset.repeats !== repeats;
    return control !== first.control || once !== undefined;
  };
  const screenOut = (event: MouseEvent): void => {
    if (isStray(event)) {
      event.stopPropagation();
      // Cancelling a pointerdown would hold back the mousedown, which alone is sure of its count.
      if (event.type !== 'pointerdown') event.preventDefault();
    } else if (event.type === 'click') {
      const control = event.detail > 0 ? controlOf(event) : null;
      first = control && { control, event };
    }
  };
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) {
    screen.addEventListener(type, screenOut, { capture: true });
  }
}
