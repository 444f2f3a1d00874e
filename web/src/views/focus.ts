// Many buttons are gone once they are pressed: Why?, Replay, Skip, Show the answer. The focus then stays in
// the nearest region around them, and does not fall back to the top of the page.

const FOCUSABLE_REGION = '[tabindex]:not(button)';

export function keepFocusNearby(screen: HTMLElement): void {
  /** The button that was pressed last, and all around it. */
  let path: HTMLElement[] = [];
  const recover = (): void => {
    const focused = screen.querySelector<HTMLElement>(':focus');
    if (focused?.offsetParent && focused === path[0]) return;
    changes.disconnect();
    const isElsewhere = focused ? focused.offsetParent : document.activeElement !== document.body;
    if (isElsewhere || screen.querySelector('dialog[open]')) return;
    path
      .find((element) => element.offsetParent && element.matches(FOCUSABLE_REGION))
      ?.focus({ preventScroll: true });
  };
  // The button may go only once something has loaded.
  const changes = new MutationObserver(recover);
  const watchButton = (event: MouseEvent): void => {
    const around = event.composedPath().filter((node) => node instanceof HTMLElement);
    const start = around.findIndex((element) => element.localName === 'button');
    if (start < 0) return;
    path = around.slice(start);
    changes.observe(screen, { subtree: true, childList: true, attributeFilter: ['hidden'] });
  };
  screen.addEventListener('click', watchButton, { capture: true });
}

/** `rewrite` makes the buttons of `region` anew, and the focus goes to the twin of the one that had it. */
export function keepingFocus(region: HTMLElement, rewrite: () => void): void {
  const keyed = (): HTMLElement[] => [...region.querySelectorAll<HTMLElement>('[data-key]')];
  const key = keyed().find((each) => each.matches(':focus'))?.dataset.key;
  rewrite();
  if (key === undefined) return;
  // The key of a value's row starts with that of the row around it.
  const around = key.slice(0, key.lastIndexOf('\n'));
  const find = (wanted: string) => keyed().find((each) => each.dataset.key === wanted);
  (
    find(key) ??
    ((key.includes('\n') && find(around)) || region.closest<HTMLElement>(FOCUSABLE_REGION))
  )?.focus({ preventScroll: true });
}
