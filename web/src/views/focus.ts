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

export const withKey = (region: HTMLElement, key: string | undefined): HTMLElement | undefined =>
  [...region.querySelectorAll<HTMLElement>('[data-key]')].find((each) => each.dataset.key === key);

/** `rewrite` makes the buttons of `region` anew, and the focus goes to the twin of the one that had it. */
export function keepingFocus(region: HTMLElement, rewrite: () => void): void {
  const key = region.querySelector<HTMLElement>('button:focus')?.dataset.key;
  rewrite();
  if (key === undefined) return;
  // The key of a value's row is that of the row around it, and one more line.
  const twin = withKey(region, key) ?? withKey(region, key.replace(/\n.*$/, ''));
  (twin ?? region.closest<HTMLElement>(FOCUSABLE_REGION))?.focus({ preventScroll: true });
}
