// Many buttons are gone once they are pressed: Why?, Replay, Skip, Show the answer. The focus then stays in
// the nearest region around them, and does not fall back to the top of the page.

const FOCUSABLE_REGION = '[tabindex]:not(button)';

export function keepFocusNearby(screen: HTMLElement): void {
  const watchButton = (event: MouseEvent): void => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    if (!path.some((element) => element.localName === 'button')) return;
    // After the click's own listeners, and after whichever of them places the focus itself.
    setTimeout(() => {
      const focused = screen.querySelector<HTMLElement>(':focus');
      const isElsewhere = !focused && document.activeElement !== document.body;
      if (isElsewhere || focused?.offsetParent || screen.querySelector('dialog[open]')) return;
      path
        .find((element) => element.offsetParent && element.matches(FOCUSABLE_REGION))
        ?.focus({ preventScroll: true });
    });
  };
  screen.addEventListener('click', watchButton, { capture: true });
}
